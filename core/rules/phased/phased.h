#pragma once

#include "core/rules/engine/referee.h"
#include "core/rules/phased/scenario.h"

/// Phased Assault: each army is one stat block, commanders win boons, and morale ends it.
namespace wt::phased {

inline constexpr int roundsPerPhase = 3;
inline constexpr int warfareTn = 9;
inline constexpr int mostAttacks = 20;

enum class Boon { Momentum1, Momentum2, Momentum3, Shield1, Shield2, Shield3, Shield4, Shock1, Shock2, Shock3 };

constexpr auto idsOf(Boon)
{
    return std::array{"momentum-1",    "momentum-2",    "momentum-3",      "shield-wall-1",   "shield-wall-2",
                      "shield-wall-3", "shield-wall-4", "shock-and-awe-1", "shock-and-awe-2", "shock-and-awe-3"};
}

constexpr int priceOf(Boon boon)
{
    return std::array{1, 2, 4, 1, 1, 3, 3, 1, 3, 5}[static_cast<std::size_t>(boon)];
}

constexpr int priceOf(Flags<Boon> boons)
{
    int price = 0;
    for (const Boon boon : every<Boon>())
        price += boons.has(boon) ? priceOf(boon) : 0;
    return price;
}

/// Those that outlast the phase.
constexpr Flags<Boon> momentumOf(Flags<Boon> boons)
{
    return {boons.bits & 0b111U};
}

struct Helper {
    std::string name;
    int rank = 0; ///< 0 for someone who does not assist.

    bool operator==(const Helper&) const = default;
};

struct Side {
    Block block;
    std::vector<Helper> helpers;
    Flags<Boon> momentum; ///< Carried on from an earlier battle.

    bool operator==(const Side&) const = default;
};

/// What the hero, or the hero's horse, is attacked against.
struct Guard {
    int defence = 9;
    int armour = 0;

    bool operator==(const Guard&) const = default;
};

struct Terms {
    Scenario scenario;
    int attacker = 0;
    std::array<Side, 2> sides;
    int approach = 0;
    bool heroLeads = false;
    Guard hero{9, 5};
    Guard horse{9, 0};
    force::NameList qualities;
    std::array<int, 5> casualties{0, 10, 25, 40, 60}; ///< Per cent, by final condition.

    int roleOf(int side) const { return side ^ attacker; }
    int heroSide() const { return scenario.hero.name.empty() ? nobody : scenario.hero.role ^ attacker; }
    const Approach* chosen() const
    {
        return approach < std::ssize(scenario.approaches) ? &scenario.approaches[approach] : nullptr;
    }
    bool operator==(const Terms&) const = default;
};

enum class Stage { Muster, Leaders, Boons, Round, Annihilation, Morale, Stand, Reckoning };

enum class Exit { Stays, Withdrew, Fled, Surrendered, Annihilated };

constexpr auto idsOf(Exit)
{
    return std::array{"stays", "withdrew", "fled", "surrendered", "annihilated"};
}

struct Army {
    int damage = 0;
    Condition condition = Condition::Unscathed;
    int failures = 0; ///< Of the Morale test that it makes now.
    int pushes = 0;
    int pushedFor = 0; ///< The phases that it has yet to fight on, though routed.
    bool fumbled = false;
    bool spared = false; ///< The GM has said that it is not annihilated.
    Flags<Boon> boons;
    Flags<int> busy; ///< The helpers who have taken a hero action since the leaders' last tests.
    Exit exit = Exit::Stays;

    bool mustStand() const { return condition == Condition::Routed && pushedFor == 0; }
    bool operator==(const Army&) const = default;
};

struct State {
    Course progress; ///< Its turns are rounds.
    int phase = 1;
    std::array<Army, 2> armies;
    int buyer = 0;
    int points = 0;
    Luck luck = Luck::Any;
    bool heroInFront = false;
    bool heroLed = false;
    int heroDamage = 0;
    int horseDamage = 0;
    Flags<int> rewards; ///< Those that the GM has ticked.
    Flags<int> doubled;

    Stage stage() const { return static_cast<Stage>(progress.stage); }
    int round() const { return progress.turn + 1; }
    bool operator==(const State&) const = default;
};

enum class Stand { Fight, Push, Withdraw, Flee };

constexpr auto idsOf(Stand)
{
    return std::array{"fight", "push", "withdraw", "flee"};
}

struct Order {
    Stand stand = Stand::Fight;
    bool surrenders = false; ///< Where it would otherwise withdraw or flee.
    Flags<int> assistCommand;
    Flags<int> assistTactics;
    Flags<int> heroic; ///< The helpers who take a hero action in this round.
    bool annihilated = false;

    bool operator==(const Order&) const = default;
};

struct Orders {
    std::array<Order, 2> sides;
    Flags<Boon> boons;
    bool heroFights = false;
    int defeated = 0;
    std::string injury;
    Flags<int> rewards;
    Flags<int> doubled;

    bool operator==(const Orders&) const = default;
};

struct Setup {
    const Hosts& sides;
    const Terms& terms;
};

bool holds(const When& when, const Terms& terms, const State& state, int side);
/// The target of the Morale test that an army would make now, if it has to make one.
std::optional<int> moraleTn(const Block& block, const Army& army);
/// Of a Command test to push on or to withdraw.
int standTn(const Army& army, Stand stand);
bool facesAnnihilation(const Block& block, const Army& army);
bool isEarned(const Terms& terms, const State& state, int reward);
/// Per cent.
int casualtiesOf(const Terms& terms, const Army& army);

struct Rules {
    using Terms = phased::Terms;
    using State = phased::State;
    using Orders = phased::Orders;
    using Setup = phased::Setup;

    static void verify(const Hosts& sides, const Terms& terms);
    static bool fits(const Terms& terms, const State& state);
    static bool fits(const Terms& terms, const State& state, const Orders& orders);
    static State opening(const Setup& setup);
    static void suggest(const Setup& setup, const State& state, Orders& orders);
    static void improvise(const Setup& setup, const State& state, Tempers tempers, Orders& orders,
                          Generator& generator);
    template <class AnyReferee>
    static void step(const Setup& setup, State& state, const Orders& orders, AnyReferee& referee);
    static void settle(const Setup& setup, State& state, Referee& referee);
};

} // namespace wt::phased
