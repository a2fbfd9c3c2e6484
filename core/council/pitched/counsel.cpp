#include "core/council/pitched/counsel.h"

#include "core/council/advising.h"
#include "core/council/duel.h"
#include "core/council/pitched/sand_table.h"
#include "core/rules/common/names.h"
#include "core/rules/pitched/suggestions.h"

namespace wt::pitched {

council::Scenario scenarioOf(Opening opening, const council::Commanders& commanders)
{
    // Any refusal comes now, and not on another thread.
    const SandTable trial(opening);
    return council::scenarioFor<SandTable>(std::move(opening), commanders);
}

bool needsStandIns(const Opening& opening)
{
    for (const int s : bothSides) {
        for (const NameList& abilities : opening.setup.tables.abilities) {
            const bw::Test test = bestTest(opening.setup, opening.state, s, abilities);
            const int leader = indexOfName(opening.setup.sides[s].forces.leaders, test.leader);
            if (leader < 0 || !opening.setup.sides[s].forces.leaders[leader].abilities.find(test.ability))
                return true;
        }
    }
    return false;
}

Spread councilMix(const Opening& opening, int side, Temperament temperament)
{
    SandTable table(opening);
    return council::councilMix<SandTable>(council::studyOf(table, table.present()), side, temperament);
}

std::array<Spread, 2> steadyMixes(const Opening& opening, std::array<Temperament, 2> tempers)
{
    SandTable table(opening);
    return council::steadyMixes(table, table.present(), tempers);
}

std::optional<council::Script> scriptOfFlight(const Opening& opening, int side, Temperament temperament)
{
    const SandTable table(opening);
    return table.despairs(table.present(), side, temperament) ? std::optional(SandTable::flightScript) : std::nullopt;
}

std::vector<council::Advice> adviceFor(const Opening& opening, int side, std::size_t most)
{
    SandTable table(opening);
    return council::Adviser(table, table.present(), side).best(most);
}

Order orderOf(const Opening& opening, int side, std::array<Action, 2> played, const council::Commander& commander)
{
    SandTable table(opening);
    const auto cardOf = [](Action action) { return action == Action::Hesitate ? 0 : static_cast<int>(action); };
    const council::Cards both{cardOf(played[0]), cardOf(played[1])};
    return table.orderFor(side, council::moveOf(table, table.present(), side, both, commander));
}

std::array<Order, volleysPerExchange> ordersOf(const Opening& opening, int side, council::Script script)
{
    Opening later = opening;
    SideState& own = later.state.sides[side];
    std::array<Order, volleysPerExchange> orders;
    for (int slot = opening.state.slot(); slot < volleysPerExchange; ++slot, ++later.state.volley) {
        // Made ready for an Attack, against which every card is at its most needed.
        const Action action = cards[council::cardOf(script, slot)];
        std::array played{Action::Attack, Action::Attack};
        played[side] = action;
        if (meetingOf(action, Action::Attack) == Meeting::None)
            played[enemyOf(side)] = Action::Defend;
        later.state.sides[enemyOf(side)].hesitates &= slot == opening.state.slot();
        orders[slot] = orderOf(later, side, played, {council::Commander::Kind::Council});
        const Ranks ranks(later.setup, side);
        tire(own.units, fieldedBy(ranks, own, orders[slot]));
        own.hesitates = !own.hesitates && SandTable::costsNextCard(static_cast<int>(action));
    }
    return orders;
}

} // namespace wt::pitched
