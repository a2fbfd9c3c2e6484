#include "core/systems/pitched/war_ties.h"

#include "core/base/text.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/recovery.h"
#include "core/rules/pitched/outcome.h"
#include "core/systems/pitched/effects.h"
#include "core/systems/pitched/faults.h"
#include "core/systems/pitched/forces.h"

#include <QCoreApplication>

namespace wt::pitched {
namespace {

struct WarTies {
    Q_DECLARE_TR_FUNCTIONS(WarTies)
};

/// Who left by a Retreat or slipped away, in the step that ended the battle.
std::array<bool, 2> whoLeft(const Fight& fight)
{
    std::array<bool, 2> left{};
    for (int i = fight.stepCount() - 1; i >= 0; --i) {
        const Step& step = fight.step(i);
        if (std::ranges::count(step.report.events, Happening::Ended, &Event::what) == 0)
            continue;
        for (const Event& event : step.report.events)
            left[event.side] = left[event.side] || event.what == Happening::Escaped;
        if (const Ending* ending = std::get_if<Ending>(&step.orders);
            ending && ending->cause == Cause::SlipAway && ending->side)
            left[*ending->side] = true;
        break;
    }
    return left;
}

} // namespace

void takeGround(const Campaign& campaign, const Battle& battle, Setup& setup)
{
    if (battle.volleyDays > 0)
        setup.clock = {.scale = Scale::Days, .volleyDays = battle.volleyDays};
    if (campaign.armies[battle.sides[0].armies.front()].leg)
        setup.occasion = Occasion::ChanceMeeting;
    if (const Siege* siege = siegeAt(campaign, battle.place)) {
        setup.occasion = Occasion::Siege;
        if (battle.linesHeldBy)
            setup.sides[*battle.linesHeldBy].fort = siege->lines;
    }
}

void takeHardships(const Campaign& campaign, Side& side)
{
    std::vector<ArmyId> armies;
    armies.reserve(side.forces.armies.size());
    for (const Source army : side.forces.armies)
        armies.push_back({army});
    QStringList parts;
    int total = 0;
    for (const Hardship& hardship : hardshipsOf(campaign, armies)) {
        parts << WarTies::tr("%1, %2").arg(hardship.reason, signedNumber(hardship.disposition));
        total += hardship.disposition;
    }
    const QString wording = WarTies::tr("hardship (%1)");
    const std::string reason = parts.isEmpty() ? std::string() : wording.arg(parts.join(u"; ")).toStdString();
    Muster& muster = side.muster;
    const bool isOurs =
        muster.reason.empty() ? muster.adjustment == 0 : qs(muster.reason).startsWith(wording.section("%1", 0, 0));
    if (isOurs && muster.reason != reason) {
        muster.reason = reason;
        muster.adjustment = std::max(total, -mostPoints);
    }
}

void letGo(Draft& draft, BattleId battle, ArmyId army)
{
    Fight fight(draft.record(battle));
    Setup setup = fight.setup();
    Ruling ruling{.kind = RulingKind::Campaign};
    for (const int s : bothSides) {
        if (Forces& forces = setup.sides[s].forces; std::erase(forces.armies, army.value) > 0)
            ruling.forces[s] = forcesFrom(draft, forces);
    }
    TableDice dice;
    const Setup before = fight.setup();
    if (fight.state().mustered)
        explainingFaults(before, [&] { fight.advance(ruling, dice); });
    else
        fight.setOpening(setup);
    followCampaign(draft, draft.battles[battle], fight);
    save(draft, battle, fight);
}

Verdict verdictOf(const Fight& fight)
{
    const State& state = fight.state();
    Verdict verdict;
    for (const int s : bothSides) {
        const SideState& side = state.sides[s];
        verdict.lost[s] = state.mustered && side.start > 0 ? static_cast<double>(side.loss()) / side.start : 0;
        verdict.walls[s] = state.mustered ? side.fort() : fight.setup().sides[s].fort;
    }
    if (!state.outcome)
        return verdict;
    verdict.leftField = whoLeft(fight);
    for (const int s : bothSides)
        verdict.leftField[s] =
            verdict.leftField[s] || (state.sides[s].abandoned && fight.setup().sides[s].fortIsObjective);
    const bool surrendered = !state.mustered && state.outcome->cause == Cause::Concession;
    if (const std::optional<int> winner = state.outcome->winner; winner && (state.outcome->hasSpoils || surrendered)) {
        const Intent intent = fight.setup().sides[*winner].intent;
        verdict.aim = intent == Intent::DriveOff ? Aim::DriveOff : intent == Intent::Capture ? Aim::Capture : Aim::Kill;
        if (const std::optional<Spoils> spoils = spoilsOf(fight.setup(), state); spoils && intent != Intent::DriveOff)
            verdict.funds = spoils->funds;
    }
    return verdict;
}

} // namespace wt::pitched
