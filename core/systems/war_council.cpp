#include "core/systems/war_council.h"

#include "core/base/error.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/players.h"
#include "core/systems/engagements.h"
#include "core/systems/systems.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct WarCouncil {
    Q_DECLARE_TR_FUNCTIONS(WarCouncil)
};

bool concernsPlayers(const Campaign& campaign, const BattlePlan& plan)
{
    const auto isTheirs = [&](ArmyId army) {
        return isPlayers(campaign, campaign.armies[army].faction) ||
               std::ranges::any_of(leadersOf(campaign, army),
                                   [&](const Leader* leader) { return isPlayers(campaign, *leader); });
    };
    return std::ranges::any_of(plan.armies[0], isTheirs) || std::ranges::any_of(plan.armies[1], isTheirs);
}

/// Returns whether any was fought.
bool fightGmMeetings(Draft& draft)
{
    bool fought = false;
    for (const Decision& decision : Table(draft.decisions)) {
        if (!isMeeting(decision.kind) || !draft.decisions.find(decision.id))
            continue;
        const Encounter met = encounterOf(draft, decision.army);
        if (met.foes.empty() || met.battle || concernsPlayers(draft, planFor(draft, met)))
            continue;
        Draft trial = draft;
        try {
            closeBattle(trial, fightOffScreen(trial, planFor(trial, met)));
        } catch (const Error&) {
            // The meeting stays, and tells the GM why when they try to fight it.
            continue;
        }
        draft = std::move(trial);
        fought = true;
    }
    return fought;
}

/// Who commands a side's leading army. Null if nobody does.
const Leader* commanderOf(const Campaign& campaign, const Battle& battle, int side)
{
    const std::vector<ArmyId>& armies = battle.sides[side].armies;
    const Army* army = armies.empty() ? nullptr : campaign.armies.find(armies.front());
    if (!army || army->commander)
        return army ? campaign.leaders.find(army->commander) : nullptr;
    const auto leaders = leadersOf(campaign, army->id);
    const auto first = std::ranges::find(leaders, LeaderStatus::Active, &Leader::status);
    return first == leaders.end() ? nullptr : *first;
}

} // namespace

Tempers tempersOf(const Campaign& campaign, const Battle& battle)
{
    Tempers tempers{};
    for (const int side : {0, 1}) {
        if (const Leader* commander = commanderOf(campaign, battle, side))
            tempers[side] = commander->temperament;
    }
    return tempers;
}

council::Commanders steadyCommanders(Tempers tempers)
{
    return {{{.temperament = tempers[0]}, {.temperament = tempers[1]}}};
}

void setOddsShown(Draft& draft, OddsShown shown)
{
    draft.editSettings().oddsShown = shown;
    draft.label = {"step.odds"};
}

void finishOffScreen(Draft& draft, BattleId id)
{
    const Battle battle = draft.battles[id];
    if (battle.stage >= Stage::Decided)
        throw Error(WarCouncil::tr("“%1” is over.").arg(battle.name));
    counselOf(battle.system).playOut(draft, id, tempersOf(draft, battle));
    draft.label = {"battle.off-screen", {battle.name}};
    draft.log(draft.label, subjects(id));
}

BattleId fightOffScreen(Draft& draft, const BattlePlan& plan)
{
    const BattleId battle = startBattle(draft, plan);
    finishOffScreen(draft, battle);
    return battle;
}

void advanceWar(Draft& draft, std::optional<int> days)
{
    const Day start = draft.today();
    const auto left = [&] { return start + days.value_or(0) - draft.today(); };
    do
        days ? advance(draft, left()) : advanceToNextEvent(draft);
    while (draft.rules().offScreenBattles && fightGmMeetings(draft) && draft.decisions.empty() && left() > 0);
    draft.label = {"step.advance", {}, draft.today() - start};
}

} // namespace wt
