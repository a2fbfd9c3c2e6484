#pragma once

#include "core/rules/battalion/battalion.h"

#include <bit>

namespace wt::battalion {

/// Notes and adds up those of `ticks` that count in such a roll.
template <class Ask>
int diceFor(Ask& ask, const HouseRules& rules, Contest contest, Ticks ticks)
{
    Ticks counted = rules.modifiers == Modifiers::All ? ticks : Ticks();
    for (const Circumstance victory : {Circumstance::TacticsWon, Circumstance::LeadershipWon})
        counted.set(victory, ticks.has(victory) && rules.modifiers != Modifiers::None);
    int dice = 0;
    for (std::uint32_t left = counted.bits & circumstancesOf(contest).bits; left != 0; left &= left - 1) {
        const int index = std::countr_zero(left);
        dice += ask.add(rules.amounts[index], "dice-for", static_cast<Circumstance>(index));
    }
    return dice;
}

constexpr Ticks combined(Ticks byProgram, Ticks ticked, Ticks waived)
{
    return {(byProgram.bits & ~waived.bits) | ticked.bits};
}

/// The fewest hits that make such a grade.
constexpr int hitsFor(fs3::Grade grade, fs3::Edition edition)
{
    int hits = 0;
    while (gradeOf(hits, edition) < grade)
        ++hits;
    return hits;
}

/// Ends the battle once a side has nobody fighting, and nobody left to pursue.
inline void endIfDue(const Terms& terms, State& state)
{
    std::array<bool, 2> stands{};
    std::array<bool, 2> runs{};
    for (std::size_t i = 0; i < state.battalions.size(); ++i) {
        const Standing& each = state.battalions[i];
        const int side = terms.battalions[i].side;
        stands[side] = stands[side] || each.status <= Status::FallingBack;
        runs[side] = runs[side] || each.isQuarry();
    }
    if (state.progress.outcome || (stands[0] && stands[1]) || (stands[0] && runs[1]) || (stands[1] && runs[0]))
        return;
    state.progress.outcome = Outcome{stands[0] ? std::optional(0) : stands[1] ? std::optional(1) : std::nullopt};
}

} // namespace wt::battalion
