#include "tests/support/bout.h"

#include "core/base/error.h"

namespace wt::test {

using namespace pitched;

namespace {

Setup evenSetup(const std::function<void(Setup&)>& change)
{
    Setup setup{.clock = {.scale = Scale::Days}};
    pitched::Leader chief{.name = "Chief", .hesitation = 5};
    for (const char* ability : {"Command", "Conspicuous", "Steel", "Fortifications", "Strategy", "Tactics", "Circles",
                                "Rituals", "Will", "Health", "Logistics", "Resources", "Faith"})
        chief.abilities.set(ability, {.exponent = 4});
    for (const int s : bothSides)
        setup.sides[s] = {.name = s == 0 ? "Red" : "Blue",
                          .forces = {{{"Foot", 1000}}, {chief}},
                          .muster = {.strategy = {.thrown = {13}}}};
    if (change)
        change(setup);
    return setup;
}

} // namespace

Bout::Bout(const std::function<void(Setup&)>& change) : m_fight(evenSetup(change), {})
{
    take(MusterCall{});
}

Order Bout::order(Action action, int successes, int second)
{
    return {.action = action,
            .test = {"Chief", standardAbilities()[indexOf(action)].front()},
            .troops = {.all = true},
            .rolled = {{successes}, {successes}, {second}, {second}}};
}

void Bout::set(Target target, int side, int value)
{
    take(Ruling{RulingKind::Override, "For the test", {{target, side, value}}});
}

void Bout::take(const Orders& orders)
{
    TableDice dice;
    if (!m_fight.advance(orders, dice))
        throw Error("The dice are waiting");
}

std::optional<Request> Bout::roll(int side, Roll roll) const
{
    for (const RollReport& made : m_fight.step(m_fight.stepCount() - 1).report.rolls) {
        if (made.request.side == side && made.request.roll == roll)
            return made.request;
    }
    return std::nullopt;
}

} // namespace wt::test
