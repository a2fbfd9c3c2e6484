#pragma once

#include "core/council/game.h"
#include "core/council/matrix_game.h"
#include "core/council/mix.h"

#include <algorithm>

namespace wt::council {

using ExchangeLuck = std::array<Luck, scriptLength>;

/// The luck of so many exchanges, in which each roll has its even share of good luck and bad.
std::vector<ExchangeLuck> evenLuck(int exchanges, std::uint64_t seed);

/// Whether a side gets to play its card for that volley, as far as its own script can tell.
template <Game G>
bool playsCard(const typename G::State& state, int side, Script script, int slot)
{
    if (slot <= state.slot)
        return slot == state.slot && !state.losesCard(side);
    return !G::costsNextCard(cardOf(script, slot - 1)) || !playsCard<G>(state, side, script, slot - 1);
}

/// The same script with card 0 in place of each that is lost.
template <Game G>
Script plainForm(const typename G::State& state, int side, Script script)
{
    const auto card = [&](int slot) { return playsCard<G>(state, side, script, slot) ? cardOf(script, slot) : 0; };
    return scriptOf(card(0), card(1), card(2));
}

/// Plays scripts against each other from one state. All play on the same dice, so that they differ by little but
/// their merit, and those that begin alike share their volleys.
template <Game G>
class Tournament {
public:
    Tournament(G& game, const typename G::State& root, const Appraisal& appraisal, bool mayFlee)
        : m_game(game), m_root(root), m_appraisal(appraisal), m_flight(mayFlee ? &appraisal : nullptr)
    {
        for (const int side : {0, 1}) {
            for (Script script = 0; script < scriptCount; ++script) {
                if (plainForm<G>(root, side, script) == script)
                    m_distinct[side].push_back(script);
            }
        }
    }

    /// In their plain forms.
    const std::vector<Script>& distinctScripts(int side) const { return m_distinct[side]; }

    /// Each list is in ascending order.
    MatrixGame allAgainstAll(const std::array<std::vector<Script>, 2>& lists, std::span<const ExchangeLuck> lucks)
    {
        m_lists = {lists[0], lists[1]};
        MatrixGame matrix(lists[0].size(), lists[1].size());
        for (const ExchangeLuck& luck : lucks)
            walk(m_root, m_root.slot, {0, matrix.rows}, {0, matrix.columns}, luck, matrix);
        for (float& score : matrix.scores)
            score /= static_cast<float>(lucks.size());
        return matrix;
    }

    /// What each of a side's scripts scores against the enemy's mix. Equal armies are given equal dice.
    ByScript meritsAgainst(int side, const Spread& enemy, std::span<const ExchangeLuck> lucks)
    {
        Script drawn = 0;
        m_lists[side] = m_distinct[side];
        m_lists[1 - side] = {&drawn, 1};
        MatrixGame matrix(m_lists[0].size(), m_lists[1].size());
        std::uint64_t index = 0;
        for (ExchangeLuck luck : lucks) {
            drawn = enemy.scoreAt(static_cast<std::uint32_t>(((index++ << 32) + (1U << 31)) / lucks.size()));
            for (Luck& ofVolley : luck)
                ofVolley = {ofVolley[side], ofVolley[1 - side]};
            walk(m_root, m_root.slot, {0, matrix.rows}, {0, matrix.columns}, luck, matrix);
        }
        ByScript merits{};
        for (std::size_t i = 0; i < m_distinct[side].size(); ++i)
            merits[m_distinct[side][i]] = seenBy(side, matrix.scores[i] / static_cast<float>(lucks.size()));
        for (Script script = 0; script < scriptCount; ++script)
            merits[script] = merits[plainForm<G>(m_root, side, script)];
        return merits;
    }

private:
    /// Scripts of one list that are alike so far.
    struct Run {
        std::size_t first;
        std::size_t end;
    };

    /// The part of `run` that has the same card as its script at `first`.
    Run runFrom(int side, std::size_t first, Run run, int slot) const
    {
        std::size_t end = first;
        while (end < run.end && cardOf(m_lists[side][end], slot) == cardOf(m_lists[side][first], slot))
            ++end;
        return {first, end};
    }

    void walk(const typename G::State& state, int slot, Run rows, Run columns, const ExchangeLuck& luck,
              MatrixGame& matrix)
    {
        if (state.isOver() || slot == scriptLength) {
            const float score = appraised(m_game, m_appraisal, state);
            for (std::size_t row = rows.first; row < rows.end; ++row) {
                for (std::size_t column = columns.first; column < columns.end; ++column)
                    matrix.scores[row * matrix.columns + column] += score;
            }
            return;
        }
        for (Run ours{0, rows.first}; ours.end < rows.end;) {
            ours = runFrom(0, ours.end, rows, slot);
            for (Run theirs{0, columns.first}; theirs.end < columns.end;) {
                theirs = runFrom(1, theirs.end, columns, slot);
                typename G::State next = state;
                fightShrewdly(m_game, next,
                              {cardOf(m_lists[0][ours.first], slot), cardOf(m_lists[1][theirs.first], slot)}, m_flight,
                              luck[slot]);
                walk(next, slot + 1, ours, theirs, luck, matrix);
            }
        }
    }

    G& m_game;
    typename G::State m_root;
    const Appraisal& m_appraisal;
    const Appraisal* m_flight;
    std::array<std::vector<Script>, 2> m_distinct;
    std::array<std::span<const Script>, 2> m_lists;
};

} // namespace wt::council
