#pragma once

#include "core/council/study.h"

#include <map>
#include <memory>
#include <optional>

namespace wt::council {

/// Two commanders at a game, battle after battle.
template <WholeGame G>
class Duel {
public:
    using State = typename G::State;

    template <class Opening>
    Duel(const Opening& opening, const Commanders& commanders) : m_game(opening), m_commanders(commanders)
    {
    }

    bool isFull() const { return m_game.isFull() || m_studies.size() > mostStudies; }

    void play(Generator& generator, Tally& tally)
    {
        State state = m_game.open(generator);
        int volleys = 0;
        while (!state.isOver() && volleys < longestBattle) {
            const std::array scripts{scriptFor(0, state, generator), scriptFor(1, state, generator)};
            do {
                const Cards cards{cardOf(scripts[0], state.slot), cardOf(scripts[1], state.slot)};
                const auto first = moveOf(m_game, state, 0, cards, m_commanders[0]);
                const auto second = moveOf(m_game, state, 1, cards, m_commanders[1]);
                m_game.fight(state, first, second, {generator.next(), generator.next()});
                ++volleys;
            } while (state.slot != 0 && !state.isOver() && volleys < longestBattle);
        }
        ++tally.lengths[volleys];
        tally.unfinished += state.isOver() ? 0 : 1;
        m_game.count(state, tally);
    }

private:
    static constexpr std::size_t mostStudies = 20'000;

    Script scriptFor(int side, const State& state, Generator& generator)
    {
        const Commander& commander = m_commanders[side];
        if (commander.kind == Commander::Kind::Random)
            return anyScript(generator);
        if (commander.kind == Commander::Kind::Steady && m_game.despairs(state, side, commander.temperament))
            return G::flightScript;
        return commander.kind == Commander::Kind::Fixed ? commander.script : mixesAt(side, state)[side].draw(generator);
    }

    const std::array<Spread, 2>& mixesAt(int side, const State& state)
    {
        const Tempers tempers = tempersOf(m_commanders);
        if (m_commanders[side].kind == Commander::Kind::Steady)
            return m_steady ? *m_steady : m_steady.emplace(steadyMixes(m_game, m_game.typical(), tempers));
        auto found = m_studies.find(state);
        if (found == m_studies.end()) {
            const Study study = studyOf(m_game, state);
            const std::array mixes{councilMix<G>(study, 0, tempers[0]), councilMix<G>(study, 1, tempers[1])};
            found = m_studies.emplace(state, mixes).first;
        }
        return found->second;
    }

    G m_game;
    Commanders m_commanders;
    std::optional<std::array<Spread, 2>> m_steady;
    std::map<State, std::array<Spread, 2>> m_studies;
};

/// `opening` is what the game is made from.
template <WholeGame G, class Opening>
Scenario scenarioFor(Opening opening, const Commanders& commanders)
{
    return [from = std::make_shared<const Opening>(std::move(opening)), commanders]() -> Playout {
        return [from, commanders, duel = std::shared_ptr<Duel<G>>()](Generator& generator, Tally& tally) mutable {
            if (!duel || duel->isFull())
                duel = std::make_shared<Duel<G>>(*from, commanders);
            duel->play(generator, tally);
        };
    };
}

} // namespace wt::council
