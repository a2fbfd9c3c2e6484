#pragma once

#include "core/rules/pitched/events.h"
#include "core/rules/pitched/table_dice.h"

/// Tests outside the volleys. These throw RuleError.
namespace wt::pitched {

inline constexpr int greatestPrayerOb = 5;

/// A prayer's Ob is the GM's to set.
constexpr std::optional<int> fixedOb(Purpose purpose)
{
    if (purpose == Purpose::Prayer)
        return std::nullopt;
    return purpose == Purpose::ShrugOff    ? bw::shrugOffOb
           : purpose == Purpose::GritTeeth ? bw::gritTeethOb
                                           : recoveryOb(bw::Severity::Light);
}

/// A test that names no ability lacks one, and so can only be answered from the table.
Request trialRequest(const Setup& setup, const State& state, int side, Roll roll, const bw::Test& test,
                     std::optional<int> ob);

/// Whether that leader has anything to gain from it now.
bool mayAttempt(const LeaderState& leader, Purpose purpose);
void attempt(const Setup& setup, State& state, Attempt& order, TableDice& dice, Report& report);

} // namespace wt::pitched
