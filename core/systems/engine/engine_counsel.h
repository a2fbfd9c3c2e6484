#pragma once

#include "core/council/roll_odds.h"
#include "core/systems/counsel.h"
#include "core/systems/engine/fight.h"

namespace wt::engine {

/// Of one of a step's rolls, if its pool is known and it has not been made.
std::optional<council::RollOdds> oddsOf(const Rulebook& rulebook, std::span<const Roll> rolls, std::size_t index);

/// The rulebook must outlast it.
std::unique_ptr<Counsel> counselFor(const Rulebook& rulebook);

} // namespace wt::engine
