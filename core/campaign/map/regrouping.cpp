#include "core/campaign/map/regrouping.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/roster.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/supply.h"
#include "core/campaign/war/tidy.h"

#include <QCoreApplication>

#include <cmath>

namespace wt {
namespace {

struct Regrouping {
    Q_DECLARE_TR_FUNCTIONS(Regrouping)
};

/// Why two armies cannot trade troops, or nothing.
QString obstacle(const Campaign& campaign, const Army& one, const Army& other)
{
    if (one.id == other.id)
        return Regrouping::tr("Choose another army than %1 itself.").arg(one.name);
    if (!standTogether(one, other) && (isOnMap(one) || isOnMap(other)))
        return Regrouping::tr("%1 and %2 do not stand together. March one to the other first.")
            .arg(one.name, other.name);
    if (areEnemies(campaign, one.faction, other.faction))
        return Regrouping::tr("%1 and %2 are enemies.").arg(one.name, other.name);
    if (isShutIn(campaign, one) != isShutIn(campaign, other))
        return Regrouping::tr("A siege lies between %1 and %2.").arg(one.name, other.name);
    return {};
}

void requirePartners(const Campaign& campaign, ArmyId one, ArmyId other)
{
    requireFree(campaign, one);
    requireFree(campaign, other);
    if (const QString why = obstacle(campaign, campaign.armies[one], campaign.armies[other]); !why.isEmpty())
        throw Error(why);
}

Unit detach(Draft& draft, ArmyId from, const Draught& troops)
{
    std::vector<Unit>& units = draft.armies.edit(from).units;
    const auto unit = std::ranges::find(units, troops.unit, &Unit::id);
    if (unit == units.end())
        throwNoSuchThing(troops.unit.value);
    if (troops.soldiers < 0 || troops.soldiers > unit->soldiers)
        throw Error(Regrouping::tr("%1 can give from 0 to %2 soldiers.").arg(unit->name, number(unit->soldiers)));
    Unit part = *unit;
    if (troops.soldiers == unit->soldiers) {
        units.erase(unit);
        return part;
    }
    part.id = draft.newId<Unit>();
    part.size = 0;
    part.soldiers = troops.soldiers;
    part.wounded = static_cast<int>(qint64{unit->wounded} * troops.soldiers / unit->soldiers);
    part.mending = takeWounded(*unit, part.wounded);
    unit->soldiers -= troops.soldiers;
    return part;
}

/// The newcomers bring their own rations, hunger and weariness.
void receive(Draft& draft, ArmyId to, const Unit& unit, const Army& from)
{
    Army& army = draft.armies.edit(to);
    if (const qint64 mouths = mouthsOf(unit); mouths > 0) {
        const double share = static_cast<double>(mouths) / static_cast<double>(mouths + mouthsOf(army.units));
        carry(draft, army, std::lerp(suppliesOf(draft, army), suppliesOf(draft, from), share));
        army.hungryDays = static_cast<int>(std::lround(std::lerp(army.hungryDays, from.hungryDays, share)));
        army.lastForced = std::max(army.lastForced, from.lastForced);
    }
    enrol(army, unit);
}

void transfer(Draft& draft, LeaderId leader, ArmyId to)
{
    if (const ArmyId from = draft.leaders[leader].army; from && draft.armies[from].commander == leader)
        draft.armies.edit(from).commander = {};
    Leader& moved = draft.leaders.edit(leader);
    moved.army = to;
    moved.place = {};
    if (!draft.armies[to].commander && moved.status == LeaderStatus::Active)
        draft.armies.edit(to).commander = leader;
}

QString freeName(const Campaign& campaign, const QString& name)
{
    return unusedName(name,
                      [&](const QString& each) { return std::ranges::count(campaign.armies, each, &Army::name) > 0; });
}

} // namespace

ArmyId splitArmy(Draft& draft, ArmyId army, const SplitPlan& plan)
{
    requireFree(draft, army);
    const Army old = draft.armies[army];
    Army part{.name = plan.name.trimmed(),
              .faction = old.faction,
              .place = old.place,
              .inside = old.inside,
              .leg = old.leg,
              .cameFrom = old.cameFrom,
              .daysAfield = old.daysAfield};
    if (part.name.isEmpty())
        part.name = freeName(draft, Regrouping::tr("Detachment of %1").arg(old.name));
    const ArmyId id = draft.add(part);
    for (const Draught& troops : plan.troops) {
        if (troops.soldiers != 0)
            receive(draft, id, detach(draft, army, troops), old);
    }
    if (soldiersOf(draft.armies[id].units) == 0 || soldiersOf(draft.armies[army].units) == 0)
        throw Error(Regrouping::tr("Both armies need soldiers. Take some of %1, and leave some.").arg(old.name));
    for (const LeaderId leader : plan.leaders) {
        if (draft.leaders[leader].army != army)
            throw Error(Regrouping::tr("%1 is not with %2.").arg(draft.nameOf(leader), old.name));
        transfer(draft, leader, id);
    }
    if (const Siege* siege = siegeBy(draft, old))
        draft.sieges.edit(siege->id).besiegers.push_back(id);
    tidyWar(draft);
    confide(draft, {"army.split", {old.name, part.name}, static_cast<int>(soldiersOf(draft.armies[id].units))},
            subjects(army, id));
    return id;
}

ArmyId leaveGarrison(Draft& draft, ArmyId army, SplitPlan plan)
{
    if (plan.name.trimmed().isEmpty())
        plan.name = freeName(draft, Regrouping::tr("Garrison of %1").arg(draft.nameOf(draft.armies[army].place)));
    if (!draft.armies[army].place)
        setInside(draft, army, true);
    const ArmyId garrison = splitArmy(draft, army, plan);
    setInside(draft, garrison, true);
    return garrison;
}

void mergeArmies(Draft& draft, ArmyId army, ArmyId into)
{
    requirePartners(draft, army, into);
    const Army old = draft.armies[army];
    confide(draft, {"army.merged", {old.name, draft.nameOf(into)}}, subjects(army, into));
    for (const Unit& unit : old.units)
        receive(draft, into, unit, old);
    for (const Leader* leader : leadersOf(draft, army))
        transfer(draft, leader->id, into);
    if (const Siege* siege = siegeBy(draft, old);
        siege && !siegeBy(draft, draft.armies[into]) && draft.armies[into].way.empty())
        std::ranges::replace(draft.sieges.edit(siege->id).besiegers, army, into);
    std::vector<ArmyId>& merged = draft.armies.edit(into).merged;
    merged.push_back(army);
    merged.insert(merged.end(), old.merged.begin(), old.merged.end());
    for (const Decision& decision : draft.decisions) {
        if (decision.army == army)
            draft.decisions.edit(decision.id).army = into;
    }
    draft.armies.remove(army);
    tidyWar(draft);
}

void handOver(Draft& draft, const Draught& troops, ArmyId to)
{
    const Army* owner = armyOf(draft, troops.unit);
    if (!owner)
        throwNoSuchThing(troops.unit.value);
    const Army from = *owner;
    requirePartners(draft, from.id, to);
    const Unit unit = detach(draft, from.id, troops);
    if (mouthsOf(unit) == 0 && unit.id != troops.unit)
        return;
    receive(draft, to, unit, from);
    confide(draft, {"army.handed-over", {from.name, draft.nameOf(to), unit.name}, unit.soldiers}, subjects(from.id, to))
        .subjects.push_back(troops.unit.value);
}

void handOver(Draft& draft, LeaderId id, ArmyId to)
{
    const Leader& leader = draft.leaders[id];
    if (leader.status != LeaderStatus::Active)
        throw Error(Regrouping::tr("%1 is captive or dead, and cannot join an army.").arg(leader.name));
    if (leader.army)
        requirePartners(draft, leader.army, to);
    confide(draft, {"leader.army", {leader.name, draft.armies[to].name}}, subjects(to, id, leader.army));
    transfer(draft, id, to);
}

std::vector<ArmyId> partnersOf(const Campaign& campaign, ArmyId army)
{
    std::vector<ArmyId> partners;
    const QSet<ArmyId> fighting = fightingArmies(campaign);
    for (const Army* other : armiesWith(campaign, campaign.armies[army])) {
        if (!fighting.contains(army) && !fighting.contains(other->id) &&
            obstacle(campaign, campaign.armies[army], *other).isEmpty())
            partners.push_back(other->id);
    }
    return partners;
}

} // namespace wt
