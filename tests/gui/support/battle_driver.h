#pragma once

#include "core/systems/pitched/fight.h"
#include "tests/gui/support/desk.h"

namespace wt::test {

/// Plays the Pitched Battle that is on the table, through the window.
class BattleDriver {
public:
    explicit BattleDriver(Desk& desk) : m_desk(desk) {}

    BattleId battle() const;
    pitched::Fight fight() const;
    QString log() const;

    /// Answers whatever the table asks until the muster or the revealed volley is resolved.
    /// A side that rolls at the table scores its `successes` on every roll, and any missing rating is B4.
    void answer(std::array<int, 2> successes);
    /// Types and locks a script for each side that is not on paper: "145" is Attack, Defend, Counterattack.
    void script(const std::array<QString, 2>& cards);
    /// From the muster, or from between volleys, to the end: both sides attack, and `winner` hits harder.
    void fightToTheEnd(int winner);

    void dragCard(pitched::Action action, int side, int slot);
    void dragLeader(const QString& name, int side, int slot);
    void dragSlot(int side, int from, int to);

private:
    Desk& m_desk;
};

} // namespace wt::test
