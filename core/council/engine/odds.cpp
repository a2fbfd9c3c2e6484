#include "core/council/engine/odds.h"

namespace wt::engine {
namespace {

/// Terms that would raise a target come off the score in a contest.
Chances netsOf(const Roll& roll)
{
    int penalty = 0;
    for (const Saying& term : roll.terms) {
        if (const Signed* amount = term.words.empty() ? nullptr : std::get_if<Signed>(&term.words.front()))
            penalty += term.id.starts_with("target.") ? amount->number : 0;
    }
    const bool untrained =
        roll.tested && roll.tested->test.untrained && !bw::isNeverUntrained(roll.tested->test.ability);
    const Chances scores = roll.score() ? Chances(*roll.score(), {1}) : Chances(spreadOf(roll.pool));
    return scores.mapped([&](int score) { return bw::netOf(score, untrained, penalty); });
}

} // namespace

council::RollOdds oddsOf(const Roll& roll, const Roll* rival)
{
    const Chances& scores = spreadOf(roll.pool);
    if (roll.target)
        return council::RollOdds::against(scores, *roll.target);
    const bool isKnown = rival && !rival->veiled && (rival->lack == Lack::Nothing || rival->score());
    return {scores, isKnown ? std::optional((netsOf(roll) - netsOf(*rival)).atLeast(1)) : std::nullopt};
}

const Roll* rivalOf(std::span<const Roll> rolls, std::size_t index)
{
    for (std::size_t first = 0; first <= index && first + 1 < rolls.size(); ++first) {
        const Roll& one = rolls[first];
        const Roll& other = rolls[first + 1];
        if (one.target || other.target || one.answer.call.side == other.answer.call.side)
            continue;
        if (index <= ++first)
            return index == first ? &one : &other;
    }
    return nullptr;
}

} // namespace wt::engine
