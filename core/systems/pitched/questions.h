#pragma once

#include "core/systems/pitched/fight.h"

/// What the table is waiting for.
namespace wt::pitched {

enum class Moment {
    Muster,
    Script, ///< A script is not locked yet.
    Reveal,
    Roll,
    Over,
};

Moment momentOf(const Fight& fight);

/// What some orders call for, as far as the answers so far can tell.
struct Questions {
    std::vector<TableDice::Asked> rolls;
    QString objection;  ///< Why the rules refuse the orders as they stand.
    bool ready = false; ///< They can be resolved.
};

Questions questionsFor(const Fight& fight, Orders orders);
/// The muster, or the revealed volley.
Orders pendingOrders(const Fight& fight);

/// Whether a side's script has every card that it can play. One that must hesitate may leave that volley empty.
bool isComplete(const Script& script, const State& state, int side);
/// Whether the script of a side on paper still has to be typed for the revealed volley.
bool awaitsCard(const Fight& fight, int side);

} // namespace wt::pitched
