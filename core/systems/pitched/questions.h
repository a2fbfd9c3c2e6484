#pragma once

#include "core/rules/pitched/muster.h"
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

/// A side's muster as it stands, with what each roll adds.
struct MusterPreview {
    MusterTotal parts;
    std::vector<std::pair<TableDice::Asked, int>> rolls;
};
MusterPreview previewMuster(const Fight& fight, int side);

/// The muster, or the revealed volley.
Orders pendingOrders(const Fight& fight);

/// Takes back the program's rolls in the revealed volley whose pools are no longer what they were in `before`.
/// Rolled again, they show the same faces as far as they go.
void dropStaleThrows(const Fight& before, Fight& fight);

/// Whether the side is bound to hesitate in that volley of the present exchange, as its script stands.
bool losesCard(const Script& script, const State& state, int side, int slot);
/// Whether a side's script has every card that it can play. One that must hesitate may leave that volley empty.
bool isComplete(const Script& script, const State& state, int side);
/// Whether the script of a side on paper still has to be typed for the revealed volley.
bool awaitsCard(const Fight& fight, int side);

} // namespace wt::pitched
