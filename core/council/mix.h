#pragma once

#include "core/council/commander.h"
#include "core/dice/spread.h"

namespace wt::council {

/// A number for each script.
using ByScript = std::array<float, scriptCount>;

/// Shares of 1 that fall by about a factor of e for each `softness` that a script is worth less than the best.
ByScript softened(const ByScript& worths, float softness);
/// Moves each of `average` that share of the way to the latest.
void blend(ByScript& average, const ByScript& latest, float share);
/// To draw scripts from, by their shares.
Spread mixOf(const ByScript& shares);

} // namespace wt::council
