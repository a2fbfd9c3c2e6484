#include "core/campaign/map/map_edits.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/map/roads.h"
#include "core/campaign/roster.h"
#include "core/campaign/war/tidy.h"

#include <QCoreApplication>

#include <cmath>

namespace wt {
namespace {

struct MapEdits {
    Q_DECLARE_TR_FUNCTIONS(MapEdits)
};

double distance(Point from, Point to)
{
    return std::hypot(to.x - from.x, to.y - from.y);
}

void requireOnMap(Point point)
{
    constexpr double edge = 1e8;
    if (!(std::abs(point.x) <= edge && std::abs(point.y) <= edge))
        throw Error(MapEdits::tr("That is beyond the edge of the map."));
}

void requireSound(const Campaign& campaign, const Route& route)
{
    const QString from = campaign.places[route.from].name;
    const QString to = campaign.places[route.to].name;
    if (route.from == route.to)
        throw Error(MapEdits::tr("A route must lead from %1 to another place.").arg(from));
    if (route.days < 1 || route.days > mostRouteDays)
        throw Error(MapEdits::tr("A route takes from 1 to %1 days.").arg(number(mostRouteDays)));
    for (const Route& other : campaign.routes) {
        if (other.id != route.id && other.kind == route.kind &&
            std::minmax(other.from, other.to) == std::minmax(route.from, route.to))
            throw Error(MapEdits::tr("%1 and %2 are joined by such a route already.").arg(from, to));
    }
}

void logRoute(Draft& draft, const char* kind, const Route& route)
{
    draft.log({kind, {draft.nameOf(route.from), draft.nameOf(route.to)}, route.days},
              subjects(route.id, route.from, route.to));
}

void followNewDays(Draft& draft, const Table<Route>& before)
{
    for (const Army& army : draft.armies) {
        if (!army.leg)
            continue;
        const Route& now = draft.routes[army.leg->route];
        if (now.days != before[now.id].days || now.kind != before[now.id].kind) {
            const int days = Pace(draft, army, army.forced).daysFor(now.kind, now.days, draft.today());
            draft.armies.edit(army.id).leg->days = days;
        }
    }
}

} // namespace

PlaceId addPlaceAt(Draft& draft, Point position, FactionId holder)
{
    requireOnMap(position);
    const PlaceId id = addPlace(draft, holder);
    draft.places.edit(id).position = position;
    return id;
}

void movePlace(Draft& draft, PlaceId place, std::optional<Point> position)
{
    requireOnMap(position.value_or(Point{}));
    if (draft.places[place].position == position)
        return;
    draft.places.edit(place).position = position;
    draft.log({position ? "map.place-moved" : "map.place-lifted", {draft.nameOf(place)}}, subjects(place));
}

std::optional<int> suggestedDays(const Campaign& campaign, PlaceId from, PlaceId to, RouteKind kind)
{
    const double dayLength = campaign.settings().ground.dayLength;
    const std::optional<Point>& start = campaign.places[from].position;
    const std::optional<Point>& end = campaign.places[to].position;
    if (dayLength <= 0 || !start || !end)
        return std::nullopt;
    return daysToGo(campaign.rules(), kind, distance(*start, *end) / dayLength);
}

int daysToGo(const WarRules& rules, RouteKind kind, double daysByRoad)
{
    const double factor = kind == RouteKind::Trail ? rules.trailFactor : kind == RouteKind::Sea ? rules.seaFactor : 1;
    return static_cast<int>(std::clamp<double>(std::round(daysByRoad * factor), 1, mostRouteDays));
}

RouteId addRoute(Draft& draft, PlaceId from, PlaceId to, RouteKind kind, std::optional<int> days)
{
    const Route route{
        .from = from, .to = to, .kind = kind, .days = days.value_or(suggestedDays(draft, from, to, kind).value_or(1))};
    requireSound(draft, route);
    const RouteId id = draft.add(route);
    logRoute(draft, "map.route-added", draft.routes[id]);
    return id;
}

void revise(Draft& draft, const Route& route)
{
    const Table<Route> before = draft.routes;
    Route revised = route;
    revised.from = before[route.id].from;
    revised.to = before[route.id].to;
    if (revised == before[route.id])
        return;
    requireSound(draft, revised);
    draft.routes.put(revised);
    logRoute(draft, "map.route-changed", revised);
    followNewDays(draft, before);
}

void remove(Draft& draft, RouteId id)
{
    logRoute(draft, "map.route-removed", draft.routes[id]);
    draft.routes.remove(id);
    tidyMap(draft);
}

void setScale(Draft& draft, Point from, Point to, double days)
{
    requireOnMap(from);
    requireOnMap(to);
    if (!(days >= 0.1 && days <= mostRouteDays) || distance(from, to) <= 0)
        throw Error(MapEdits::tr("Measure between two different points, and give up to %1 days for that distance.")
                        .arg(number(mostRouteDays)));
    draft.editSettings().ground.dayLength = distance(from, to) / days;
    draft.log({"map.scale"}, {});
}

void applyScale(Draft& draft)
{
    if (draft.settings().ground.dayLength <= 0)
        throw Error(MapEdits::tr("The map has no scale yet. Measure one distance first."));
    const Table<Route> before = draft.routes;
    int changed = 0;
    for (const Route& route : before) {
        if (const int days = suggestedDays(draft, route.from, route.to, route.kind).value_or(route.days);
            days != route.days) {
            draft.routes.edit(route.id).days = days;
            ++changed;
        }
    }
    if (changed > 0)
        draft.log({"map.scale-applied", {}, changed}, {});
    followNewDays(draft, before);
}

void setMapPicture(Draft& draft, const QByteArray& file, Point size)
{
    const Ground was = draft.settings().ground;
    if (file.isEmpty()) {
        if (!was.picture.isEmpty())
            draft.log({"map.picture-removed"}, {});
        draft.editSettings().ground = {.dayLength = was.dayLength};
        return;
    }
    requireOnMap(size);
    if (size.x < 1 || size.y < 1)
        throw Error(MapEdits::tr("The picture has no size."));
    const Point stretch =
        was.size.x > 0 && was.size.y > 0 ? Point{size.x / was.size.x, size.y / was.size.y} : Point{1, 1};
    for (const Place& place : draft.places) {
        if (const std::optional<Point> at = place.position; at && stretch != Point{1, 1})
            draft.places.edit(place.id).position = Point{at->x * stretch.x, at->y * stretch.y};
    }
    draft.editSettings().ground = {draft.addPicture(file), size, was.dayLength * stretch.x};
    draft.log({"map.picture"}, {});
}

QString nameOf(RouteKind kind)
{
    return kind == RouteKind::Road    ? MapEdits::tr("Road")
           : kind == RouteKind::Trail ? MapEdits::tr("Trail")
                                      : MapEdits::tr("Sea");
}

} // namespace wt
