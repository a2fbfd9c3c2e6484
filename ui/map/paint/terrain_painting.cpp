#include "ui/map/paint/charted_land.h"
#include "ui/map/paint/inks.h"
#include "ui/widgets/theme.h"

#include <QPainterPath>

namespace wt {
namespace {

constexpr QColor woodland{0xda, 0xd7, 0xab};
constexpr QColor upland{0xe3, 0xd4, 0xad};
constexpr QColor leaves{0xbf, 0xc7, 0x96};
constexpr QColor bark{0x94, 0x9e, 0x6e};
constexpr QColor rock{0xad, 0x9a, 0x72};
constexpr QColor frontier{0x8a, 0x3f, 0x4a};
/// Smaller than this, trees and peaks leave it to the colour of the ground.
constexpr int leastTreePixels = 8;
constexpr int mostTreePixels = 64;

/// Only what is on the screen, so that a deep zoom costs no more than a far one.
QPainterPath shapeOf(const QList<QPolygonF>& loops, const Viewport& viewport, bool areClosed = true)
{
    const QRectF frame = viewport.rect().adjusted(-64, -64, 64, 64);
    QPainterPath shape;
    QPolygonF kept;
    for (const QPolygonF& loop : loops) {
        kept.clear();
        for (const QPointF& point : loop) {
            const QPointF exact = viewport.toScreen(point);
            const QPointF pixel(std::clamp(exact.x(), frame.left(), frame.right()),
                                std::clamp(exact.y(), frame.top(), frame.bottom()));
            const qsizetype count = kept.size();
            const bool runsOn = count > 1 && pixel != exact &&
                                ((pixel.x() == kept[count - 1].x() && pixel.x() == kept[count - 2].x()) ||
                                 (pixel.y() == kept[count - 1].y() && pixel.y() == kept[count - 2].y()));
            if (runsOn)
                kept.last() = pixel;
            else if (count == 0 || (pixel - kept.last()).manhattanLength() > 3)
                kept << pixel;
        }
        if (!areClosed) {
            shape.addPolygon(kept << viewport.toScreen(loop.last()));
        } else if (kept.size() > 2) {
            shape.addPolygon(kept);
            shape.closeSubpath();
        }
    }
    return shape;
}

/// A rough fill under a smooth hairline is much quicker than a smooth fill.
void wash(QPainter& painter, const QPainterPath& shape, const QColor& fill, const QColor& edge = {})
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (fill.isValid())
        painter.fillPath(shape, fill);
    painter.setRenderHint(QPainter::Antialiasing);
    if (edge.isValid())
        painter.strokePath(shape, QPen(edge, 0));
}

void drawTree(QPainter& painter, const QRectF& rect, int variant)
{
    painter.translate(rect.topLeft());
    painter.scale(rect.width(), rect.height());
    painter.setPen(QPen(bark, 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(mixed(leaves, bark, 0.12 * variant));
    painter.drawLine(QLineF(0.5, 0.7, 0.5, 1));
    if (variant == 2)
        painter.drawPolygon(QPolygonF(
            {{0.5, -0.05}, {0.74, 0.42}, {0.64, 0.42}, {0.84, 0.8}, {0.16, 0.8}, {0.36, 0.42}, {0.26, 0.42}}));
    else
        painter.drawEllipse(QPointF(0.5, 0.42), 0.4 - 0.05 * variant, 0.38);
}

void drawPeak(QPainter& painter, const QRectF& rect, int variant)
{
    painter.translate(rect.topLeft());
    painter.scale(rect.width(), rect.height());
    const QPointF top(0.44 + 0.06 * variant, 0.1 + 0.14 * variant);
    const QPolygonF ridge({{0, 1}, {0.24, 0.62}, top, {0.74, 0.66}, {1, 1}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(inks::land);
    painter.drawPolygon(ridge);
    painter.setBrush(mixed(upland, rock, 0.4));
    painter.drawPolygon(QPolygonF({top, {0.74, 0.66}, {1, 1}, {0.52, 0.96}, {0.6, 0.78}, {0.48, 0.6}}));
    painter.setPen(QPen(rock, 0.03, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(ridge);
}

} // namespace

void Terrain::paint(QPainter& painter, const Viewport& viewport, Stamps& stamps) const
{
    painter.fillRect(viewport.rect(), inks::sea);
    wash(painter, shapeOf(swell, viewport), {}, inks::shallows);
    wash(painter, shapeOf(shallows, viewport), inks::shallows, mixed(inks::sea, inks::coast, 0.15));
    wash(painter, shapeOf(coast, viewport), inks::land, inks::coast);
    wash(painter, shapeOf(hills, viewport), upland);
    wash(painter, shapeOf(woods, viewport), woodland);
    for (const QPolygonF& river : rivers)
        wash(painter, shapeOf({river}, viewport), inks::shallows, inks::sea);
    paintFeatures(painter, viewport, stamps);
}

// The sea is painted over the land, and so trims the states to their coasts without a clip, which paper would ignore.
void ChartedLand::paint(QPainter& painter, const Viewport& viewport, Stamps& stamps) const
{
    const auto outside = [&](QPainterPath shape) {
        shape.addRect(viewport.rect().adjusted(-99, -99, 99, 99));
        return shape;
    };
    painter.fillRect(viewport.rect(), inks::land);
    for (const auto& [tint, loops] : realms)
        wash(painter, shapeOf(loops, viewport), tint);
    terrain.paintFeatures(painter, viewport, stamps);
    wash(painter, shapeOf(terrain.rivers, viewport), inks::sea, withAlpha(inks::seaLane, 0.28));
    const QPainterPath frontiers = shapeOf(borders, viewport, false);
    // Three hairlines are much quicker than one wide line.
    for (const QPointF shift : {QPointF(), QPointF(0.7, 0), QPointF(0, 0.7)})
        wash(painter, frontiers.translated(shift), {}, frontier);
    const QPainterPath shores = shapeOf(terrain.coast, viewport);
    wash(painter, outside(shores), inks::shallows);
    wash(painter, outside(shapeOf(terrain.shallows, viewport)), inks::sea, mixed(inks::sea, inks::coast, 0.15));
    wash(painter, shapeOf(terrain.swell, viewport), {}, inks::shallows);
    wash(painter, shores, {}, inks::coast);
}

void Terrain::paintFeatures(QPainter& painter, const Viewport& viewport, Stamps& stamps) const
{
    const qreal tree = std::min<qreal>(std::round(treeSize * viewport.zoom), mostTreePixels);
    if (tree < leastTreePixels)
        return;
    const QRectF seen = viewport.area().adjusted(-2 * treeSize, 0, 2 * treeSize, 3 * treeSize);
    const auto first = std::ranges::lower_bound(features, seen.top(), {}, [](const Feature& f) { return f.foot.y(); });
    for (auto feature = first; feature != features.end() && feature->foot.y() < seen.bottom(); ++feature) {
        if (feature->foot.x() < seen.left() || feature->foot.x() > seen.right())
            continue;
        const QSizeF size = feature->isPeak ? QSizeF(3 * tree, 2.2 * tree) : QSizeF(tree, 1.15 * tree);
        const QRectF rect(viewport.toScreen(feature->foot) - QPointF(size.width() / 2, size.height() * 0.8), size);
        stamps.stamp(painter, rect, qHashMulti(0, feature->isPeak, feature->variant),
                     [&](QPainter& into, const QRectF& box) {
                         (feature->isPeak ? drawPeak : drawTree)(into, box, feature->variant);
                     });
    }
}

} // namespace wt
