#pragma once

#include "core/council/roll_odds.h"
#include "core/rules/engine/roll.h"

namespace wt::engine {

/// Of one of a step's rolls. With a `rival`, it passes by beating that roll, whether or not that has been made.
council::RollOdds oddsOf(const Roll& roll, const Roll* rival = nullptr);

/// The other half of a contest. Its two rolls are called for one after the other, and neither has a target.
const Roll* rivalOf(std::span<const Roll> rolls, std::size_t index);

} // namespace wt::engine
