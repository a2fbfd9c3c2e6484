#pragma once

#include "core/campaign/draft.h"

/// What follows from an edit by itself, so that no edit need know of every siege, march and decision that it touches.
namespace wt {

/// Lifts sieges that nobody keeps up, drops decisions that have lapsed, unlinks what is gone, keeps the list of
/// prisoners true to the leaders, and updates what the players see. Every committed edit ends with this.
void tidyWar(Draft& draft);
/// After a place or a route is removed: also puts armies back on the map, and finds them other ways.
void tidyMap(Draft& draft);
/// The part of `tidyWar` that the passing of a day can call for.
void tidyDay(Draft& draft);

} // namespace wt
