#include "core/campaign/war/tidy.h"

#include "core/base/error.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/meetings.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/players.h"
#include "core/campaign/war/relations.h"

namespace wt {
namespace {

template <class T>
bool isGone(const Campaign& campaign, Id<T> id)
{
    return id && !campaign.all<T>().find(id);
}

template <class T, class Predicate>
void removeIf(Table<T>& table, const Predicate& predicate)
{
    std::vector<Id<T>> doomed;
    for (const T& thing : table) {
        if (predicate(thing))
            doomed.push_back(thing.id);
    }
    for (const Id<T> id : doomed)
        table.remove(id);
}

void tidySieges(Draft& draft)
{
    for (const Siege& siege : Table(draft.sieges)) {
        const Place* place = draft.places.find(siege.place);
        std::vector<ArmyId> left = siege.besiegers;
        std::erase_if(left, [&](ArmyId id) {
            const Army* army = draft.armies.find(id);
            return !place || !army || army->place != siege.place || army->inside || soldiersOf(army->units) == 0 ||
                   !areEnemies(draft, army->faction, place->holder);
        });
        if (left.empty()) {
            draft.sieges.remove(siege.id);
            if (place)
                announce(draft, {"siege.lifted", {place->name}, draft.today() - siege.began},
                         withArmies(subjects(siege.place), siege.besiegers));
        } else if (left != siege.besiegers) {
            draft.sieges.edit(siege.id).besiegers = left;
        }
    }
}

void tidyDecisions(Draft& draft)
{
    for (Decision decision : Table(draft.decisions)) {
        bool holds = !isGone(draft, decision.army) && !isGone(draft, decision.leader);
        if (holds && isMeeting(decision.kind)) {
            const Encounter encounter = encounterOf(draft, decision.army);
            holds = encounter.kind && encounter.place == decision.place;
            decision.kind = encounter.kind.value_or(decision.kind);
            decision.battle = encounter.battle;
        } else if (holds && decision.place) {
            holds = siegeAt(draft, decision.place);
        }
        if (!holds || (decision.leader && draft.leaders[decision.leader].status == LeaderStatus::Dead))
            draft.decisions.remove(decision.id);
        else if (decision != draft.decisions[decision.id])
            draft.decisions.put(decision);
    }
}

void tidyPrisoners(Draft& draft)
{
    removeIf(draft.prisoners, [&](const Prisoners& held) {
        return held.fate == Fate::Held && held.leader &&
               (isGone(draft, held.leader) || draft.leaders[held.leader].status == LeaderStatus::Dead);
    });
    QSet<LeaderId> listed;
    for (const Prisoners& each : draft.prisoners) {
        if (each.fate != Fate::Held)
            continue;
        Prisoners held = each;
        if (const Leader* leader = draft.leaders.find(held.leader)) {
            listed.insert(leader->id);
            held.name = leader->name;
            held.faction = leader->faction;
            held.fate = leader->status == LeaderStatus::Captive ? Fate::Held : Fate::Freed;
            held.until = held.fate == Fate::Held ? 0 : draft.today();
        }
        const auto unlink = [&](auto& id) { id.value = isGone(draft, id) ? 0 : id.value; };
        unlink(held.faction);
        unlink(held.captor);
        unlink(held.place);
        if (held != each)
            draft.prisoners.edit(held.id) = held;
    }
    for (const Leader& leader : draft.leaders) {
        if (leader.status == LeaderStatus::Captive && !listed.contains(leader.id))
            draft.add(Prisoners{.name = leader.name,
                                .leader = leader.id,
                                .army = leader.army,
                                .faction = leader.faction,
                                .place = leader.place,
                                .since = draft.today()});
    }
}

void tidyFactions(Draft& draft)
{
    const auto isStale = [&](const Stance& stance) { return isGone(draft, stance.toward); };
    for (const Faction& faction : draft.factions) {
        if (std::ranges::any_of(faction.stances, isStale))
            std::erase_if(draft.factions.edit(faction.id).stances, isStale);
    }
    removeIf(draft.ledger, [&](const Payment& payment) { return isGone(draft, payment.faction); });
}

/// Nobody stays within the walls of an enemy.
void tidyGarrisons(Draft& draft)
{
    for (const Army& army : draft.armies) {
        if (army.inside && (!army.place || areEnemies(draft, army.faction, draft.places[army.place].holder)))
            draft.armies.edit(army.id).inside = false;
    }
}

void findAnotherWay(Draft& draft, const Roads& roads, ArmyId id, PlaceId destination)
{
    const Army army = draft.armies[id];
    try {
        const Way way = roads.find(draft, army, {{destination}, army.forced});
        follow(draft, id, way, army.forced);
        confide(draft, {"march.rerouted", {army.name, draft.nameOf(destination)}}, subjects(id, destination));
    } catch (const Error&) {
        follow(draft, id, {}, false);
        confide(draft, {"march.stranded", {army.name}}, subjects(id));
    }
}

} // namespace

void tidyDay(Draft& draft)
{
    tidySieges(draft);
    tidyDecisions(draft);
    updateSightings(draft);
}

void tidyWar(Draft& draft)
{
    tidyFactions(draft);
    tidyGarrisons(draft);
    tidyPrisoners(draft);
    tidyDay(draft);
}

void tidyMap(Draft& draft)
{
    removeIf(draft.routes, [&](const Route& route) { return isGone(draft, route.from) || isGone(draft, route.to); });
    const Roads roads(draft);
    std::vector<ArmyId> moved;
    for (const Army& was : Table(draft.armies)) {
        Army army = was;
        for (PlaceId* place : {&army.cameFrom, &army.lastSeen.place})
            *place = isGone(draft, *place) ? PlaceId() : *place;
        const bool losesRoute = army.leg && isGone(draft, army.leg->route);
        if (losesRoute) {
            const PlaceId nearer = nearestPlace(army);
            const PlaceId end = !isGone(draft, nearer)   ? nearer
                                : nearer == army.leg->to ? army.leg->from
                                                         : army.leg->to;
            standAt(army, isGone(draft, end) ? PlaceId() : end);
            army.forced = was.forced;
            moved.push_back(army.id);
        }
        if (army != was)
            draft.armies.put(army);
        if (!was.way.empty() && (losesRoute || roads.ahead(draft, army).size() != was.way.size()))
            findAnotherWay(draft, roads, army.id, was.way.back());
    }
    tidyWar(draft);
    for (const ArmyId army : moved)
        lookAround(draft, army);
}

} // namespace wt
