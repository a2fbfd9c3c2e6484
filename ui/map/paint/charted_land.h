#pragma once

#include "core/exchange/chart.h"
#include "ui/map/paint/terrain.h"

namespace wt {

/// A real world's ground, ready to be painted. It may be made on any thread.
struct ChartedLand {
    explicit ChartedLand(const Chart& chart);

    void paint(QPainter& painter, const Viewport& viewport, Stamps& stamps) const;

    QSizeF size;
    Terrain terrain; ///< Its `shallows` and `swell` hold the land too.
    QList<std::pair<QColor, QList<QPolygonF>>> realms;
    QList<QPolygonF> borders;
};

} // namespace wt
