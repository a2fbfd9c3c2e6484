#pragma once

#include "core/dice/sifrp.h"
#include "core/rules/engine/host.h"

/// All that a Phased Assault scenario can say. It knows the armies by their roles: 0 attacks, and 1 defends.
namespace wt::phased {

using namespace engine;

inline constexpr int mostModifiers = 32;
inline constexpr int mostEntries = 20; ///< Of any other list.
inline constexpr int mostHealth = 1'000'000;

enum class Condition { Unscathed, Tested, Bloodied, Disorganized, Routed };

constexpr auto idsOf(Condition)
{
    return std::array{"unscathed", "tested", "bloodied", "disorganized", "routed"};
}

/// An army's stat block, with its commander's Warfare.
struct Block {
    std::string troops;
    std::string commander;
    sifrp::Pool attack{4};
    int damage = 3;
    int defence = 9;
    int armour = 2;
    int health = 50;
    sifrp::Pool morale{3};
    sifrp::Pool command{3};
    sifrp::Pool tactics{3};

    bool operator==(const Block&) const = default;
};

/// ±D, ±B and ± to the total.
struct Shift {
    int dice = 0;
    int bonus = 0;
    int total = 0;

    constexpr sifrp::Pool appliedTo(sifrp::Pool pool) const
    {
        pool.test += std::max(0, dice);
        pool.bonus += std::max(0, bonus);
        pool.modifier += total;
        return pool.lessDice(std::max(0, -dice)).lessBonus(std::max(0, -bonus));
    }
    bool operator==(const Shift&) const = default;
};

/// How an approach's test of chance has gone.
enum class Luck { Any, Passed, Failed, Critical, NotCritical };

constexpr auto idsOf(Luck)
{
    return std::array{"any", "passed", "failed", "critical", "not-critical"};
}

/// A last round or phase of 0 leaves it open.
struct When {
    int firstRound = 0;
    int lastRound = 0;
    int firstPhase = 0;
    int lastPhase = 0;
    Condition from = Condition::Unscathed;
    Condition to = Condition::Routed;
    Condition enemyFrom = Condition::Unscathed;
    Condition enemyTo = Condition::Routed;
    int approach = nobody;
    Luck luck = Luck::Any;
    bool heroInFront = false;

    bool operator==(const When&) const = default;
};

/// Which of a round's attacks a modifier changes.
enum class Reach { Every, First, Extra };

constexpr auto idsOf(Reach)
{
    return std::array{"every", "first", "extra"};
}

struct Modifier {
    std::string name;
    int role = 0;
    When when;
    int attacks = 0;
    Reach reach = Reach::Every;
    Shift attack;
    int damage = 0;
    int damageIs = 0; ///< In place of the stat block's, unless it is 0.
    int defence = 0;
    int armour = 0;
    bool worseCounts = false; ///< Its CD and AR do not add to the penalties of the army's condition.
    Shift command;
    Shift tactics;
    Shift morale;
    int leadersTn = 0;
    int heroDamage = 0; ///< For each degree of the attacks on the hero.

    bool operator==(const Modifier&) const = default;
};

struct Approach {
    std::string name;
    bool mounted = false; ///< The hero's horse is attacked too.
    bool testsChance = false;
    sifrp::Pool chance{2};
    int chanceTn = 9;

    bool operator==(const Approach&) const = default;
};

/// Someone who may fight in front. A scenario has none while the name is empty.
struct Hero {
    std::string name;
    int role = 0;
    std::string actions; ///< What they do in a round, for the GM.
    int foeHealth = 10;
    int damagePerFoe = 1;
    sifrp::Pool attack{4}; ///< That is made on them.
    int damage = 4;
    bool pierces = false; ///< By its degrees.

    bool operator==(const Hero&) const = default;
};

enum class Moment { Muster, Fighting, End };

constexpr auto idsOf(Moment)
{
    return std::array{"at-muster", "in-battle", "at-end"};
}

struct Reminder {
    std::string text;
    int role = 0;
    Moment moment = Moment::Fighting;
    When when;
    std::string quality; ///< Only for a hero who has it.

    bool operator==(const Reminder&) const = default;
};

enum class Trigger { Won, NotWon, WonWithHero, EnemySurrendered, ByGm };

constexpr auto idsOf(Trigger)
{
    return std::array{"won", "not-won", "won-with-hero", "enemy-surrendered", "by-gm"};
}

struct Change {
    std::string counter;
    int by = 0;
    bool doubles = false;

    bool operator==(const Change&) const = default;
};

/// An outcome, and the campaign's counters that it moves.
struct Reward {
    std::string name;
    int role = 0;
    Trigger trigger = Trigger::Won;
    std::vector<Change> changes;
    std::string doubledIf; ///< What the GM is asked, for the changes that double.

    bool operator==(const Reward&) const = default;
};

struct Scenario {
    std::string name;
    std::string story;
    bool hasBlocks = false; ///< Otherwise each army brings its own.
    std::array<Block, 2> blocks;
    std::vector<Approach> approaches;
    std::vector<Modifier> modifiers;
    Hero hero;
    std::vector<Reminder> reminders;
    std::vector<Reward> rewards;

    bool operator==(const Scenario&) const = default;
};

} // namespace wt::phased
