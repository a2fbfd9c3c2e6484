#pragma once

#include "core/campaign/draft.h"
#include "core/campaign/map/roads.h"

namespace wt {

/// Moves every army through the day that has just begun, and stops those that meet an enemy.
/// Returns whether any reached the end of its march.
bool moveArmies(Draft& draft, const Roads& roads);

} // namespace wt
