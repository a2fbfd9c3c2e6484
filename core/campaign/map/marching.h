#pragma once

#include "core/campaign/draft.h"
#include "core/campaign/map/roads.h"

/// Orders that move an army. Each logs what it changed, or throws Error. `Roads::find` previews a march.
namespace wt {

/// Throws Error for an army that is fighting, or is shut in by a siege.
void requireFreeToMarch(const Campaign& campaign, ArmyId army);

/// It leaves with the next day. A besieger gives up its part in the siege at once.
void orderMarch(Draft& draft, ArmyId army, const MarchOrder& order);
void halt(Draft& draft, ArmyId army);
/// Back along its route, or to the place that it last came from.
void turnBack(Draft& draft, ArmyId army);
void setForced(Draft& draft, ArmyId army, bool forced);
/// Puts it there at once, with no orders. With no place, takes it off the map. Any enemy there is a meeting.
void placeArmy(Draft& draft, ArmyId army, PlaceId place);
/// Into the walls of the place where it stands, or out of them.
void setInside(Draft& draft, ArmyId army, bool inside);

/// The neighbouring places that an army could fall back to, the best first: one route towards a friendly place.
std::vector<PlaceId> waysBack(const Campaign& campaign, const Army& army);
/// Leaves at once for one of those. Its own place means behind the walls.
void fallBack(Draft& draft, ArmyId army, PlaceId to);

/// Stands an army at a place, with no orders, and logs nothing.
void standAt(Army& army, PlaceId place);
/// Gives it a way that `Roads::find` found, turning it round if need be, and logs nothing.
void follow(Draft& draft, ArmyId army, const Way& way, bool forced);

} // namespace wt
