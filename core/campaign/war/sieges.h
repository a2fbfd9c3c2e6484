#pragma once

#include "core/campaign/draft.h"
#include "core/campaign/map/roads.h"

/// A siege and its orders. An assault or a sally is a battle: see core/systems/engagements.h.
namespace wt {

/// The army invests the hostile place where it stands, or joins the siege of it, with the friends that came with it.
/// The holder's friends in the field go behind the walls.
SiegeId laySiege(Draft& draft, ArmyId army);
void liftSiege(Draft& draft, SiegeId siege);
/// Does nothing for an army that keeps up no siege. The last to leave lifts it.
void leaveSiege(Draft& draft, ArmyId army);

// Standing orders, rolled each week. Not to bombard is to blockade.
void setBombarding(Draft& draft, SiegeId siege, bool bombarding);
void setRepairing(Draft& draft, SiegeId siege, bool repairing);
/// It takes a day, and a test at Ob = `strength`. 0 calls the work off.
void buildLines(Draft& draft, SiegeId siege, int strength);
/// The GM's own edit.
void setLines(Draft& draft, SiegeId siege, int strength);
void parleyAtSiege(Draft& draft, SiegeId siege, const QString& terms);

/// Gives a place to a faction. That ends its siege, and frees the new holder's friends who were held there.
void takePlace(Draft& draft, PlaceId place, FactionId faction, const std::vector<ArmyId>& by);

/// An army that is marching to a siege.
struct Approach {
    ArmyId army;
    Day arrives = 0;
    bool isRelief = false;
};

/// The first to arrive comes first.
std::vector<Approach> approachesTo(const Campaign& campaign, const Roads& roads, const Siege& siege);
/// The open battle at its place, if any.
const Battle* battleAt(const Campaign& campaign, PlaceId place);

/// A day of every siege: stores and hunger, and each week disease and the standing orders.
void pressSieges(Draft& draft);
void settleSiegeTest(Draft& draft, SiegeId siege, const Decision& test, bool passed);

} // namespace wt
