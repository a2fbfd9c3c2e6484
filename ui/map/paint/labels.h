#pragma once

#include "ui/map/paint/scene.h"
#include "ui/map/paint/stamps.h"

namespace wt {

struct MapLabel {
    QRectF rect;
    QString text;
    Lettering lettering = Lettering::Detail;
};
using MapLabels = std::vector<MapLabel>;

/// As many names, sizes and days as fit without touching each other or any mark, the weightiest first.
MapLabels labelsFor(const Plot& plot, Stamps& stamps);

} // namespace wt
