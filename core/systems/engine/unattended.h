#pragma once

#include "core/council/commander.h"
#include "core/council/simulation.h"
#include "core/systems/engine/parts.h"

namespace wt::engine {

/// A battle of one system played again and again, by its own automatic play.
/// `Book` is its rulebook, which may hide secrets in `conceal` and change orders in `command`.
template <class Rules, class Book>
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
        book.conceal(start.state);
        return [&book, start = std::move(start)]() -> council::Playout {
            return std::bind_front(&Unattended::play, std::make_shared<Unattended>(book, start));
        };
    }

    Unattended(const Book& book, Start start)
        : m_book(book), m_start(std::move(start)), m_setup{m_start.sides, m_start.terms},
          m_end{{m_start.sides, Boxed::unwritten(m_start.terms)}, Boxed::unwritten(m_start.state)}
    {
    }

private:
    void play(Generator& generator, council::Tally& tally)
    {
        State& state = m_end.state.template unwrittenValue<State>();
        state = m_start.state;
        playOut<Rules>(m_setup, state, m_orders, generator,
                       [&] { m_book.command(m_setup, state, m_start.commanders, m_orders, generator); });
        const Course& end = state.progress;
        ++tally.lengths[std::min(council::longestBattle, end.turn - m_start.state.progress.turn)];
        tally.unfinished += end.outcome ? 0 : 1;
        const std::array<double, 2> lost = m_book.verdict(m_end).lost;
        for (const int side : bothSides) {
            tally.sides[side].wins += end.outcome && end.outcome->winner == side ? 1 : 0;
            tally.sides[side].lost += static_cast<int>(lost[side] * council::Tally::wholeLoss);
        }
    }

    const Book& m_book;
    Start m_start;
    typename Rules::Setup m_setup;
    typename Rules::Orders m_orders;
    Position m_end;
};

} // namespace wt::engine
