#include "core/systems/battles.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/aftermath/applied.h"
#include "core/campaign/heraldry.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/players.h"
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
        // Not named after the army, which may be hidden from players who know of every leader.
        const QString title =
            army.faction ? Battles::tr("%1 commander").arg(draft.nameOf(army.faction)) : Battles::tr("Commander");
        const auto isTaken = [&](const QString& name) {
            return std::ranges::count(draft.leaders, name, &Leader::name) > 0;
        };
        const LeaderId commander =
            draft.add(Leader{.name = unusedName(title, isTaken), .faction = army.faction, .army = id});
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
            battle.playersKnow = battle.playersKnow || isPlayers(draft, draft.armies[army].faction);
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
    if (!battle.place)
        return Battles::tr("%1 against %2").arg(battle.sides[0].name, battle.sides[1].name);
    return (battle.wallsHeldBy ? Battles::tr("The storming of %1") : Battles::tr("The battle of %1"))
        .arg(campaign.nameOf(battle.place));
}

Battle battleFor(const Campaign& campaign, const BattlePlan& plan)
{
    if (plan.armies[0].empty() || plan.armies[1].empty())
        throw Error(Battles::tr("Each side needs an army."));
    Battle battle{.day = campaign.today(),
                  .place = plan.place,
                  .wallsHeldBy = plan.place ? plan.wallsHeldBy : std::nullopt,
                  .sides = sidesOf(campaign, plan),
                  .volleyDays = plan.volleyDays};
    battle.name = unusedName(plan.name.isEmpty() ? nameFor(campaign, battle) : plan.name, [&](const QString& n) {
        return std::ranges::count(campaign.battles, n, &Battle::name) > 0;
    });
    for (const int side : {0, 1}) {
        const Siege* siege = siegeBy(campaign, campaign.armies[plan.armies[side].front()]);
        if (siege && siege->place == plan.place && siege->lines > 0 && battle.wallsHeldBy != side)
            battle.linesHeldBy = side;
    }
    return battle;
}

int sideOf(const Campaign& campaign, BattleId battle, ArmyId army)
{
    for (const int side : {0, 1}) {
        if (std::ranges::count(campaign.battles[battle].sides[side].armies, army) > 0)
            return side;
    }
    throw Error(Battles::tr("%1 is not in “%2”.").arg(campaign.nameOf(army), campaign.nameOf(battle)));
}

double lostBy(const Draft& draft, BattleId battle, int side)
{
    return systemOf(draft.battles[battle].system).verdict(draft.record(battle)).lost.at(side);
}

void requireUndecided(const Battle& battle)
{
    if (battle.stage >= Stage::Decided)
        throw Error(Battles::tr("“%1” is over.").arg(battle.name));
}

void enter(Draft& draft, BattleId battle, ArmyId army, int side)
{
    requireUndecided(draft.battles[battle]);
    if (draft.battles[battle].standsAlone())
        throw Error(
            Battles::tr("“%1” came from a file, so no army of this campaign can join it.").arg(draft.nameOf(battle)));
    enlist(draft, army);
    systemOf(draft.battles[battle].system).join(draft, battle, army, side);
    if (draft.battles[battle].stage != Stage::Muster)
        draft.battles.edit(battle).stints.push_back({army, side, lostBy(draft, battle, side)});
    callRoll(draft, battle);
    tidyWar(draft);
}

void depart(Draft& draft, BattleId id, ArmyId army)
{
    const int side = sideOf(draft, id, army);
    Battle& battle = draft.battles.edit(id);
    requireUndecided(battle);
    if (battle.sides[side].armies.size() == 1)
        throw Error(Battles::tr("%1 is all that is left of its side. End the battle instead.").arg(draft.nameOf(army)));
    if (battle.stage != Stage::Muster) {
        auto stint = std::ranges::find_if(battle.stints,
                                          [&](const Stint& each) { return each.army == army && !each.lostAfter; });
        if (stint == battle.stints.end())
            stint = battle.stints.insert(stint, {army, side});
        stint->lostAfter = lostBy(draft, id, side);
    }
    systemOf(battle.system).leave(draft, id, army);
}

/// A retake may have undone an army's coming or going.
void squareStints(Draft& draft, BattleId id)
{
    Battle& battle = draft.battles.edit(id);
    const auto isThere = [&](const Stint& stint) {
        return std::ranges::count(battle.sides[stint.side].armies, stint.army) > 0;
    };
    std::erase_if(battle.stints, [&](const Stint& stint) {
        return battle.stage == Stage::Muster || (!stint.lostAfter && !isThere(stint));
    });
    QSet<ArmyId> seen;
    for (Stint& stint : battle.stints | std::views::reverse) {
        if (isThere(stint) && !seen.contains(stint.army)) {
            const auto holdsIt = [&](const Battle& other) {
                const auto isOn = [&](const BattleSide& side) {
                    return std::ranges::count(side.armies, stint.army) > 0;
                };
                return other.id != id && other.isOpen() && std::ranges::any_of(other.sides, isOn);
            };
            if (stint.lostAfter && std::ranges::any_of(draft.battles, holdsIt))
                throw Error(
                    Battles::tr("%1 has left for another battle, and cannot be called back. Close that one first.")
                        .arg(draft.nameOf(stint.army)));
            stint.lostAfter.reset();
            seen.insert(stint.army);
        }
    }
}

void followChanges(Draft& draft, const Campaign& before)
{
    QSet<qint64> changed;
    const auto note = [&](auto id, const auto*) { changed.insert(id.value); };
    draft.armies.forEachChangeSince(before.armies, note);
    draft.places.forEachChangeSince(before.places, note);
    draft.leaders.forEachChangeSince(before.leaders, [&](LeaderId id, const Leader* now) {
        for (const Leader* leader : {now, before.leaders.find(id)})
            changed.insert(leader ? leader->army.value : 0);
    });
    const auto isAffected = [&](const Battle& battle) {
        return draft.records.contains(battle.id) || draft.today() != before.today() ||
               std::ranges::any_of(subjectsOf(battle), [&](qint64 id) { return changed.contains(id); });
    };
    std::vector<BattleId> affected;
    for (const Battle& battle : draft.battles) {
        if (battle.stage < Stage::Decided && !battle.standsAlone() && isAffected(battle))
            affected.push_back(battle.id);
    }
    for (const BattleId battle : affected) {
        callRoll(draft, battle);
        squareStints(draft, battle);
        systemOf(draft.battles[battle].system).follow(draft, battle);
    }
}

} // namespace

BattleId startBattle(Draft& draft, const BattlePlan& plan)
{
    QSet<ArmyId> chosen;
    for (const std::vector<ArmyId>& armies : plan.armies) {
        for (const ArmyId army : armies) {
            if (chosen.contains(army))
                throw Error(Battles::tr("%1 cannot fight itself.").arg(draft.nameOf(army)));
            chosen.insert(army);
            enlist(draft, army);
        }
    }
    const System& system = systemOrUsual(draft.settings(), plan.system);
    Battle battle = battleFor(draft, plan);
    battle.system = system.id();
    battle.playersKnow = playersSee(draft, subjectsOf(battle));
    const BattleId id = draft.add(battle);
    callRoll(draft, id);
    tidyWar(draft);
    draft.label = {"battle.begun", {battle.name, battle.sides[0].name, battle.sides[1].name}};
    announce(draft, draft.label, subjectsOf(draft.battles[id]));
    system.begin(draft, id);
    return id;
}

Result declaredResult(const Campaign& campaign, const BattlePlan& plan, std::optional<int> winner,
                      const Verdict& verdict)
{
    Result result{battleFor(campaign, plan), verdict};
    result.battle.winner = winner;
    result.verdict.aim = winner ? verdict.aim : Aim::None;
    return result;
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
    const BattleId battle = startBattle(draft, plan);
    // With no faction of their own there is no war to keep from the players: they are at this table.
    if (std::ranges::none_of(draft.factions, &Faction::runByPlayers))
        draft.battles.edit(battle).playersKnow = true;
    return battle;
}

void setPlayersKnow(Draft& draft, BattleId battle, bool known)
{
    draft.battles.edit(battle).playersKnow = known;
    draft.log({known ? "battle.shown" : "battle.concealed", {draft.nameOf(battle)}}, subjects(battle));
}

void setCompromise(Draft& draft, BattleId battle, const QString& terms)
{
    draft.battles.edit(battle).compromise = terms;
    draft.tell({"battle.compromise", {draft.nameOf(battle), terms}}, subjects(battle));
}

void joinBattle(Draft& draft, BattleId battle, ArmyId army, int side)
{
    enter(draft, battle, army, side);
    draft.label = {"battle.joined", {draft.nameOf(army), draft.battles[battle].sides[side].name, draft.nameOf(battle)}};
    announce(draft, draft.label, subjects(battle, army));
}

void leaveBattle(Draft& draft, BattleId battle, ArmyId army)
{
    announce(draft, {"battle.left", {draft.nameOf(army), draft.nameOf(battle)}}, subjects(battle, army));
    depart(draft, battle, army);
}

void changeSides(Draft& draft, BattleId battle, ArmyId army)
{
    const int side = 1 - sideOf(draft, battle, army);
    depart(draft, battle, army);
    enter(draft, battle, army, side);
    draft.label = {"battle.changed-sides",
                   {draft.nameOf(army), draft.battles[battle].sides[side].name, draft.nameOf(battle)}};
    announce(draft, draft.label, subjects(battle, army));
}

void updateOpenBattles(Draft& draft, const Campaign& before)
{
    for (const auto& [id, record] : draft.records) {
        const auto isReopened = [battle = id](const Campaign& campaign) {
            const Battle* found = campaign.battles.find(battle);
            return found && found->isOpen() && found->aftermath;
        };
        if (isReopened(before) && isReopened(draft))
            forgetAftermath(draft, id);
    }
    tidyWar(draft);
    followChanges(draft, before);
    const Day fought = draft.today();
    passBattleDays(draft);
    if (draft.today() != fought)
        followChanges(draft, before);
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
