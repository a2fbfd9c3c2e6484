#pragma once

#include "core/council/advice.h"
#include "core/council/study.h"

namespace wt::council {

/// Turns a study into a few scripts with their reasons.
template <Game G>
class Adviser {
public:
    Adviser(G& game, const typename G::State& state, int side)
        : m_game(game), m_state(state), m_side(side), m_study(studyOf(game, state)),
          m_enemy(mixOf(m_study.shares[1 - side]))
    {
    }

    /// The most played first.
    std::vector<Advice> best(std::size_t most)
    {
        constexpr double rarest = 0.01;
        std::vector<Advice> all;
        for (Script script = 0; script < scriptCount; ++script) {
            if (const double share = m_study.shares[m_side][script]; share >= rarest)
                all.push_back({playedCards(script), share});
        }
        std::ranges::stable_sort(all, std::greater(), &Advice::share);
        all.resize(std::min(all.size(), most));
        for (Advice& advice : all)
            explain(advice);
        return all;
    }

private:
    std::array<std::optional<int>, scriptLength> playedCards(Script script) const
    {
        std::array<std::optional<int>, scriptLength> cards;
        for (int slot = 0; slot < scriptLength; ++slot) {
            if (playsCard<G>(m_state, m_side, script, slot))
                cards[slot] = cardOf(script, slot);
        }
        return cards;
    }

    /// Plays the exchange many times, and notes how the score goes with each card that the enemy gets to play.
    void explain(Advice& advice)
    {
        constexpr int exchanges = 4000;
        constexpr double leastChance = 0.05;
        std::array<std::array<EnemyCard, cardCount>, scriptLength> met{};
        int flights = 0;
        Generator generator(2);
        for (int i = 0; i < exchanges; ++i) {
            const Script enemy = m_enemy.draw(generator);
            std::array<EnemyCard*, scriptLength> played{};
            typename G::State state = m_state;
            for (int slot = state.slot; slot < scriptLength && !state.isOver(); ++slot) {
                Cards cards{cardOf(enemy, slot), cardOf(enemy, slot)};
                cards[m_side] = advice.cards[slot].value_or(0);
                if (!state.losesCard(1 - m_side))
                    played[slot] = &met[slot][cardOf(enemy, slot)];
                flights += G::isFlight(m_game.shrewd(state, m_side, cards, &m_study.appraisal)) ? 1 : 0;
                fightShrewdly(m_game, state, cards, &m_study.appraisal, {generator.next(), generator.next()});
            }
            const double score = seenBy(m_side, appraised(m_game, m_study.appraisal, state)) / double{exchanges};
            advice.score += score;
            for (int slot = 0; slot < scriptLength; ++slot) {
                if (EnemyCard* card = played[slot])
                    *card = {slot, cardOf(enemy, slot), card->chance + 1.0 / exchanges, card->score + score};
            }
        }
        advice.flees = flights > exchanges / 2;
        for (const auto& ofSlot : met) {
            for (EnemyCard card : ofSlot) {
                if (card.chance < leastChance)
                    continue;
                card.score /= card.chance;
                if (advice.punishes.chance == 0 || card.score > advice.punishes.score)
                    advice.punishes = card;
                if (advice.fears.chance == 0 || card.score < advice.fears.score)
                    advice.fears = card;
            }
        }
    }

    G& m_game;
    typename G::State m_state;
    int m_side;
    Study m_study;
    Spread m_enemy;
};

} // namespace wt::council
