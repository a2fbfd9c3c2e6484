#include "core/campaign/map/marching.h"

#include "core/base/error.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/meetings.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/sieges.h"
#include "core/campaign/war/tidy.h"

#include <QCoreApplication>

namespace wt {
namespace {
struct Marching {
    Q_DECLARE_TR_FUNCTIONS(Marching)
};
} // namespace

void requireFreeToMarch(const Campaign& campaign, ArmyId army)
{
    requireFree(campaign, army);
    if (const Army& shut = campaign.armies[army]; isShutIn(campaign, shut))
        throw Error(Marching::tr("%1 is shut in %2. It must sally, be relieved or yield first.")
                        .arg(shut.name, campaign.nameOf(shut.place)));
}

void standAt(Army& army, PlaceId place)
{
    army.place = place;
    army.inside = false;
    army.leg.reset();
    army.way.clear();
    army.forced = false;
}

void follow(Draft& draft, ArmyId id, const Way& way, bool forced)
{
    Army& army = draft.armies.edit(id);
    if (army.leg && forced != army.forced) {
        const Route& route = draft.routes[army.leg->route];
        army.leg->days = Pace(draft, army, forced).daysFor(route.kind, route.days, draft.today());
    }
    army.way.clear();
    for (const Step& step : way)
        army.way.push_back(step.place);
    if (army.leg && !way.empty() && way.front().place != army.leg->to)
        army.leg = reversed(*army.leg);
    // It had not yet left the place that it turns back to.
    if (army.leg && !way.empty() && daysLeft(*army.leg) == 0) {
        army.place = army.leg->to;
        army.leg.reset();
        army.way.erase(army.way.begin());
    }
    army.forced = forced && !army.way.empty();
    army.inside = army.inside && army.way.empty();
}

void orderMarch(Draft& draft, ArmyId army, const MarchOrder& order)
{
    requireFreeToMarch(draft, army);
    const Way way = Roads(draft).find(draft, draft.armies[army], order);
    if (way.empty())
        return halt(draft, army);
    const PlaceId to = way.back().place;
    confide(draft,
            {order.forced ? "march.forced" : "march.ordered",
             {draft.nameOf(army), draft.nameOf(to)},
             way.back().arrives - draft.today()},
            subjects(army, to));
    leaveSiege(draft, army);
    follow(draft, army, way, order.forced);
}

void halt(Draft& draft, ArmyId army)
{
    if (draft.armies[army].way.empty())
        return;
    confide(draft, {"march.halted", {draft.nameOf(army)}}, subjects(army));
    follow(draft, army, {}, false);
}

void turnBack(Draft& draft, ArmyId id)
{
    const Army& army = draft.armies[id];
    const PlaceId back = army.leg ? army.leg->from : army.cameFrom;
    if (!back)
        throw Error(Marching::tr("%1 has not marched from anywhere, so it cannot turn back.").arg(army.name));
    if (!army.leg)
        return orderMarch(draft, id, {{back}, army.forced});
    requireFreeToMarch(draft, id);
    confide(draft, {"march.turned", {army.name, draft.nameOf(back)}}, subjects(id, back));
    follow(draft, id, {{back}}, army.forced);
}

void setForced(Draft& draft, ArmyId id, bool forced)
{
    const Army& army = draft.armies[id];
    if (army.forced == forced)
        return;
    if (army.way.empty())
        throw Error(Marching::tr("%1 is not marching. Order it somewhere first.").arg(army.name));
    confide(draft, {forced ? "march.hurried" : "march.eased", {army.name}}, subjects(id));
    follow(draft, id, Roads(draft).ahead(draft, army), forced);
}

void placeArmy(Draft& draft, ArmyId id, PlaceId place)
{
    if (const Army& army = draft.armies[id]; army.place == place && !army.leg)
        return halt(draft, id);
    // Two armies that fight off the map may still be given their ground.
    if (isOnMap(draft.armies[id]))
        requireFree(draft, id);
    draft.log({place ? "march.placed" : "march.unplaced", {draft.nameOf(id), place ? draft.places[place].name : ""}},
              subjects(id, place));
    leaveSiege(draft, id);
    Army& army = draft.armies.edit(id);
    standAt(army, place);
    army.cameFrom = {};
    // The GM who puts an army in its own besieged castle means it to defend the walls.
    army.inside = siegeAt(draft, place) && areFriends(draft, army.faction, draft.places[place].holder);
    tidyWar(draft);
    lookAround(draft, id);
}

void setInside(Draft& draft, ArmyId id, bool inside)
{
    const Army& army = draft.armies[id];
    if (army.inside == inside)
        return;
    requireFree(draft, id);
    if (!army.place)
        throw Error(Marching::tr("%1 must stand at a place to be its garrison.").arg(army.name));
    const Place& place = draft.places[army.place];
    if (inside && areEnemies(draft, army.faction, place.holder))
        throw Error(Marching::tr("%1 is held by an enemy of %2. Take it first.").arg(place.name, army.name));
    announce(draft, {inside ? "march.inside" : "march.outside", {army.name, place.name}}, subjects(id, place.id));
    leaveSiege(draft, id);
    standAt(draft.armies.edit(id), place.id);
    draft.armies.edit(id).inside = inside;
    tidyWar(draft);
    if (!inside)
        lookAround(draft, id);
}

std::vector<PlaceId> waysBack(const Campaign& campaign, const Army& army)
{
    const Roads roads(campaign);
    std::vector<PlaceId> ways = army.leg ? std::vector{army.leg->from, army.leg->to} : roads.neighbours(army.place);
    const auto prefer = [&](PlaceId place) {
        std::ranges::stable_partition(ways, [&](PlaceId p) { return p == place; });
    };
    const auto isSafe = [&](PlaceId place) {
        return !areEnemies(campaign, army.faction, campaign.places[place].holder);
    };
    prefer(army.leg ? army.leg->from : army.cameFrom);
    std::ranges::stable_partition(ways, isSafe);
    // On a route the enemy is in front, so the way back is the way that it came.
    if (army.leg)
        return ways;
    const Way home = roads.search({.starts = {{army.place}},
                                   .isGoal =
                                       [&](PlaceId place) {
                                           return place != army.place && !siegeAt(campaign, place) &&
                                                  areFriends(campaign, army.faction, campaign.places[place].holder);
                                       },
                                   .isOpen = [&](RouteId, PlaceId place) { return isSafe(place); }});
    if (home.size() > 1)
        prefer(home[1].place);
    return ways;
}

void fallBack(Draft& draft, ArmyId id, PlaceId to)
{
    const Army army = draft.armies[id];
    const QString name = draft.places[to].name;
    if (to == army.place) {
        announce(draft, {"march.inside", {army.name, name}}, subjects(id, to));
        leaveSiege(draft, id);
        standAt(draft.armies.edit(id), to);
        draft.armies.edit(id).inside = true;
        return;
    }
    const std::optional<Leg> leg =
        army.leg ? army.leg : Roads(draft).legBetween(army.place, to, Pace(draft, army, false), draft.today());
    if (!leg || (leg->from != to && leg->to != to))
        throw Error(Marching::tr("%1 cannot fall back to %2: it is more than one route away.").arg(army.name, name));
    announce(draft, {"march.fell-back", {army.name, name}}, subjects(id, to));
    leaveSiege(draft, id);
    Army& leaving = draft.armies.edit(id);
    leaving.place = {};
    leaving.leg = leg;
    follow(draft, id, {{to}}, false);
}

} // namespace wt
