#pragma once

#include "core/campaign/draft.h"

/// The GM's own edits of factions, armies, units, leaders and places. Each logs what it changed, or throws Error.
namespace wt {

// Each gets a name that is not yet taken, to be typed over.
FactionId addFaction(Draft& draft);
PlaceId addPlace(Draft& draft, FactionId holder);
/// It starts with one unit.
ArmyId addArmy(Draft& draft, FactionId faction, PlaceId place = {});
UnitId addUnit(Draft& draft, ArmyId army);
/// The first leader of an army takes command.
LeaderId addLeader(Draft& draft, FactionId faction, ArmyId army = {});

// These replace the thing that has the same id, with one entry for each field that differs.
void revise(Draft& draft, const Faction& faction);
/// Whole walls stay whole when they are built higher, and none stand higher than they were built.
void revise(Draft& draft, Place place);
/// Leaves its units alone. A new commander joins it, and its leaders follow it to another faction.
void revise(Draft& draft, const Army& army);
void revise(Draft& draft, const Unit& unit);
/// Whoever leaves an army, dies or is taken captive gives up its command.
void revise(Draft& draft, Leader leader);

void moveUnit(Draft& draft, UnitId unit, ArmyId to);
/// With no army, the leader stays behind where the old one stands.
void moveLeader(Draft& draft, LeaderId leader, ArmyId to);

/// Its armies, leaders and places stay, and belong to nobody.
void remove(Draft& draft, FactionId id);
/// Refused while an army stands there.
void remove(Draft& draft, PlaceId id);
/// Its leaders stay where it stood.
void remove(Draft& draft, ArmyId id);
void remove(Draft& draft, UnitId id);
void remove(Draft& draft, LeaderId id);

/// Null for a unit that is gone.
const Army* armyOf(const Campaign& campaign, UnitId unit);

/// The battles that a faction, army, leader or place has had a part in, the latest first.
std::vector<qint64> battlesOf(const Campaign& campaign, qint64 subject);

/// The ids of the things whose `link` is `id`: `idsWhere(campaign.places, &Place::holder, faction)`.
template <class T, class Linked>
std::vector<qint64> idsWhere(const Table<T>& table, Id<Linked> T::* link, Id<Linked> id)
{
    std::vector<qint64> ids;
    for (const T& thing : table) {
        if (thing.*link == id)
            ids.push_back(thing.id.value);
    }
    return ids;
}

/// Any thing by its id, units included. Null for what is gone.
template <class T>
const T* lookUp(const Campaign& campaign, Id<T> id)
{
    if constexpr (std::is_same_v<T, Unit>) {
        const Army* army = armyOf(campaign, id);
        return army ? &*std::ranges::find(army->units, id, &Unit::id) : nullptr;
    } else {
        return campaign.all<T>().find(id);
    }
}

/// `amend(draft, id, [](Place& place) { place.fort = 3; })`
template <class T, class Edit>
void amend(Draft& draft, Id<T> id, const Edit& edit)
{
    const T* found = lookUp(draft, id);
    if (!found)
        throwNoSuchThing(id.value);
    T thing = *found;
    edit(thing);
    revise(draft, thing);
}

} // namespace wt
