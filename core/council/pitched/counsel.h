#pragma once

#include "core/council/advice.h"
#include "core/council/pitched/opening.h"
#include "core/council/simulation.h"
#include "core/dice/spread.h"

/// What the council does for a Pitched Battle. These throw RuleError.
namespace wt::pitched {

council::Scenario scenarioOf(Opening opening, const council::Commanders& commanders);

/// Whether some card has nobody whose rating for it is known.
bool needsStandIns(const Opening& opening);

// These are for a battle that is mustered, and not over.
/// What the council draws its script for the rest of the exchange from.
Spread councilMix(const Opening& opening, int side, Temperament temperament);
/// What steady commanders draw each script from.
std::array<Spread, 2> steadyMixes(const Opening& opening, std::array<Temperament, 2> tempers);
/// The script that a steady commander takes in place of its mix, once it has given the battle up.
std::optional<council::Script> scriptOfFlight(const Opening& opening, int side, Temperament temperament);
std::vector<council::Advice> adviceFor(const Opening& opening, int side, std::size_t most);

/// The leader, troops and split that a commander gives its card, once both cards are face up.
Order orderOf(const Opening& opening, int side, std::array<Action, 2> played, const council::Commander& commander);
/// A whole script as orders, for those who must give them before any card is turned.
std::array<Order, volleysPerExchange> ordersOf(const Opening& opening, int side, council::Script script);

} // namespace wt::pitched
