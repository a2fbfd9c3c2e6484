#pragma once

#include "core/campaign/id.h"

namespace wt {

class MapCanvas;

/// Asks which soldiers and leaders leave an army, to be a new one or the garrison of the place where it stands.
void askToSplit(MapCanvas& canvas, ArmyId army, bool asGarrison);

} // namespace wt
