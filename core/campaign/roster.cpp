#include "core/campaign/roster.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/heraldry.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/roster_guards.h"
#include "core/campaign/war/tidy.h"

#include <QCoreApplication>
#include <QSet>

namespace wt {
namespace {

struct Roster {
    Q_DECLARE_TR_FUNCTIONS(Roster)
};

constexpr int soldiersOfNewUnit = 100;

template <class Things>
QString freshName(const Things& things, const QString& name)
{
    QSet<QString> taken;
    for (const auto& thing : things)
        taken.insert(thing.name);
    return unusedName(name, [&](const QString& each) { return taken.contains(each); });
}

template <class T>
Id<T> enrol(Draft& draft, const T& thing, const char* kind, FactionId faction)
{
    const Id<T> id = draft.add(thing);
    draft.log({kind, {thing.name}}, subjects(id, faction));
    return id;
}

Unit newUnit(Draft& draft, const std::vector<Unit>& beside)
{
    return {.id = draft.newId<Unit>(), .name = freshName(beside, Roster::tr("Troops")), .soldiers = soldiersOfNewUnit};
}

/// Calls `edit` on each thing whose `link` is `id`.
template <class T, class Linked, class Edit>
void editEach(Table<T>& table, Id<Linked> T::* link, Id<Linked> id, const Edit& edit)
{
    for (const qint64 each : idsWhere(table, link, id))
        edit(table.edit({each}));
}

template <class T, class Linked>
void unlink(Table<T>& table, Id<Linked> T::* link, Id<Linked> id)
{
    editEach(table, link, id, [&](T& thing) { thing.*link = {}; });
}

void requireClear(const Campaign& campaign, PlaceId place)
{
    for (const Army& army : campaign.armies) {
        if (army.place == place)
            throw Error(
                Roster::tr("%1 stands at %2. Move it somewhere else first.").arg(army.name, campaign.nameOf(place)));
        if (std::ranges::count(army.way, place) > 0 || (army.leg && (army.leg->from == place || army.leg->to == place)))
            throw Error(Roster::tr("The march of %1 touches %2. Move it somewhere else first.")
                            .arg(army.name, campaign.nameOf(place)));
    }
}

template <class T>
void strike(Draft& draft, Id<T> id)
{
    draft.log({"roster.removed", {draft.all<T>()[id].name}}, subjects(id));
    draft.all<T>().remove(id);
}

std::pair<ArmyId, Unit> detach(Draft& draft, UnitId id)
{
    const Army* army = armyOf(draft, id);
    if (!army)
        throwNoSuchThing(id.value);
    std::pair detached{army->id, *lookUp(draft, id)};
    requireSpare(draft, *army, detached.second);
    std::erase(draft.armies.edit(army->id).units, detached.second);
    return detached;
}

} // namespace

FactionId addFaction(Draft& draft)
{
    return enrol(draft, newFaction(draft, freshName(draft.factions, Roster::tr("New faction"))), "faction.added", {});
}

PlaceId addPlace(Draft& draft, FactionId holder)
{
    return enrol(draft, Place{.name = freshName(draft.places, Roster::tr("New place")), .holder = holder},
                 "place.added", holder);
}

ArmyId addArmy(Draft& draft, FactionId faction, PlaceId place)
{
    const Army army{.name = freshName(draft.armies, Roster::tr("New army")),
                    .faction = faction,
                    .units = {newUnit(draft, {})},
                    .place = place};
    return enrol(draft, army, "army.added", faction);
}

UnitId addUnit(Draft& draft, ArmyId army)
{
    const Unit unit = newUnit(draft, draft.armies[army].units);
    draft.armies.edit(army).units.push_back(unit);
    draft.log({"unit.added", {unit.name, draft.nameOf(army)}}, subjects(unit.id, army));
    return unit.id;
}

LeaderId addLeader(Draft& draft, FactionId faction, ArmyId army)
{
    const Leader leader{.name = freshName(draft.leaders, Roster::tr("New leader")), .faction = faction, .army = army};
    const LeaderId id = enrol(draft, leader, "leader.added", faction);
    if (army && !draft.armies[army].commander)
        draft.armies.edit(army).commander = id;
    return id;
}

void moveUnit(Draft& draft, UnitId unit, ArmyId to)
{
    if (armyOf(draft, unit) == &draft.armies[to])
        return;
    const auto [from, moved] = detach(draft, unit);
    draft.armies.edit(to).units.push_back(moved);
    draft.log({"unit.moved", {moved.name, draft.nameOf(to), draft.nameOf(from)}}, subjects(unit, from, to));
}

void moveLeader(Draft& draft, LeaderId leader, ArmyId to)
{
    const Army* from = draft.armies.find(draft.leaders[leader].army);
    amend(draft, leader, [&](Leader& moved) {
        moved.army = to;
        moved.place = from ? nearestPlace(*from) : moved.place;
    });
}

void remove(Draft& draft, FactionId id)
{
    strike(draft, id);
    unlink(draft.places, &Place::holder, id);
    unlink(draft.armies, &Army::faction, id);
    unlink(draft.leaders, &Leader::faction, id);
    tidyWar(draft);
}

void remove(Draft& draft, PlaceId id)
{
    requireSpare(draft, id);
    requireClear(draft, id);
    strike(draft, id);
    unlink(draft.leaders, &Leader::place, id);
    tidyMap(draft);
}

void remove(Draft& draft, ArmyId id)
{
    requireSpare(draft, id);
    editEach(draft.leaders, &Leader::army, id, [&](Leader& leader) {
        leader.army = {};
        leader.place = nearestPlace(draft.armies[id]);
    });
    strike(draft, id);
    tidyWar(draft);
}

void remove(Draft& draft, UnitId id)
{
    const auto [army, unit] = detach(draft, id);
    draft.log({"unit.removed", {unit.name, draft.nameOf(army)}}, subjects(id, army));
}

void remove(Draft& draft, LeaderId id)
{
    requireSpare(draft, draft.leaders[id]);
    strike(draft, id);
    unlink(draft.armies, &Army::commander, id);
    tidyWar(draft);
}

std::vector<qint64> battlesOf(const Campaign& campaign, qint64 subject)
{
    const Army* army = campaign.armies.find({subject});
    const auto isPartOfIt = [&](ArmyId id) {
        return id.value == subject || (army && std::ranges::count(army->merged, id) > 0);
    };
    const auto holdsIt = [&](const BattleSide& side) { return std::ranges::any_of(side.armies, isPartOfIt); };
    std::vector<qint64> ids;
    for (const Battle& battle : campaign.battles) {
        if (battle.place.value == subject || std::ranges::count(battle.present, subject) > 0 ||
            std::ranges::any_of(battle.sides, holdsIt))
            ids.push_back(battle.id.value);
    }
    std::ranges::reverse(ids);
    return ids;
}

const Army* armyOf(const Campaign& campaign, UnitId unit)
{
    for (const Army& army : campaign.armies) {
        if (std::ranges::find(army.units, unit, &Unit::id) != army.units.end())
            return &army;
    }
    return nullptr;
}

} // namespace wt
