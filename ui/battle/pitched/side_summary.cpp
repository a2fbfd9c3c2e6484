#include "ui/battle/pitched/side_summary.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/rules/pitched/sources.h"
#include "core/rules/pitched/suggestions.h"
#include "core/systems/pitched/questions.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/pitched/card_faces.h"

#include <QCoreApplication>

namespace wt::pitched {
namespace {

struct SideSummary {
    Q_DECLARE_TR_FUNCTIONS(SideSummary)
};

/// The worst that the light will cost any of a side's troops in a volley.
int lightPenalty(const Setup& setup, int side, int volley, Action action)
{
    int worst = 0;
    for (const Unit& unit : setup.sides[side].forces.units)
        worst = std::max(worst, unit.soldiers > 0 ? sightPenalty(unit.sight, action, setup.clock.phaseOf(volley)) : 0);
    return worst;
}

Slot slotFor(const Fight& fight, int s, int volley, const QColor& colour)
{
    const State& state = fight.state();
    const Setup& setup = fight.setup();
    const int light = lightPenalty(setup, s, volley, Action::Attack);
    const QString time = timeOf(setup.clock, volley);
    Slot slot{.caption = light > 0 && setup.clock.scale == Scale::Day
                             ? SideSummary::tr("%1 +%2 Ob").arg(time).arg(light)
                             : time};
    const auto turnOver = [&](const Volley& orders, const State& before) {
        const Action action = actionIn(orders, before, s);
        slot.card = faceOf(action, action == Action::Hesitate ? QString() : qs(orders[s].test.leader));
        slot.tip = effectOf(action);
    };

    if (const std::optional<int> step = volley < state.volley ? fight.stepOfVolley(volley) : std::nullopt) {
        turnOver(std::get<Volley>(fight.step(*step).orders), fight.stateBefore(*step));
        slot.look =
            volley == state.volley - 1 && momentOf(fight) != Moment::Roll ? Slot::Look::Plain : Slot::Look::Past;
        return slot;
    }
    if (state.outcome)
        return slot;
    const bool isNext = volley == state.volley;
    if (isNext && momentOf(fight) == Moment::Roll) {
        slot.look = Slot::Look::Current;
        if (!awaitsCard(fight, s)) {
            turnOver(*fight.table().revealed, state);
            return slot;
        }
    }
    const Script script = fight.table().script(state.exchange(), s);
    if (fight.table().habits[s].onPaper || fight.table().habits[s].computer || script.locked ||
        slot.look == Slot::Look::Current) {
        slot.card = CardFace{.colour = colour};
        slot.note = fight.table().habits[s].onPaper ? SideSummary::tr("On paper") : QString();
        return slot;
    }

    const Card& card = script.cards[volley % volleysPerExchange];
    slot.open = true;
    slot.note = losesCard(script, state, s, volley % volleysPerExchange) ? SideSummary::tr("Will hesitate")
                : card.action                                            ? QString()
                                                                         : SideSummary::tr("Drop a card");
    if (card.action && card.action != Action::Hesitate) {
        const bw::Test test = bestTest(setup, state, s, setup.tables.abilities[indexOf(*card.action)], card.leader);
        slot.card = faceOf(*card.action, qs(test.leader));
        slot.tip = SideSummary::tr("%1, with %2").arg(qs(test.leader), qs(test.ability)) + u'\n' +
                   SideSummary::tr("Drag it to another volley to swap, or away to take it back.");
    }
    return slot;
}

} // namespace

QString describeArmy(const Fight& fight, int side)
{
    const Setup& setup = fight.setup();
    const std::vector<Leader>& leaders = setup.sides[side].forces.leaders;
    const QString size = sizeLabel(setup.tables.sizes, setup.armySize(side));
    return leaders.empty() ? size : qs(leaders[fight.state().sides[side].commander].name) + " · " + size;
}

QList<Chip> chipsOf(const Fight& fight, int s)
{
    const SideState& side = fight.state().sides[s];
    const Side& setup = fight.setup().sides[s];
    QList<Chip> all;
    if (side.hesitates)
        all << Chip{SideSummary::tr("Hesitates"), Tone::Bad, effectOf(Action::Hesitate)};
    if (side.carriedDice > 0)
        all << Chip{SideSummary::tr("+%1D next action").arg(side.carriedDice), Tone::Good,
                    SideSummary::tr("Used up by the next action, rolled or not.")};
    if (side.carriedOb > 0)
        all << Chip{SideSummary::tr("+%1 Ob next action").arg(side.carriedOb), Tone::Bad,
                    SideSummary::tr("Used up by the next action, rolled or not.")};
    if (side.startWalls > 0 || setup.fortIsObjective) {
        const QString objective = setup.fortIsObjective
                                      ? u'\n' + SideSummary::tr("The enemy's objective: a Retreat concedes the battle.")
                                      : QString();
        all << Chip{side.abandoned ? SideSummary::tr("Walls abandoned")
                                   : SideSummary::tr("Walls %1/%2").arg(side.walls).arg(side.startWalls),
                    Tone::Text, fortName(side.startWalls) + objective};
    }
    for (std::size_t i = 0; i < side.leaders.size(); ++i) {
        const Leader& leader = setup.forces.leaders[i];
        const bw::Wounds& wounds = side.leaders[i].wounds;
        const QString cost = isIncapacitated(leader.abilities, wounds)
                                 ? SideSummary::tr("Incapacitated. The GM may let them go on.")
                                 : describePenalty(wounds);
        if (side.leaders[i].presence != Presence::Present)
            all << Chip{SideSummary::tr("%1: %2").arg(qs(leader.name), nameOf(side.leaders[i].presence)), Tone::Muted};
        else if (const QString hurts = wt::describe(wounds); !hurts.isEmpty())
            all << Chip{SideSummary::tr("%1: %2").arg(qs(leader.name), hurts), Tone::Bad,
                        cost.isEmpty() ? SideSummary::tr("Ignored until nightfall.") : cost};
    }
    for (std::size_t i = 0; i < side.units.size() && !fight.state().outcome; ++i) {
        const Unit& unit = setup.forces.units[i];
        const int fresh = side.units[i].fresh(unit.soldiers);
        if (fresh < unit.soldiers) {
            all << Chip{fresh > 0 ? SideSummary::tr("%1: %2 fresh").arg(qs(unit.name), number(fresh))
                                  : SideSummary::tr("%1: tired").arg(qs(unit.name)),
                        Tone::Muted,
                        SideSummary::tr("%1 fielded once in this exchange (+1 Ob), and %2 twice (+2 Ob).")
                            .arg(number(side.units[i].once), number(side.units[i].twice))};
        }
    }
    return all;
}

ScriptRow::Slots slotsOf(const Fight& fight, int side, int exchange, const QColor& colour)
{
    const int first = exchange * volleysPerExchange;
    return {slotFor(fight, side, first, colour), slotFor(fight, side, first + 1, colour),
            slotFor(fight, side, first + 2, colour)};
}

int exchangeOnTable(const Fight& fight)
{
    const State& state = fight.state();
    const bool looksBack =
        state.outcome || (!fight.table().revealed && state.exchange() >= std::ssize(fight.table().scripts));
    return looksBack ? std::max(0, state.volley - 1) / volleysPerExchange : state.exchange();
}

std::vector<std::array<int, 2>> historyOf(const Fight& fight)
{
    std::vector<std::array<int, 2>> points;
    for (int i = 0; i < fight.stepCount(); ++i) {
        if (const State& state = fight.step(i).state; state.mustered) {
            points.resize(state.volley + 1);
            points.back() = {state.sides[0].disposition, state.sides[1].disposition};
        }
    }
    return points;
}

} // namespace wt::pitched
