#include "core/systems/pitched/computer.h"

#include "core/council/pitched/counsel.h"
#include "core/systems/pitched/faults.h"
#include "core/systems/pitched/questions.h"

#include <QThreadPool>

namespace wt::pitched {

Opening openingOf(const Fight& fight)
{
    const bool areFaceUp = !awaitsCard(fight, 0) && !awaitsCard(fight, 1);
    return {fight.setup(), fight.state(), areFaceUp ? fight.table().revealed : std::nullopt};
}

bool owesScript(const Fight& fight, int side)
{
    const State& state = fight.state();
    const Table& table = fight.table();
    return table.habits[side].computer && state.mustered && !state.outcome && !table.revealed &&
           !table.script(state.exchange(), side).locked;
}

Script drawnScript(const Fight& fight, int side, const Spread& mix)
{
    const State& state = fight.state();
    Generator generator(static_cast<std::uint64_t>(fight.table().seed), {fight.table().retakes, state.volley, side});
    const council::Script drawn = mix.draw(generator);
    Script script = fight.table().script(state.exchange(), side);
    for (int slot = state.slot(); slot < volleysPerExchange; ++slot)
        script.cards[slot] = {cards[council::cardOf(drawn, slot)]};
    script.locked = true;
    return script;
}

void Forethought::prepare(const Fight& fight, Tempers tempers)
{
    for (const int s : bothSides) {
        if (!owesScript(fight, s))
            continue;
        if (const Opening opening = openingOf(fight); !m_thoughts[s].isOf(opening, tempers[s])) {
            // Unlike that of std::async, this future can be dropped without a wait, and its work with it.
            const auto work = std::make_shared<Work>(std::bind_front(councilMix, opening, s, tempers[s]));
            m_thoughts[s] = {opening, tempers[s], work->get_future(), work};
            QThreadPool::globalInstance()->start([wanted = std::weak_ptr(work)] {
                if (const std::shared_ptr<Work> still = wanted.lock())
                    (*still)();
            });
        }
    }
}

Spread Forethought::mixFor(const Fight& fight, int side, Temperament temperament) const
{
    const Opening opening = openingOf(fight);
    const Thought& thought = m_thoughts[side];
    return explained(opening.setup, [&] {
        return thought.isOf(opening, temperament) ? thought.mix.get() : councilMix(opening, side, temperament);
    });
}

} // namespace wt::pitched
