#pragma once

#include "core/campaign/campaign.h"

#include <QSet>

/// Where armies are, and with whom.
namespace wt {

inline bool isOnMap(const Army& army)
{
    return army.place || army.leg;
}

/// Its place, or the nearer end of its route.
PlaceId nearestPlace(const Army& army);
/// Nothing while it is off the map, or at a place that has no position.
std::optional<Point> positionOf(const Campaign& campaign, const Army& army);
/// At one place, on either side of its walls, or at one point of a route.
bool standTogether(const Army& one, const Army& other);
/// All others that stand together with it.
std::vector<const Army*> armiesWith(const Campaign& campaign, const Army& army);

const Siege* siegeAt(const Campaign& campaign, PlaceId place);
/// The siege that it keeps up, if any.
const Siege* siegeBy(const Campaign& campaign, const Army& army);
/// Inside the walls of a besieged place.
bool isShutIn(const Campaign& campaign, const Army& army);
/// Those inside the walls, the largest first.
std::vector<ArmyId> garrisonOf(const Campaign& campaign, PlaceId place);
/// All that are in an open battle.
QSet<ArmyId> fightingArmies(const Campaign& campaign);
/// Throws an Error that names the battle, if the army is in an open one.
void requireFree(const Campaign& campaign, ArmyId army);

/// "Besieging Karsk", "Marching to Harrow", "Halted between Karsk and Harrow".
QString describeWhereabouts(const Campaign& campaign, const Army& army);
/// "a and b"
QString namesOf(const Campaign& campaign, const std::vector<ArmyId>& armies);
/// `first`, and those armies, as the subjects of an entry.
std::vector<qint64> withArmies(std::vector<qint64> first, const std::vector<ArmyId>& armies);

} // namespace wt
