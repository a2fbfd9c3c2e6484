#pragma once

#include "core/council/commander.h"
#include "core/council/simulation.h"
#include "core/rules/engine/referee.h"

namespace wt::engine {

/// Plays a battle to its end by the system's own automatic play. It refers to the sides and the terms.
template <class Rules>
class Autopilot {
public:
    Autopilot(const Hosts& sides, const typename Rules::Terms& terms, const council::Commanders& commanders)
        : m_setup{sides, terms}, m_tempers(council::tempersOf(commanders))
    {
    }

    void play(typename Rules::State& state, Generator& generator, council::Tally&)
    {
        QuickReferee referee(generator);
        playOn([&] { return state.progress; },
               [&] {
                   Rules::improvise(m_setup, state, m_tempers, m_orders, generator);
                   Rules::step(m_setup, state, m_orders, referee);
               });
    }

private:
    typename Rules::Setup m_setup;
    Tempers m_tempers;
    typename Rules::Orders m_orders;
};

} // namespace wt::engine
