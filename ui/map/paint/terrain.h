#pragma once

#include "ui/map/paint/stamps.h"
#include "ui/map/paint/viewport.h"

#include <QPolygonF>

namespace wt {

struct Scene;

/// Where the places and routes of a scene lie.
struct Survey {
    QList<QPointF> places;
    QList<QLineF> roads;
    QList<QLineF> seaLanes;

    static Survey of(const Scene& scene);
    /// All the places, and never less than room for a few. With none, where the first will go.
    QRectF bounds() const;
    /// How far apart neighbours usually are.
    qreal spacing() const;

    bool operator==(const Survey&) const = default;
};

/// The ground of a map that has no picture: land under the places and roads, sea under the sea lanes, and woods,
/// hills and rivers between them. It is ornament, and no rule reads it.
struct Terrain {
    struct Feature {
        QPointF foot;
        bool isPeak = false;
        int variant = 0;
    };
    static constexpr int variants = 3;

    Terrain() = default;
    explicit Terrain(const Survey& survey);

    void paint(QPainter& painter, const Viewport& viewport, Stamps& stamps) const;
    void paintFeatures(QPainter& painter, const Viewport& viewport, Stamps& stamps) const;

    QList<QPolygonF> swell, shallows, coast, woods, hills, rivers;
    std::vector<Feature> features; ///< The farthest first.
    qreal treeSize = 1;
};

} // namespace wt
