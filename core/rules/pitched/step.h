#pragma once

#include "core/rules/pitched/events.h"
#include "core/rules/pitched/table_dice.h"

namespace wt::pitched {

/// Advances a battle by one step, and says what happened.
///
/// The program's rolls are written where a player's would be: into the orders, or for the muster into the setup.
/// While the dice are left waiting there is no report, and the state is as it was. Throws RuleError.
std::optional<Report> step(Setup& setup, State& state, Orders& orders, TableDice& dice);

} // namespace wt::pitched
