#pragma once

#include "core/council/engine/autopilot.h"

#include <memory>

namespace wt::engine {

/// A battle of one system played again and again by a `Pilot`. `Book` is its rulebook, which says what each cost.
template <class Rules, class Book, class Pilot = Autopilot<Rules>>
class Unattended {
public:
    using State = typename Rules::State;

    /// Values that no box shares, since a box may be opened on only one thread.
    struct Start {
        Hosts sides;
        typename Rules::Terms terms;
        State state;
        council::Commanders commanders;
    };

    static council::Scenario scenario(const Book& book, Start start)
    {
        return [&book, start = std::move(start)]() -> council::Playout {
            return std::bind_front(&Unattended::play, std::make_shared<Unattended>(book, start));
        };
    }

    Unattended(const Book& book, Start start)
        : m_book(book), m_start(std::move(start)), m_pilot(m_start.sides, m_start.terms, m_start.commanders)
    {
    }

private:
    void play(Generator& generator, council::Tally& tally)
    {
        m_state = m_start.state;
        m_pilot.play(m_state, generator, tally);
        const Course& end = m_state.progress;
        ++tally.lengths[std::min(council::longestBattle, end.turn - m_start.state.progress.turn)];
        tally.unfinished += end.outcome ? 0 : 1;
        const std::array<double, 2> lost = m_book.lostIn(m_start.terms, m_state);
        for (const int side : bothSides) {
            tally.sides[side].wins += end.outcome && end.outcome->winner == side ? 1 : 0;
            tally.sides[side].lost += static_cast<int>(lost[side] * council::Tally::wholeLoss);
        }
        m_book.countPerils(m_start.terms, m_start.state, m_state, tally);
    }

    const Book& m_book;
    Start m_start;
    Pilot m_pilot;
    State m_state;
};

} // namespace wt::engine
