#pragma once

#include "core/rules/pitched/events.h"
#include "core/rules/pitched/play.h"

#include <algorithm>
#include <utility>

/// What follows every volley, whatever was played.
namespace wt::pitched {

constexpr std::optional<bw::Severity> woundFor(int dispositionLost, const HouseRules& rules)
{
    if (dispositionLost < 2)
        return std::nullopt;
    const bw::Severity worst = rules.mortalWounds ? bw::Severity::Mortal : bw::Severity::Traumatic;
    return static_cast<bw::Severity>(std::min(dispositionLost / 2 - 1, static_cast<int>(worst)));
}

/// Returns how many Superficial wounds have healed.
inline int passNight(LeaderState& leader)
{
    leader.wounds.shruggedOff = leader.wounds.teethGritted = false;
    leader.healthTests = leader.wounds[bw::Severity::Light];
    return std::exchange(leader.wounds[bw::Severity::Superficial], 0);
}

inline void nightfall(State& state, Report& report)
{
    report.add({Happening::Nightfall});
    for (const int s : bothSides) {
        int index = 0;
        for (LeaderState& leader : state.sides[s].leaders) {
            if (const int healed = passNight(leader); healed > 0 && leader.presence == Presence::Present)
                report.add({Happening::SuperficialHealed, s, healed, 0, index});
            ++index;
        }
    }
}

/// `fought` is the volley that has just been, counted from 0.
inline void restIfDue(std::span<Fatigue> units, int fought)
{
    if ((fought + 1) % volleysPerExchange == 0)
        std::ranges::fill(units, Fatigue{});
}

inline void endVolley(const Setup& setup, State& state, Report& report)
{
    const int fought = state.volley++;
    for (SideState& side : state.sides) {
        restIfDue(side.units, fought);
        for (LeaderState& leader : side.leaders)
            leader.healthTests = 0;
    }
    if (state.outcome)
        report.add({Happening::Ended});
    else if (setup.clock.nightFallsAfter(fought))
        nightfall(state, report);
}

} // namespace wt::pitched
