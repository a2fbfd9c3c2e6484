#pragma once

#include "core/council/pitched/odds.h"
#include "core/systems/pitched/computer.h"
#include "core/systems/pitched/questions.h"
#include "core/systems/pitched/umpire.h"
#include "ui/common/workspace.h"

#include <QColor>

namespace wt {
class HabitBoxes;
}

namespace wt::pitched {

/// What every part of the table shares: one battle as it stands, and the way to act on it.
class Seat {
public:
    using Act = std::function<void(Umpire&)>;

    /// With a `scripter`, it holds only what the player of that side may know.
    Seat(Workspace& workspace, BattleId battle, std::optional<int> scripter = {});

    /// Reads the battle again. References into it last until then.
    void reload();

    Workspace& workspace() const { return m_workspace; }
    std::optional<int> scripter() const { return m_scripter; }
    const Battle& battle() const { return m_battle; }
    const Fight& fight() const { return m_fight; }
    const Setup& setup() const { return m_fight.setup(); }
    const State& state() const { return m_fight.state(); }
    const Table& table() const { return m_fight.table(); }
    Moment moment() const { return momentOf(m_fight); }
    /// Of the muster or the revealed volley.
    const Orders& pending() const { return m_pending; }
    const Questions& questions() const { return m_questions; }

    /// Whether whoever sits here is to see odds.
    bool showsOdds() const;
    /// Of a roll that the table is waiting for, if they are shown and can be known.
    std::optional<council::RollOdds> oddsOf(const TableDice::Asked& asked) const;

    QString nameOf(int side) const { return QString::fromStdString(setup().sides[side].name); }
    /// "Isaude Varr · III Regiment, 1,045"
    QString armyOf(int side) const;
    QColor colourOf(int side) const { return {m_battle.sides[side].colour}; }
    /// The positions of the leaders who can act.
    std::vector<int> presentLeaders(int side) const;
    std::vector<Actor> actors(int side) const;
    HabitBoxes* habitBoxes(int side) const;

    /// One undo step. An Error goes to the notice bar, and gives false.
    bool act(const Act& act) const;
    /// The same for a FormDialog, which shows the Error itself.
    void submit(const Act& act) const;

private:
    Fight read(BattleId battle) const;

    Workspace& m_workspace;
    std::optional<int> m_scripter;
    Battle m_battle;
    Fight m_fight;
    Orders m_pending;
    Questions m_questions;
    std::optional<VolleyOdds> m_volleyOdds;
    Forethought m_forethought;
};

} // namespace wt::pitched
