#pragma once

#include "core/council/pitched/opening.h"
#include "core/council/roll_odds.h"
#include "core/council/trade.h"
#include "core/rules/pitched/request.h"

#include <map>

/// Exact odds, from running the rules' own Clash down every branch. These throw RuleError.
namespace wt::pitched {

/// Of a volley whose cards are face up. What has been rolled for it stands.
struct VolleyOdds {
    std::map<std::array<int, 2>, double> dispositions; ///< Afterwards.
    /// By side: that its action does what it is for, and that a Counterattack's defence stops the enemy's.
    std::array<double, 2> succeeds{};
    std::array<double, 2> holds{};
    std::optional<Request> lacking; ///< A roll that it may call for, and for which a rating is missing.

    /// Of one of its rolls.
    council::RollOdds of(const Request& request) const;
};
VolleyOdds oddsOf(const Setup& setup, const State& state, const Volley& volley);

/// Of a roll by itself, which passes or fails only at a fixed Ob.
council::RollOdds oddsOf(const Request& request);

/// What each trial of a side's muster may gain. One that has been rolled is certain.
std::vector<std::pair<Roll, Chances>> musterGains(const Setup& setup, int side);

/// What the provisions or works of a request would gain if 1, 2 and so on up to `most` were tried for.
std::vector<Chances> gainsByAmount(const Setup& setup, const Request& request, int most);

/// With the suggested leaders and troops, for that volley of the present exchange, as the sides stand now.
council::TradeTable tradesOf(const Opening& opening, int side, int slot);

} // namespace wt::pitched
