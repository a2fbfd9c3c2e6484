#include "core/systems/battles.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/heraldry.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/tidy.h"
#include "core/systems/systems.h"

#include <QCoreApplication>
#include <QSet>

namespace wt {
namespace {

struct Battles {
    Q_DECLARE_TR_FUNCTIONS(Battles)
};

/// A name is enough to start: an army with nobody to lead it is given a commander.
void enlist(Draft& draft, ArmyId id)
{
    requireFree(draft, id);
    const Army& army = draft.armies[id];
    if (soldiersOf(army.units) == 0)
        throw Error(Battles::tr("%1 has no soldiers fit to fight. Give it a unit first.").arg(army.name));
    const auto canLead = [](const Leader* leader) { return leader->status == LeaderStatus::Active; };
    if (std::ranges::none_of(leadersOf(draft, id), canLead)) {
        const LeaderId commander =
            draft.add(Leader{.name = Battles::tr("%1 commander").arg(army.name), .faction = army.faction, .army = id});
        draft.armies.edit(id).commander = commander;
    }
}

/// Notes who is there now, so that the battle stays in their past wherever they go next.
void callRoll(Draft& draft, BattleId id)
{
    Battle& battle = draft.battles.edit(id);
    const auto note = [&](auto who) {
        if (who && std::ranges::count(battle.present, who.value) == 0)
            battle.present.push_back(who.value);
    };
    for (const BattleSide& side : battle.sides) {
        for (const ArmyId army : side.armies) {
            note(draft.armies[army].faction);
            for (const Leader* leader : leadersOf(draft, army)) {
                if (leader->status == LeaderStatus::Active)
                    note(leader->id);
            }
        }
    }
}

std::array<BattleSide, 2> sidesOf(const Campaign& campaign, const BattlePlan& plan)
{
    std::array<BattleSide, 2> sides;
    const auto leading = [&](int side) -> const Army& { return campaign.armies[plan.armies[side].front()]; };
    const bool civilWar = leading(0).faction == leading(1).faction;
    for (const int side : {0, 1}) {
        const Faction* faction = campaign.factions.find(leading(side).faction);
        sides[side] = {faction && !civilWar ? faction->name : leading(side).name,
                       faction ? faction->colour : factionColours()[side], plan.armies[side]};
    }
    if (sides[0].colour == sides[1].colour)
        sides[1].colour = factionColours()[sides[0].colour == factionColours()[1] ? 0 : 1];
    sides[1].name = unusedName(sides[1].name, [&](const QString& name) { return name == sides[0].name; });
    return sides;
}

QString nameFor(const Campaign& campaign, const Battle& battle)
{
    QString name = Battles::tr("%1 against %2").arg(battle.sides[0].name, battle.sides[1].name);
    if (battle.place)
        name = (battle.wallsHeldBy ? Battles::tr("The storming of %1") : Battles::tr("The battle of %1"))
                   .arg(campaign.nameOf(battle.place));
    return unusedName(name,
                      [&](const QString& n) { return std::ranges::count(campaign.battles, n, &Battle::name) > 0; });
}

} // namespace

BattleId startBattle(Draft& draft, const BattlePlan& plan)
{
    QSet<ArmyId> chosen;
    for (const std::vector<ArmyId>& armies : plan.armies) {
        if (armies.empty())
            throw Error(Battles::tr("Each side needs an army."));
        for (const ArmyId army : armies) {
            if (chosen.contains(army))
                throw Error(Battles::tr("%1 cannot fight itself.").arg(draft.nameOf(army)));
            chosen.insert(army);
            enlist(draft, army);
        }
    }
    const System& system = systemOf(plan.system);
    Battle battle{.system = system.id(),
                  .day = draft.today(),
                  .place = plan.place,
                  .wallsHeldBy = plan.place ? plan.wallsHeldBy : std::nullopt,
                  .sides = sidesOf(draft, plan)};
    battle.name = plan.name.isEmpty() ? nameFor(draft, battle) : plan.name;
    const BattleId id = draft.add(battle);
    draft.tell({"battle.begun", {battle.name, battle.sides[0].name, battle.sides[1].name}},
               subjectsOf(draft.battles[id]));
    callRoll(draft, id);
    system.begin(draft, id);
    return id;
}

BattleId startQuickBattle(Draft& draft, const QString& system, const std::array<QuickSide, 2>& sides)
{
    BattlePlan plan{.system = system};
    for (const int i : {0, 1}) {
        const QuickSide& side = sides[i];
        if (side.name.isEmpty() || side.soldiers < 1 || side.soldiers > mostSoldiers)
            throw Error(Battles::tr("Each side needs a name, and from 1 to %1 soldiers.").arg(number(mostSoldiers)));
        const auto known = std::ranges::find(draft.factions, side.name, &Faction::name);
        const FactionId faction = known != draft.factions.end() ? known->id : draft.add(newFaction(draft, side.name));
        const auto isTaken = [&](const QString& name) {
            return std::ranges::count(draft.armies, name, &Army::name) > 0;
        };
        const Unit troops{.id = draft.newId<Unit>(), .name = Battles::tr("Troops"), .soldiers = side.soldiers};
        plan.armies[i] = {
            draft.add(Army{.name = unusedName(side.name, isTaken), .faction = faction, .units = {troops}})};
    }
    return startBattle(draft, plan);
}

void joinBattle(Draft& draft, BattleId battle, ArmyId army, int side)
{
    enlist(draft, army);
    const Battle& joined = draft.battles[battle];
    draft.tell({"battle.joined", {draft.nameOf(army), joined.sides.at(side).name, joined.name}},
               subjects(battle, army));
    systemOf(joined.system).join(draft, battle, army, side);
}

void closeBattle(Draft& draft, BattleId battle)
{
    Battle& closed = draft.battles.edit(battle);
    if (closed.stage != Stage::Decided)
        throw Error(Battles::tr("“%1” has not been decided yet.").arg(closed.name));
    closed.stage = Stage::Closed;
    draft.label = {"battle.closed", {closed.name}};
    draft.tell(closed.winner ? Phrase{"battle.won", {closed.name, closed.sides[*closed.winner].name}}
                             : Phrase{"battle.drawn", {closed.name}},
               subjectsOf(closed));
}

void reopenBattle(Draft& draft, BattleId battle)
{
    const Battle& past = draft.battles[battle];
    for (const BattleSide& side : past.sides) {
        for (const ArmyId army : side.armies) {
            if (!draft.armies.find(army))
                throw Error(Battles::tr("“%1” cannot be reopened: one of its armies no longer exists.").arg(past.name));
            requireFree(draft, army);
        }
    }
    if (past.place && !draft.places.find(past.place))
        throw Error(Battles::tr("“%1” cannot be reopened: its place no longer exists.").arg(past.name));
    draft.log({"battle.reopened", {past.name}}, subjectsOf(past));
    draft.battles.edit(battle).stage = Stage::Decided;
}

void removeBattle(Draft& draft, BattleId battle)
{
    draft.log({"battle.removed", {draft.nameOf(battle)}}, subjectsOf(draft.battles[battle]));
    draft.battles.remove(battle);
    draft.setRecord(battle, {});
}

void updateOpenBattles(Draft& draft, const Campaign& before)
{
    tidyWar(draft);
    QSet<qint64> changed;
    const auto note = [&](auto id, const auto*) { changed.insert(id.value); };
    draft.armies.forEachChangeSince(before.armies, note);
    draft.places.forEachChangeSince(before.places, note);
    draft.leaders.forEachChangeSince(before.leaders, [&](LeaderId id, const Leader* now) {
        for (const Leader* leader : {now, before.leaders.find(id)})
            changed.insert(leader ? leader->army.value : 0);
    });
    const auto isAffected = [&](const Battle& battle) {
        return draft.records.contains(battle.id) ||
               std::ranges::any_of(subjectsOf(battle), [&](qint64 id) { return changed.contains(id); });
    };
    std::vector<BattleId> affected;
    for (const Battle& battle : draft.battles) {
        if (battle.stage < Stage::Decided && isAffected(battle))
            affected.push_back(battle.id);
    }
    for (const BattleId battle : affected) {
        callRoll(draft, battle);
        systemOf(draft.battles[battle].system).follow(draft, battle);
    }
}

std::vector<qint64> subjectsOf(const Battle& battle)
{
    std::vector<qint64> ids = subjects(battle.id, battle.place);
    for (const BattleSide& side : battle.sides) {
        for (const ArmyId army : side.armies)
            ids.push_back(army.value);
    }
    return ids;
}

} // namespace wt
