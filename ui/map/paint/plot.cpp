#include "ui/map/paint/relief.h"
#include "ui/map/paint/scene.h"
#include "ui/widgets/theme.h"

namespace wt {
namespace {

/// In a few steps, so that zooming can reuse the pictures of the marks.
qreal sizeFor(qreal pixelsApart)
{
    for (const auto& [least, size] : {std::pair(135, 1.0), {95, 0.8}, {55, 0.6}, {30, 0.42}}) {
        if (pixelsApart >= scaled(least))
            return size;
    }
    return 0.3;
}

qreal distance(const QRectF& rect, const QPointF& point)
{
    return QLineF(point,
                  {std::clamp(point.x(), rect.left(), rect.right()), std::clamp(point.y(), rect.top(), rect.bottom())})
        .length();
}

} // namespace

Plot::Plot(const Scene& scene, const Viewport& viewport)
    : scene(scene), viewport(viewport), m_size(sizeFor(scene.spacing * viewport.zoom)),
      m_unit(m_size * scaled(100) / 100)
{
}

QRectF Plot::boxAt(const QPointF& at, const QPointF& shift, qreal width, qreal height) const
{
    // Unlike std::round, this is no call.
    const auto whole = [](qreal value) { return static_cast<qreal>(qRound64(value)); };
    const QSizeF size(whole(sized(width)), whole(sized(height)));
    const QPointF corner = viewport.toScreen(at) + shift * m_unit - QPointF(size.width(), size.height()) / 2;
    return {QPointF(whole(corner.x()), whole(corner.y())), size};
}

QRectF Plot::rectOf(const PlaceMark& mark) const
{
    const int side = mark.place->fortBuilt > 0 ? 27 + mark.place->fortBuilt * 4 / 5 : 28;
    return boxAt(mark.at, {}, side, side);
}

QRectF Plot::rectOf(const ArmyMark& mark) const
{
    // Near a place, it hangs back along its route to stay clear of the counters there and their names.
    constexpr qreal clearance = 135;
    const qreal length = mark.approach.length();
    const qreal gap = QLineF(mark.approach.p1(), mark.at).length() * viewport.zoom / m_unit;
    const qreal back = std::min(clearance, length * viewport.zoom / m_unit * 0.6) - gap;
    const QPointF shift =
        length > 0 && back > 0 ? (mark.approach.p2() - mark.approach.p1()) * back / length : QPointF();
    return boxAt(mark.at, mark.fan + shift, 50, 33);
}

QRectF Plot::rectOf(const BattleMark& mark) const
{
    const qreal side = 26 / std::sqrt(m_size);
    return boxAt(mark.at, {0, -30}, side, side);
}

QRectF Plot::rectOf(const RouteMark& mark) const
{
    return boxAt(mark.line.center(), {}, 8, 8);
}

QLineF Plot::lineOf(const RouteMark& mark) const
{
    return {viewport.toScreen(mark.line.p1()), viewport.toScreen(mark.line.p2())};
}

template <class Visit>
void Plot::forEach(int kinds, const Visit& visit) const
{
    const auto each = [&](Kind kind, const auto& marks, auto thing) {
        for (std::size_t i = 0; (kinds & kind) && i < marks.size(); ++i)
            visit((marks[i].*thing)->id.value, marks[i]);
    };
    each(Battles, scene.battles, &BattleMark::battle);
    each(Armies, scene.armies, &ArmyMark::army);
    each(Places, scene.places, &PlaceMark::place);
    each(Routes, scene.routes, &RouteMark::route);
}

QRectF Plot::rectOf(qint64 id) const
{
    QRectF found;
    if (id != 0)
        forEach(Anything, [&](qint64 each, const auto& mark) { found = each == id ? rectOf(mark) : found; });
    return found;
}

const RouteMark* Plot::route(qint64 id) const
{
    const auto found = std::ranges::find(scene.routes, id, [](const RouteMark& mark) { return mark.route->id.value; });
    return found == scene.routes.end() ? nullptr : &*found;
}

qint64 Plot::pick(const QPointF& pixel, int kinds) const
{
    // A target for a drop may be missed by more than one for a click.
    qreal nearest = scaled(kinds == Anything ? 6 : 20);
    qint64 found = 0;
    const auto consider = [&](qint64 id, qreal gap) {
        if (id != 0 && gap < nearest)
            std::tie(found, nearest) = std::pair(id, gap);
    };
    forEach(kinds & ~Routes, [&](qint64 id, const auto& mark) { consider(id, distance(rectOf(mark), pixel)); });
    for (std::size_t i = 0; kinds == Places && i < scene.armies.size(); ++i) {
        if (rectOf(scene.armies[i]).contains(pixel))
            consider(scene.armies[i].army->place.value, 0);
    }
    if (found == 0 && (kinds & Routes)) {
        for (const RouteMark& mark : scene.routes)
            consider(mark.route->id.value, QLineF(pixel, closestOn(lineOf(mark), pixel)).length());
    }
    return found;
}

qint64 Plot::next(const QPointF& from, const QPointF& direction, int kinds) const
{
    qreal least = std::numeric_limits<qreal>::max();
    qint64 found = 0;
    forEach(kinds, [&](qint64 id, const auto& mark) {
        const QPointF way = rectOf(mark).center() - from;
        const qreal ahead = QPointF::dotProduct(way, direction);
        const qreal aside = std::abs(QPointF::dotProduct(way, direction.transposed()));
        if (const qreal cost = ahead + 2 * aside; ahead > 1 && cost < least)
            std::tie(found, least) = std::pair(id, cost);
    });
    return found;
}

} // namespace wt
