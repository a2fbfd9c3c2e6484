#include "core/campaign/war/movement.h"

#include "core/campaign/map/marching.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/meetings.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/players.h"
#include "core/campaign/war/relations.h"

#include <cmath>

namespace wt {
namespace {

constexpr double hair = 1e-6;

/// One army's day on a route, in shares of the route from its older end.
struct Stride {
    RouteId route;
    ArmyId army;
    FactionId faction;
    bool canFight = false;
    double start = 0;
    double end = 0;
    bool moves = false;
    bool met = false;
};

double fromOlderEnd(const Leg& leg, double along)
{
    return leg.from < leg.to ? along : 1 - along;
}

/// Those in a battle, or in a meeting that the GM has yet to answer.
QSet<ArmyId> heldArmies(const Campaign& campaign)
{
    QSet<ArmyId> held = fightingArmies(campaign);
    for (const Decision& decision : campaign.decisions) {
        if (!isMeeting(decision.kind))
            continue;
        const Encounter encounter = encounterOf(campaign, decision.army);
        for (const std::vector<ArmyId>& side : {encounter.friends, encounter.foes})
            held.unite({side.begin(), side.end()});
    }
    return held;
}

void setOut(Draft& draft, const Roads& roads, ArmyId id)
{
    Army& army = draft.armies.edit(id);
    army.leg = roads.legBetween(army.place, army.way.front(), Pace(draft, army, army.forced), draft.today() - 1);
    if (army.leg)
        army.place = {};
    else
        standAt(army, army.place);
}

/// The share of the day at which one passes the other. Those that start together, or end at one place, do not.
std::optional<double> crossing(const Stride& one, const Stride& other)
{
    const double before = one.start - other.start;
    const double after = one.end - other.end;
    if (std::abs(before) < hair || (std::abs(after) >= hair && (before < 0) == (after < 0)))
        return std::nullopt;
    const double when = std::min(1.0, before / (before - after));
    const double where = std::lerp(one.start, one.end, when);
    const bool bothArrive = one.moves && other.moves && (where < hair || where > 1 - hair);
    return bothArrive ? std::nullopt : std::optional(when);
}

/// Stops the enemies on one route where they meet, the earliest first.
void stopAtEnemies(const Campaign& campaign, std::span<Stride> strides)
{
    for (;;) {
        double earliest = 2;
        std::array<Stride*, 2> pair{};
        for (Stride& one : strides) {
            for (Stride& other : strides.subspan(&one - strides.data() + 1)) {
                if (!one.canFight || !other.canFight || !areEnemies(campaign, one.faction, other.faction))
                    continue;
                if (const std::optional<double> when = crossing(one, other); when && *when < earliest) {
                    earliest = *when;
                    pair = {&one, &other};
                }
            }
        }
        if (!pair[0])
            return;
        const double where = std::lerp(pair[0]->start, pair[0]->end, earliest);
        for (Stride* stride : pair) {
            stride->met = stride->met || stride->moves;
            stride->start = stride->end = where;
        }
    }
}

std::vector<Stride> planStrides(Draft& draft, const Roads& roads)
{
    const QSet<ArmyId> held = heldArmies(draft);
    std::vector<Stride> strides;
    for (const Army& each : draft.armies) {
        const ArmyId id = each.id;
        const bool marches = !each.way.empty() && !held.contains(id);
        const bool setsOut = marches && !each.leg;
        if (setsOut)
            setOut(draft, roads, id);
        const Army& army = setsOut ? draft.armies[id] : each;
        if (!army.leg)
            continue;
        const Leg& leg = *army.leg;
        const double along = !marches ? leg.along : daysLeft(leg) <= 1 ? 1 : leg.along + 1.0 / leg.days;
        strides.push_back({leg.route, id, army.faction, soldiersOf(army.units) > 0, fromOlderEnd(leg, leg.along),
                           fromOlderEnd(leg, along), marches});
    }
    std::ranges::stable_sort(strides, {}, &Stride::route);
    for (auto first = strides.begin(); first != strides.end();) {
        const auto last =
            std::find_if(first, strides.end(), [&](const Stride& next) { return next.route != first->route; });
        stopAtEnemies(draft, {first, last});
        first = last;
    }
    return strides;
}

/// Returns whether it has come to a place.
bool take(Draft& draft, const Stride& stride)
{
    Army& army = draft.armies.edit(stride.army);
    army.leg->along = std::clamp(fromOlderEnd(*army.leg, stride.end), 0.0, 1.0);
    if (army.forced && draft.routes[stride.route].kind != RouteKind::Sea)
        army.lastForced = draft.today();
    if (stride.met || army.leg->along < 1 - hair)
        return false;
    army.cameFrom = army.leg->from;
    army.place = army.leg->to;
    army.leg.reset();
    army.way.erase(army.way.begin());
    army.forced = army.forced && !army.way.empty();
    return true;
}

} // namespace

bool moveArmies(Draft& draft, const Roads& roads)
{
    std::vector<ArmyId> arrived;
    std::vector<ArmyId> stopped;
    for (const Stride& stride : planStrides(draft, roads)) {
        if (stride.moves && take(draft, stride))
            arrived.push_back(stride.army);
        else if (stride.met)
            stopped.push_back(stride.army);
    }
    // Before any entry is written, so that none tells of an army that has gone out of sight.
    updateSightings(draft);
    QHash<PlaceId, int> crowd;
    for (const Army& army : draft.armies) {
        if (army.place)
            ++crowd[army.place];
    }
    bool anyDone = false;
    for (const ArmyId id : arrived) {
        const Army& army = draft.armies[id];
        const Place& place = draft.places[army.place];
        if (army.way.empty()) {
            anyDone = true;
            announce(draft, {"march.arrived", {army.name, place.name}}, subjects(id, place.id));
        }
        if (crowd.value(place.id) > 1 || areEnemies(draft, army.faction, place.holder))
            stopped.push_back(id);
    }
    for (const ArmyId id : stopped)
        lookAround(draft, id);
    return anyDone;
}

} // namespace wt
