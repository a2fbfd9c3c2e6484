#pragma once

#include "core/campaign/draft.h"

/// The GM's edits of the map. Each logs what it changed, or throws Error.
namespace wt {

/// With a name to be typed over.
PlaceId addPlaceAt(Draft& draft, Point position, FactionId holder = {});
/// With no position, it goes back to the tray.
void movePlace(Draft& draft, PlaceId place, std::optional<Point> position);

/// What the scale makes of the distance. Nothing until there is a scale, and both places have positions.
std::optional<int> suggestedDays(const Campaign& campaign, PlaceId from, PlaceId to, RouteKind kind);
/// The whole days that a route of that kind takes, for a distance.
int daysToGo(const WarRules& rules, RouteKind kind, double daysByRoad);
/// With no `days` it takes those suggested, or else 1.
RouteId addRoute(Draft& draft, PlaceId from, PlaceId to, RouteKind kind = RouteKind::Road,
                 std::optional<int> days = {});
/// Its kind, days and notes. Armies on it keep their share of the way, at the new pace.
void revise(Draft& draft, const Route& route);
/// Armies on it go to the nearer end. Those that meant to take it find another way, or halt.
void remove(Draft& draft, RouteId id);

/// One measured distance: it is `days` by road between these points.
void setScale(Draft& draft, Point from, Point to, double days);
/// Gives every route the days that the scale suggests.
void applyScale(Draft& draft);
/// The caller has decoded `file`, and found it `size` pixels large. Places keep their spots on a picture that
/// replaces another. An empty file removes the picture.
void setMapPicture(Draft& draft, const QByteArray& file, Point size);

QString nameOf(RouteKind kind);

} // namespace wt
