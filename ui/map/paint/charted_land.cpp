#include "ui/map/paint/charted_land.h"

#include "ui/map/paint/inks.h"
#include "ui/map/paint/relief.h"
#include "ui/widgets/theme.h"

#include <QPainterPath>
#include <QtMath>

namespace wt {
namespace {

constexpr int pointsAcross = 420;
constexpr int mountainHeight = 55;

QList<QPolygonF> polygonsOf(const std::vector<Outline>& outlines)
{
    QList<QPolygonF> polygons;
    for (const Outline& outline : outlines) {
        QPolygonF polygon;
        for (std::size_t i = 0; i + 1 < outline.size(); i += 2)
            polygon << QPointF(outline[i], outline[i + 1]) / outlineGrain;
        if (polygon.size() > 1)
            polygons << polygon;
    }
    return polygons;
}

/// How far each point of the sea is from land, in steps of the grid and below 0. The land is 0.
Relief depthsOf(const QList<QPolygonF>& shores, const QSizeF& size, qreal step)
{
    constexpr int margin = 12;
    Relief depths(QRectF({}, size).marginsAdded(QMarginsF(1, 1, 1, 1) * margin * step), step, -margin);
    QImage land(depths.columns(), depths.rows(), QImage::Format_RGB32);
    land.fill(Qt::black);
    QPainter painter(&land);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0.5, 0.5);
    painter.scale(1 / step, 1 / step);
    painter.translate(-depths.pointAt(0, 0));
    QPainterPath shape;
    for (const QPolygonF& shore : shores)
        shape.addPolygon(shore);
    painter.fillPath(shape, Qt::white);
    painter.end();
    depths.forEachInner([&](int column, int row) {
        if (const int cover = qRed(land.pixel(column, row)); cover > 0)
            depths.at(column, row) = static_cast<float>(cover) / 255 - 1;
    });
    // One sweep down and one up carry each distance to its neighbours.
    for (const int way : {1, -1}) {
        depths.forEachInner([&](int across, int down) {
            const int column = way > 0 ? across : depths.columns() - 1 - across;
            const int row = way > 0 ? down : depths.rows() - 1 - down;
            depths.at(column, row) =
                std::max({depths.at(column, row), depths.at(column - way, row) - 1, depths.at(column, row - way) - 1,
                          depths.at(column - 1, row - way) - 1.4F, depths.at(column + 1, row - way) - 1.4F});
        });
    }
    return depths;
}

QList<QPolygonF> roundedContours(const Relief& relief, float level)
{
    QList<QPolygonF> loops = relief.contours(level);
    for (QPolygonF& loop : loops)
        loop = smoothed(loop, true);
    return loops;
}

/// A state's outline only comes near the coast. Pushed out to sea, it leaves no bare strip of land.
QPolygonF reachingTheSea(QPolygonF outline, const Relief& depths, qreal reach)
{
    constexpr int directions = 12;
    for (QPointF& point : outline) {
        QPointF seaward;
        for (int i = 0; i < directions; ++i) {
            const QPointF way = QLineF::fromPolar(1, 360.0 * i / directions).p2();
            seaward += depths.around(point + way * reach) < -0.5F ? way : QPointF();
        }
        if (const qreal length = QLineF({}, seaward).length(); length > 1.5)
            point += seaward * (reach / length);
    }
    return outline;
}

void raisePeaks(Terrain& terrain, const Chart& chart, const Relief& depths)
{
    const qreal gap = terrain.treeSize * 2.1;
    for (int row = 0; row * gap < chart.size.y; ++row) {
        for (int column = 0; column * gap < chart.size.x; ++column) {
            const QPointF foot =
                QPointF(column + (row & 1) * 0.5 + scatter(1, column, row) * 0.5, row + scatter(2, column, row) * 0.5) *
                gap;
            if (chart.heightAt({foot.x(), foot.y()}) >= mountainHeight && depths.around(foot) == 0)
                terrain.features.push_back({foot, true, static_cast<int>(scatter(3, column, row) * Terrain::variants)});
        }
    }
    std::ranges::sort(terrain.features, {}, [](const Terrain::Feature& feature) { return feature.foot.y(); });
}

} // namespace

ChartedLand::ChartedLand(const Chart& chart) : size(chart.size.x, chart.size.y), borders(polygonsOf(chart.borders))
{
    const qreal step = std::max(size.width(), size.height()) / pointsAcross;
    terrain.coast = polygonsOf(chart.shores);
    terrain.rivers = polygonsOf(chart.rivers);
    const Relief depths = depthsOf(terrain.coast, size, step);
    terrain.shallows = roundedContours(depths, -2.4F);
    terrain.swell = roundedContours(depths, -4.6F);
    terrain.treeSize = step * 1.5;
    raisePeaks(terrain, chart, depths);
    for (const Realm& realm : chart.realms) {
        const QColor colour = QColor(realm.colour);
        QList<QPolygonF> loops = polygonsOf(realm.loops);
        if (chart.borders.empty())
            borders += loops;
        for (QPolygonF& loop : loops)
            loop = reachingTheSea(loop, depths, step * 1.3);
        realms.append({mixed(inks::land, colour.isValid() ? colour : inks::road, 0.3), loops});
    }
}

} // namespace wt
