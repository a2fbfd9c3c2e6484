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
        return table.habits[side].onPaper || table.script(state.exchange(), side).locked;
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

Orders pendingOrders(const Fight& fight)
{
    return fight.table().revealed ? Orders(*fight.table().revealed) : Orders(MusterCall{});
}

bool isComplete(const Script& script, const State& state, int side)
{
    bool hesitates = state.sides[side].hesitates;
    for (int slot = state.slot(); slot < volleysPerExchange; ++slot) {
        if (!hesitates && !script.cards[slot].action)
            return false;
        hesitates = !hesitates && script.cards[slot].action == Action::Flank;
    }
    return true;
}

bool awaitsCard(const Fight& fight, int side)
{
    const std::optional<Volley>& volley = fight.table().revealed;
    return volley && !fight.state().sides[side].hesitates && !(*volley)[side].action;
}

} // namespace wt::pitched
