#pragma once

#include "core/rules/pitched/events.h"
#include "core/rules/pitched/orders.h"

/// What the GM decides. These throw RuleError.
namespace wt::pitched {

/// The part of a ruling that changes the setup. A battle's present setup is its first, amended by each ruling.
void amend(Setup& setup, const Ruling& ruling);
void rule(Setup& setup, State& state, const Ruling& ruling, Report& report);
void end(const Setup& setup, State& state, const Ending& ending, Report& report);

/// The value that a setting would replace.
int valueOf(const Setup& setup, const State& state, const Setting& setting);

} // namespace wt::pitched
