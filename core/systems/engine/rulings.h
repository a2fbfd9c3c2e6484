#pragma once

#include "core/systems/engine/rulebook.h"

/// What the GM and the campaign do to a battle, whatever its system. Each throws Refusal.
namespace wt::engine {

Position applyRuling(const Rulebook& rulebook, Position position, const Ruling& ruling, Referee& referee);
/// Those that the referee has heard of.
void applyHarms(Hosts& sides, Referee& referee);
void tellOutcome(const Hosts& sides, const Outcome& outcome, Referee& referee);

std::vector<Dial> dialsOf(const Rulebook& rulebook, Position position);

} // namespace wt::engine
