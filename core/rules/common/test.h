#pragma once

#include "core/rules/common/abilities.h"

#include <string>
#include <vector>

namespace wt::bw {

inline constexpr int mostPersona = 3;
inline constexpr int mostDeeds = 2;

/// A related skill, or a helper, and the exponent that they bring.
struct Aid {
    std::string name;
    int exponent = 0;

    bool operator==(const Aid&) const = default;
};

/// Who tests what, and with which extra dice.
struct Test {
    std::string leader;
    std::string ability; ///< For the untrained, the root stat.
    bool untrained = false;
    std::string skill; ///< What the untrained are attempting, for the log.
    std::vector<Aid> forks;
    std::vector<Aid> helpers;
    int persona = 0;
    int deeds = 0;     ///< Points spent to add the exponent again.
    int bonusDice = 0; ///< Any others, not itemised.

    bool operator==(const Test&) const = default;
};

/// A test reduced to numbers.
struct Skill {
    Rating rating;
    bool known = false; ///< False while nobody has said what the leader's rating is.
    bool untrained = false;
    bool feelsWounds = true;
    int forks = 0;
    int help = 0;
    int persona = 0;
    int deeds = 0;
    int bonusDice = 0;
};

Skill skillFor(const Test& test, const Abilities& abilities);

constexpr int forkDice(int exponent)
{
    return exponent >= 7 ? 2 : 1;
}

constexpr int helpDice(int exponent)
{
    return exponent >= 5 ? 2 : 1;
}

/// The dice that someone brings to a test themselves, term by term.
struct OwnDice {
    Rating rating;
    int wounds = 0; ///< Zero or less.
    int forks = 0;
    int help = 0;
    int persona = 0;
    int deeds = 0;
    int bonus = 0;

    constexpr int total() const { return rating.exponent + wounds + forks + help + persona + deeds + bonus; }
    constexpr int artha() const { return persona + deeds; }

    bool operator==(const OwnDice&) const = default;
};

constexpr OwnDice ownDice(const Skill& skill, const Wounds& wounds)
{
    const int lost = skill.feelsWounds ? wounds.diceLost(skill.rating.exponent) : 0;
    const int deeds = skill.deeds * (skill.rating.exponent - lost);
    return {skill.rating, -lost, skill.forks, skill.help, skill.persona, deeds, skill.bonusDice};
}

/// What successes come to where there is no fixed Ob.
constexpr int netOf(int successes, bool untrained, int penalty)
{
    const int left = (untrained ? successes / 2 : successes) - penalty;
    return left > 0 ? left : 0;
}

enum class Difficulty { Routine, Difficult, Challenging };

/// `dice` leaves out Persona and Deeds dice.
constexpr Difficulty difficultyOf(int dice, int ob)
{
    if (ob > dice)
        return Difficulty::Challenging;
    const int routine = dice <= 2 ? 1 : dice == 3 ? 2 : dice <= 6 ? dice - 2 : dice - 3;
    return ob <= routine ? Difficulty::Routine : Difficulty::Difficult;
}

/// The dice that a failed Resources test costs.
constexpr int resourcesTax(Difficulty difficulty, int marginOfFailure)
{
    return difficulty == Difficulty::Challenging ? marginOfFailure : difficulty == Difficulty::Difficult ? 2 : 1;
}

} // namespace wt::bw
