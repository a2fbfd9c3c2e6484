#pragma once

#include "core/dice/fs3.h"
#include "core/dice/sifrp.h"
#include "core/rules/engine/host.h"

namespace wt::engine {

using Pool = std::variant<bw::Pool, fs3::Pool, sifrp::Pool>;

/// Tells a roll from the others of its step.
struct Call {
    std::string id;
    int side = 0;
    int index = 0;
    int other = 0;

    bool operator==(const Call&) const = default;
};

/// All that the table has to say of a roll.
struct Answer {
    Call call;
    bw::Throw thrown;             ///< Its `successes` are the score in any kind of dice.
    std::optional<bw::Test> test; ///< In place of the one suggested.
    int dice = 0;                 ///< By the GM's ruling.
    std::string reason;

    bool operator==(const Answer&) const = default;
};

/// Who makes a Burning Wheel test, and how.
struct Tester {
    const force::Leader* leader = nullptr;
    bw::Test test;
    bw::Skill skill;
    bw::Wounds wounds;
    const force::NameList* suited = nullptr;
    const force::NameList* among = nullptr; ///< Those who could make it instead.
    int dice = 0;                           ///< Their own.
    int obPenalty = 0;

    bw::Pool poolWith(int more) const { return {std::max(0, dice + more), skill.rating.shade, skill.rating.open}; }
};

/// What a rating that nobody has entered counts as, where nobody can be asked.
inline constexpr int assumedExponent = 4;
inline constexpr int assumedHesitation = 6;

/// Whoever of `among` is likeliest at any of `suited`, or else the first of them. Both lists must outlast it.
Tester bestTester(const Host& host, const force::NameList& among, const force::NameList& suited);

/// What is kept of a Burning Wheel test.
struct Tested {
    bw::Test test;
    bw::OwnDice own;
    force::Source source = 0;
    std::optional<bw::Difficulty> earned;
    force::NameList suited;
    force::NameList among;

    bool operator==(const Tested&) const = default;
};

enum class Lack { Nothing, Ability, Hesitation };

constexpr auto idsOf(Lack)
{
    return std::array{"nothing", "ability", "hesitation"};
}

/// A roll that a step has called for.
struct Roll {
    Answer answer;
    Saying title;
    Pool pool;
    std::vector<Saying> terms;
    std::optional<int> target; ///< The score that passes.
    std::optional<Tested> tested;
    Lack lack = Lack::Nothing;
    bool veiled = false; ///< The players are not told how its pool was made.

    std::optional<int> score() const { return answer.thrown.successes; }
    bool isAnswered() const { return score() && lack != Lack::Hesitation; }
    bool operator==(const Roll&) const = default;
};

bw::Throw throwOf(const Pool& pool, Generator& generator);
const Spread& spreadOf(const Pool& pool);

} // namespace wt::engine
