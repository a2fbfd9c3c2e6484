#pragma once

#include "ui/map/paint/scene.h"
#include "ui/map/paint/stamps.h"

namespace wt {

/// Writes as many names, sizes and days as fit without touching each other or any mark, the weightiest first.
void drawLabels(QPainter& painter, const Plot& plot, Stamps& stamps);

} // namespace wt
