#pragma once

#include "core/council/pitched/opening.h"
#include "core/dice/spread.h"
#include "core/systems/counsel.h"
#include "core/systems/pitched/fight.h"

#include <future>

/// The computer's place at the table of a Pitched Battle.
namespace wt::pitched {

/// The one way from a battle to the council, which leaves both scripts behind.
Opening openingOf(const Fight& fight);

/// Whether the computer commands that side, and has yet to lock its script for this exchange.
bool owesScript(const Fight& fight, int side);
/// A locked script drawn from a mix. The draw follows from the battle's seed, so undo does not change it.
Script drawnScript(const Fight& fight, int side, const Spread& mix);

/// Works out the computer's next scripts on other threads, while the GM is still reading.
class Forethought {
public:
    void prepare(const Fight& fight, Tempers tempers);
    /// Waits for what was prepared, or works it out now if the battle has changed since. Throws Error.
    Spread mixFor(const Fight& fight, int side, Temperament temperament) const;

private:
    using Work = std::packaged_task<Spread()>;
    struct Thought {
        Opening opening;
        Temperament temperament = Temperament::Balanced;
        std::shared_future<Spread> mix;
        std::shared_ptr<Work> work;

        bool isOf(const Opening& other, Temperament temper) const
        {
            return mix.valid() && temperament == temper && opening == other;
        }
    };
    std::array<Thought, 2> m_thoughts;
};

const Counsel& counsel();

} // namespace wt::pitched
