#include "core/systems/pitched/questions.h"

#include "core/rules/pitched/step.h"
#include "core/systems/pitched/faults.h"

namespace wt::pitched {

Moment momentOf(const Fight& fight)
{
    const State& state = fight.state();
    const Table& table = fight.table();
    if (state.outcome)
        return Moment::Over;
    if (!state.mustered)
        return Moment::Muster;
    if (table.revealed)
        return Moment::Roll;
    const auto isSet = [&](int side) {
        return table.habits[side].onPaper || table.habits[side].computer || table.script(state.exchange(), side).locked;
    };
    return isSet(0) && isSet(1) ? Moment::Reveal : Moment::Script;
}

Questions questionsFor(const Fight& fight, Orders orders)
{
    Setup setup = fight.setup();
    State state = fight.state();
    TableDice dice;
    try {
        const bool ready = step(setup, state, orders, dice).has_value();
        return {dice.asked(), {}, ready};
    } catch (const RuleError& error) {
        return {dice.asked(), explain(setup, error)};
    }
}

MusterPreview previewMuster(const Fight& fight, int side)
{
    Setup setup = fight.setup();
    TableDice dice;
    Report report;
    MusterPreview preview;
    try {
        preview.parts = musterSide(setup, side, dice, report);
    } catch (const RuleError&) {
        // The objection comes with the questions.
        preview.parts.size = setup.armySize(side);
    }
    // Each roll but Strategy is followed by the event that says what it gained.
    for (const Event& event : report.events) {
        if (event.what == Happening::Rolled)
            preview.rolls.emplace_back(dice.asked().at(event.amount), preview.parts.strategy);
        else if (event.what == Happening::Provisioned || event.what == Happening::WorksBuilt ||
                 event.what == Happening::ExtraPassed)
            preview.rolls.back().second = event.amount;
    }
    return preview;
}

Orders pendingOrders(const Fight& fight)
{
    return fight.table().revealed ? Orders(*fight.table().revealed) : Orders(MusterCall{});
}

void dropStaleThrows(const Fight& before, Fight& fight)
{
    const auto hasFaces = [](const Order& order) {
        const Throws& all = order.rolled;
        return std::ranges::any_of(std::array{&all.test, &all.attack, &all.defence, &all.steel}, &bw::Throw::byProgram);
    };
    if (!before.table().revealed || !fight.table().revealed || std::ranges::none_of(*before.table().revealed, hasFaces))
        return;
    Table table = fight.table();
    const std::vector<TableDice::Asked> now = questionsFor(fight, *table.revealed).rolls;
    for (const TableDice::Asked& was : questionsFor(before, *before.table().revealed).rolls) {
        const auto differs = [&](const TableDice::Asked& asked) {
            return asked.request.side == was.request.side && asked.request.roll == was.request.roll &&
                   asked.request.pool() != was.request.pool();
        };
        if (bw::Throw& thrown = throwFor(*table.revealed, was.request);
            thrown.byProgram() && std::ranges::any_of(now, differs))
            thrown = {};
    }
    fight.setTable(table);
}

bool losesCard(const Script& script, const State& state, int side, int slot)
{
    if (slot <= state.slot())
        return state.sides[side].hesitates;
    return script.cards[slot - 1].action == Action::Flank && !losesCard(script, state, side, slot - 1);
}

bool isComplete(const Script& script, const State& state, int side)
{
    for (int slot = state.slot(); slot < volleysPerExchange; ++slot) {
        if (!script.cards[slot].action && !losesCard(script, state, side, slot))
            return false;
    }
    return true;
}

bool awaitsCard(const Fight& fight, int side)
{
    const std::optional<Volley>& volley = fight.table().revealed;
    return volley && !fight.state().sides[side].hesitates && !(*volley)[side].action;
}

} // namespace wt::pitched
