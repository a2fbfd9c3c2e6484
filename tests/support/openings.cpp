#include "tests/support/openings.h"

#include "core/rules/pitched/muster.h"

#include <algorithm>

namespace wt::test {
namespace {

namespace p = pitched;

/// With an exponent for each card, in the cards' order.
p::Leader leaderWith(const std::string& name, std::array<int, p::cards.size()> exponents, int hesitation = 6)
{
    p::Leader leader{.name = name, .hesitation = hesitation};
    for (std::size_t card = 0; card < exponents.size(); ++card)
        leader.abilities.set(p::standardAbilities()[card].front(), {.exponent = exponents[card]});
    return leader;
}

p::Opening mustered(p::Setup setup)
{
    p::State state;
    p::TableDice dice;
    p::Report report;
    p::muster(setup, state, dice, report);
    return {setup, state};
}

} // namespace

p::Opening mirrorOpening()
{
    p::Setup setup;
    for (const int s : p::bothSides) {
        p::Side& side = setup.sides[s] = {.name = s == 0 ? "Red" : "Blue", .intent = p::Intent::Capture, .fort = 3};
        side.forces.units = {{"Foot", 700, 0, {"formation"}},
                             {"Horse", 700, 0, {"mounted"}},
                             {"Rangers", 700, 0, {"skirmish", "shield", "armour"}}};
        side.forces.leaders = {leaderWith("Marshal", {5, 4, 6, 4, 5, 4, 4, 4}),
                               leaderWith("Captain", {4, 5, 4, 4, 4, 5, 4, 4}),
                               leaderWith("Steward", {4, 4, 4, 5, 4, 4, 5, 5})};
        side.muster.strategy.thrown.successes = 4;
    }
    return mustered(setup);
}

p::Opening randomOpening(std::uint64_t seed, Quirk quirk)
{
    Generator dice(seed, {static_cast<int>(quirk)});
    p::Setup setup;
    setup.clock = {static_cast<p::Scale>(dice.below(3)), static_cast<p::Phase>(dice.below(2))};
    for (const int s : p::bothSides) {
        const bool isOdd = s == 1;
        p::Side& side = setup.sides[s] = {.name = isOdd ? "Odd" : "Plain", .fort = dice.below(3)};
        for (int i = dice.die(4); i > 0; --i) {
            p::Unit unit{"Unit " + std::to_string(i), (isOdd && quirk == Quirk::Lopsided ? 10 : 100) * dice.die(9)};
            unit.sight = isOdd && quirk == Quirk::NightSighted ? Sight::Night : Sight::Day;
            for (const char* training : {"formation", "mounted", "skirmish", "shield", "armour"}) {
                if (dice.below(5) < 2)
                    unit.training.emplace_back(training);
            }
            side.forces.units.push_back(unit);
        }
        for (int i = quirk == Quirk::OneLeader ? 1 : 1 + dice.die(3); i > 0; --i) {
            std::array<int, p::cards.size()> exponents{};
            std::ranges::generate(exponents, [&] { return 1 + dice.die(5); });
            side.forces.leaders.push_back(leaderWith("Leader " + std::to_string(i), exponents, 3 + dice.die(4)));
        }
        side.fortIsObjective = isOdd && quirk == Quirk::Besieged;
        side.fort += side.fortIsObjective ? 5 : 0;
        side.muster.strategy.thrown.successes = dice.die(5);
    }
    return mustered(setup);
}

} // namespace wt::test
