#pragma once

#include "core/systems/engine/rulebook.h"

/// What the GM and the campaign do to a battle, whatever its system. Each throws Refusal.
namespace wt::engine {

/// The id of the one roll that a ruling can call for.
inline constexpr auto healthRoll = "health";

Position applyRuling(const Rulebook& rulebook, Position position, const Ruling& ruling, Referee& referee);
/// Those that the referee has heard of.
void applyHarms(const Rulebook& rulebook, Hosts& sides, Referee& referee);
void tellOutcome(const Hosts& sides, const Outcome& outcome, Referee& referee);

std::vector<Dial> dialsOf(const Rulebook& rulebook, Position position);

} // namespace wt::engine
