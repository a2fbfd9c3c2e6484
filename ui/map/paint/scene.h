#pragma once

#include "core/campaign/campaign.h"
#include "ui/map/paint/viewport.h"

#include <QColor>
#include <QPolygonF>
#include <QVarLengthArray>

namespace wt {

struct PlaceMark {
    const Place* place = nullptr;
    QPointF at;
    QColor colour;
    QColor besieger;                 ///< Invalid in peace.
    QVarLengthArray<float, 6> exits; ///< The angles at which routes leave it, anticlockwise from east.
};

/// How much the routes that leave a place are in the way of what lies at that angle and is `spread` degrees wide.
qreal crowding(const PlaceMark& place, qreal angle, qreal spread);

struct ArmyMark {
    const Army* army = nullptr;
    QPointF at;
    QPointF fan; ///< From there to its counter, in pixels at full size.
    QColor colour;
    Arm arm = Arm::Other;
    QString symbol;
    QString detail;
    bool isMemory = false; ///< Where it was last seen, on the players' map.
    QLineF approach;       ///< Its route from the nearer end, if other counters stand there.
    QPolygonF way;         ///< From where it is to where it is going.
};

struct RouteMark {
    const Route* route = nullptr;
    QLineF line;
};

struct BattleMark {
    const Battle* battle = nullptr;
    QPointF at;
};

/// All of a campaign that has a spot on the map. It keeps its own copy of the campaign, which the marks point into.
struct Scene {
    /// It takes from `earlier` what has not changed since.
    explicit Scene(Campaign shown = {}, const Scene* earlier = nullptr);

    /// Whether the marks of its places and routes are those of `other`.
    bool hasLandOf(const Scene& other) const;
    /// From `start` through those places. It ends at the first that has no position.
    QPolygonF lineThrough(const QPointF& start, const std::vector<PlaceId>& stops) const;

    Campaign campaign;
    std::vector<PlaceMark> places; ///< Those that most deserve a label come first.
    std::vector<ArmyMark> armies;
    std::vector<RouteMark> routes;
    std::vector<BattleMark> battles;
    qreal spacing = 1; ///< How far apart neighbouring places usually are.
    QHash<PlaceId, QColor> besiegers;

private:
    void markLand();
    void markArmies(const Scene* earlier);
};

/// A scene as one viewport shows it: where each mark is on the screen, and what lies under a point.
class Plot {
public:
    enum Kind { Places = 1, Armies = 2, Routes = 4, Battles = 8, Anything = 15 };

    Plot(const Scene& scene, const Viewport& viewport);

    /// Marks shrink from 1 as their neighbours come near.
    qreal size() const { return m_size; }
    /// A length that is `pixels` for marks at full size.
    qreal sized(qreal pixels) const { return pixels * m_unit; }
    QRectF rectOf(const PlaceMark& mark) const;
    QRectF rectOf(const ArmyMark& mark) const;
    QRectF rectOf(const BattleMark& mark) const;
    /// A small square at its middle.
    QRectF rectOf(const RouteMark& mark) const;
    QLineF lineOf(const RouteMark& mark) const;
    /// Of the thing with that id. Null if it has no mark.
    QRectF rectOf(qint64 id) const;
    const RouteMark* route(qint64 id) const;

    /// The id of what is under the pixel, among those kinds, or 0. With `Places` alone, a counter stands for its place.
    qint64 pick(const QPointF& pixel, int kinds) const;
    /// The nearest thing in that direction, for the arrow keys.
    qint64 next(const QPointF& from, const QPointF& direction, int kinds) const;

    const Scene& scene;
    const Viewport viewport;

private:
    /// Calls `visit(id, mark)`, for what lies on top first.
    template <class Visit>
    void forEach(int kinds, const Visit& visit) const;
    QRectF boxAt(const QPointF& at, const QPointF& shift, qreal width, qreal height) const;

    qreal m_size;
    qreal m_unit;
};

} // namespace wt
