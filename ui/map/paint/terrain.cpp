#include "ui/map/paint/terrain.h"

#include "ui/map/paint/relief.h"
#include "ui/map/paint/scene.h"

#include <QtMath>

#include <cmath>
#include <queue>

namespace wt {
namespace {

constexpr qreal usualSpacing = 200;
constexpr QRectF home(0, 0, 900, 560);
constexpr qreal mostGridPoints = 24'000;
constexpr float deepSea = -9;
/// Not the campaign's own, which the players must not learn, since the dice follow from it.
constexpr quint32 seed = 11;

QList<QPolygonF> outlines(const Relief& relief, float level)
{
    constexpr int leastPoints = 8;
    constexpr int fewPoints = 900;
    QList<QPolygonF> loops = relief.contours(level);
    loops.removeIf([](const QPolygonF& loop) { return loop.size() < leastPoints; });
    const qsizetype points =
        std::transform_reduce(loops.begin(), loops.end(), qsizetype(), std::plus(), std::mem_fn(&QPolygonF::size));
    for (QPolygonF& loop : loops)
        loop = points < fewPoints ? smoothed(smoothed(loop, true), true) : smoothed(loop, true);
    return loops;
}

/// Everything is sized by a unit that changes only in large steps, so that moving one place leaves the rest as it was.
class Maker {
public:
    explicit Maker(const Survey& survey)
        : m_unit(usualSpacing * std::pow(3, std::round(std::log(survey.spacing() / usualSpacing) / std::log(3)))),
          m_heart(heartOf(survey)), m_area(m_heart.marginsAdded(QMarginsF(1, 1, 1, 1) * 2.2 * m_unit)),
          m_step(m_unit / 14 * std::ceil(std::sqrt(m_area.width() * m_area.height() / mostGridPoints) / (m_unit / 14))),
          m_toRoad(m_area, m_step, static_cast<float>(reach())), m_land(m_area, m_step, deepSea)
    {
        Relief toLane = m_toRoad;
        Relief toPlace = m_toRoad;
        for (const QPointF& place : survey.places)
            toPlace.noteDistance({place, place}, reach());
        for (const QLineF& road : survey.roads)
            m_toRoad.noteDistance(road, reach());
        for (const QLineF& lane : survey.seaLanes)
            toLane.noteDistance(lane, reach());
        m_land.forEachInner([&](int column, int row) {
            float& toRoad = m_toRoad.at(column, row);
            toRoad = std::min(toRoad, toPlace.at(column, row) * 0.6F);
            m_land.at(column, row) =
                heightAt(m_land.pointAt(column, row), toRoad / reach(), toLane.at(column, row) / reach());
        });
    }

    void make(Terrain& terrain) const
    {
        Relief woods(m_area, m_step, -1);
        Relief hills = woods;
        m_land.forEachInner([&](int column, int row) {
            const QPointF at = m_land.pointAt(column, row);
            const float room = std::min(m_land.at(column, row) * 1.5F - 0.2F,
                                        static_cast<float>(m_toRoad.at(column, row) / reach()) - 0.45F);
            const float high = wave(5, at, 1.1) + 0.35F * wave(6, at, 0.35) - 0.5F;
            hills.at(column, row) = std::min(high, room);
            woods.at(column, row) =
                std::min({wave(7, at, 0.8) + 0.4F * wave(8, at, 0.25) - 0.36F, room + 0.1F, -high - 0.15F});
        });
        terrain.coast = outlines(m_land, 0);
        terrain.shallows = outlines(m_land, -0.13F);
        terrain.swell = outlines(m_land, -0.3F);
        terrain.woods = outlines(woods, 0);
        terrain.hills = outlines(hills, -0.05F);
        terrain.rivers = rivers(hills);
        for (const QPolygonF& river : std::as_const(terrain.rivers)) {
            for (const QPointF& bank : river)
                woods.around(bank) = hills.around(bank) = -1;
        }
        terrain.treeSize = std::max(m_unit / 13, m_step / 3);
        plant(terrain, woods, terrain.treeSize * 1.05, false);
        plant(terrain, hills, terrain.treeSize * 2.05, true);
        std::ranges::sort(terrain.features, {}, [](const Terrain::Feature& feature) { return feature.foot.y(); });
    }

private:
    qreal reach() const { return std::max(m_unit * 0.42, m_step * 1.5); }

    QRectF heartOf(const Survey& survey) const
    {
        const QRectF bounds = survey.bounds();
        const QRectF rough = m_unit == usualSpacing && bounds.intersects(home) ? bounds | home : bounds;
        const auto snapped = [half = m_unit / 2](QPointF p) {
            return QPointF(std::round(p.x() / half), std::round(p.y() / half)) * half;
        };
        return {snapped(rough.topLeft()), snapped(rough.bottomRight())};
    }

    float wave(quint32 layer, const QPointF& at, qreal length) const
    {
        return noise(seed + layer * 7919, at.x() / (m_unit * length), at.y() / (m_unit * length));
    }

    /// The distances are shares of `reach`.
    float heightAt(const QPointF& at, qreal toRoad, qreal toLane) const
    {
        const QPointF out = at - m_heart.center();
        const qreal beyond = std::hypot(std::max(0.0, std::abs(out.x()) - m_heart.width() / 2 + m_unit),
                                        std::max(0.0, std::abs(out.y()) - m_heart.height() / 2 + m_unit)) /
                             m_unit;
        const qreal ragged = 0.2 * wave(2, at, 0.5) + 0.11 * wave(3, at, 0.21) + 0.05 * wave(4, at, 0.09);
        const qreal wild = 1.15 - 0.45 * beyond * beyond + 0.65 * wave(1, at, 1.4) + ragged;
        const qreal flooded = std::lerp(wild, std::min(wild, ragged - 0.5), std::min(1.0, 1.6 * (1 - toLane)));
        return static_cast<float>(
            std::lerp(flooded, std::max(flooded, 0.5 + ragged), std::clamp(1.9 * (0.75 - toRoad), 0.0, 1.0)));
    }

    void plant(Terrain& terrain, const Relief& where, qreal gap, bool isPeak) const
    {

        for (int row = qFloor(m_area.top() / gap); row * gap < m_area.bottom(); ++row) {
            for (int column = qFloor(m_area.left() / gap); column * gap < m_area.right(); ++column) {
                const QPointF cell = QPointF(column + (row & 1) * 0.5, row) * gap;
                if (where.around(cell) <= 0.02F)
                    continue;
                const QPointF shift(scatter(seed + 1, column, row) - 0.5, scatter(seed + 2, column, row) - 0.5);
                terrain.features.push_back({cell + shift * gap * 0.6, isPeak,
                                            static_cast<int>(scatter(seed, column, row) * Terrain::variants)});
            }
        }
    }

    QPointF pointOf(int cell) const
    {
        const int row = cell / m_land.columns();
        return m_land.pointAt(cell % m_land.columns(), row);
    }

    /// For each point of land, the next one on the easiest way to the sea.
    std::vector<int> drainage() const
    {
        const int columns = m_land.columns();
        std::vector<int> next(static_cast<std::size_t>(columns) * m_land.rows(), -1);
        std::priority_queue<std::pair<float, int>> front;
        const auto spread = [&](int from, float cost) {
            for (const int to : {from - 1, from + 1, from - columns, from + columns}) {
                if (next[to] >= 0 || m_land.at(to % columns, to / columns) <= 0)
                    continue;
                next[to] = from;
                const float effort = 1.1F + wave(9, pointOf(to), 0.3);
                front.emplace(cost - effort * effort, to);
            }
        };
        m_land.forEachInner([&](int column, int row) {
            if (m_land.at(column, row) <= 0)
                spread(row * columns + column, 0);
        });
        while (!front.empty()) {
            const auto [cost, cell] = front.top();
            front.pop();
            spread(cell, cost);
        }
        return next;
    }

    /// Each is the outline of its water, which widens on the way.
    QList<QPolygonF> rivers(const Relief& hills) const
    {
        constexpr int mostRivers = 14;
        const std::vector<int> next = drainage();
        const int columns = m_land.columns();
        QList<QPointF> springs;
        QList<QPolygonF> waters;
        hills.forEachInner([&](int column, int row) {
            const QPointF spring = hills.pointAt(column, row);
            const qreal apart = std::max(1.6 * m_unit, m_heart.width() / 5);
            if (std::abs(hills.at(column, row)) > 0.04F || m_land.at(column, row) < 0.9F ||
                waters.size() == mostRivers || std::ranges::any_of(springs, [&](const QPointF& other) {
                    return QLineF(spring, other).length() < apart;
                }))
                return;
            QPolygonF course;
            for (int cell = row * columns + column, steps = 0; cell >= 0; cell = next[cell], ++steps) {
                if (steps % 3 == 0 || next[cell] < 0)
                    course << pointOf(cell);
            }
            if (course.size() > 5) {
                springs << spring;
                waters << banksOf(smoothed(smoothed(course, false), false));
            }
        });
        return waters;
    }

    QPolygonF banksOf(const QPolygonF& course) const
    {
        QPolygonF banks{QList{course.first()}};
        for (qsizetype i = 1; i < course.size(); ++i) {
            QLineF across = QLineF(course[i], course[i - 1]).normalVector();
            across.setLength(m_unit * (0.003 + 0.013 * i / course.size()));
            banks.append(across.p2());
            banks.prepend(across.pointAt(-1));
        }
        return banks;
    }

    qreal m_unit;
    QRectF m_heart;
    QRectF m_area;
    qreal m_step;
    Relief m_toRoad;
    Relief m_land;
};

} // namespace

Survey Survey::of(const Scene& scene)
{
    Survey survey;
    for (const Place& place : scene.campaign.places) {
        if (place.position)
            survey.places << toQt(*place.position);
    }
    for (const RouteMark& mark : scene.routes)
        (mark.route->kind == RouteKind::Sea ? survey.seaLanes : survey.roads) << mark.line;
    return survey;
}

QRectF Survey::bounds() const
{
    if (places.isEmpty())
        return home;
    const QRectF tight = QPolygonF(places).boundingRect();
    const qreal least = std::max({tight.width(), tight.height(), places.size() < 5 ? home.width() : 1.0}) / 2;
    QRectF roomy({}, tight.size().expandedTo({least, least}));
    roomy.moveCenter(tight.center());
    return roomy;
}

qreal Survey::spacing() const
{
    const QRectF area = bounds();
    const qreal even = std::sqrt(area.width() * area.height() / std::max<qsizetype>(places.size(), 4));
    return places.size() < 5 && even < 3 * usualSpacing ? usualSpacing : even;
}

Terrain::Terrain(const Survey& survey)
{
    Maker(survey).make(*this);
}

} // namespace wt
