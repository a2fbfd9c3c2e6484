#include "ui/battle/pitched/pitched_board.h"

#include "core/base/text.h"
#include "core/council/pitched/odds.h"
#include "core/rules/pitched/sources.h"
#include "core/systems/pitched/log.h"
#include "core/systems/pitched/questions.h"
#include "core/systems/pitched/roll_words.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/pitched/side_summary.h"

#include <QCoreApplication>

namespace wt::pitched {
namespace {

struct PitchedBoard {
    Q_DECLARE_TR_FUNCTIONS(PitchedBoard)
};

void addRoll(Board& board, const Setup& setup, const Volley& volley, const Request& request)
{
    const bw::Throw& thrown = throwFor(volley, request);
    const std::array titles{rollerOf(setup, request), PitchedBoard::tr("Attack"), PitchedBoard::tr("Defence"),
                            PitchedBoard::tr("Steel")};
    const bool isKnown = request.lack == Lack::Nothing;
    QString text = titles.at(static_cast<std::size_t>(request.roll));
    if (thrown.successes)
        text = PitchedBoard::tr("%1: %2").arg(text, PitchedBoard::tr("%n success(es)", nullptr, *thrown.successes));
    else
        text = PitchedBoard::tr("%1: %2").arg(text, isKnown ? describePool(request) : PitchedBoard::tr("to roll"));
    const bw::Pool unknown{thrown.successes.value_or(0), request.terms.own.rating.shade};
    board.sides[request.side].rolls.push_back({text, shownDice(isKnown ? request.pool() : unknown, thrown)});
    if (isKnown && !thrown.successes)
        board.sides[request.side].rolls.back().odds = oddsOf(request);
}

QString pairing(const Volley& volley, const State& before)
{
    const auto card = [&](int s) {
        return volley[s].action || before.sides[s].hesitates ? nameOf(actionIn(volley, before, s)) : "?";
    };
    return PitchedBoard::tr("%1 against %2").arg(card(0), card(1));
}

void showPlay(Board& board, const Fight& fight)
{
    const State& state = fight.state();
    const std::optional<int> last = fight.stepOfVolley(state.volley - 1);
    if (const std::optional<Volley>& volley = fight.table().revealed) {
        board.headline = pairing(*volley, state);
        for (const TableDice::Asked& asked : questionsFor(fight, *volley).rolls)
            addRoll(board, fight.setup(), *volley, asked.request);
    } else if (last && exchangeOnTable(fight) == (state.volley - 1) / volleysPerExchange) {
        const auto& fought = std::get<Volley>(fight.step(*last).orders);
        board.headline = pairing(fought, fight.stateBefore(*last));
        for (const RollReport& roll : fight.step(*last).report.rolls)
            addRoll(board, fight.setup(), fought, roll.request);
    } else {
        board.headline = state.mustered ? PitchedBoard::tr("Exchange %1").arg(state.exchange() + 1)
                                        : PitchedBoard::tr("The armies muster");
    }
    if (state.outcome)
        board.headline = describeOutcome(fight.setup(), state);
}

} // namespace

int lastMoment(const Record& record)
{
    return Fight(record).state().volley;
}

Board boardAt(const Battle& battle, const Record& record, int moment)
{
    Fight fight(record);
    if (const std::optional<int> next = fight.stepOfVolley(moment)) {
        fight.truncate(*next);
        fight.setTable({});
    }
    Board board{.progress = progressOf(fight.setup(), fight.state()),
                .history = historyOf(fight),
                .log = {openingLines(fight.opening())},
                .strengthName = PitchedBoard::tr("Disposition"),
                .turnName = PitchedBoard::tr("Volley %1").arg(fight.state().volley)};
    for (const int s : bothSides) {
        const SideState& side = fight.state().sides[s];
        const QColor colour(battle.sides[s].colour);
        Board::Side& shown = board.sides[s] = {qs(fight.setup().sides[s].name),
                                               describeArmy(fight, s),
                                               colour,
                                               side.disposition,
                                               side.start,
                                               chipsOf(fight, s),
                                               slotsOf(fight, s, exchangeOnTable(fight), colour)};
        for (Slot& slot : shown.cards) {
            if (slot.open)
                slot = {slot.caption};
        }
    }
    showPlay(board, fight);
    fight.forEachStep(0, [&](int index, const Setup& setup) {
        board.log.push_back(linesOf(setup, fight.stateBefore(index), fight.step(index)));
    });
    return board;
}

} // namespace wt::pitched
