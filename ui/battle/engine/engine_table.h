#pragma once

#include "ui/battle/battle_table.h"
#include "ui/battle/engine/onlooker.h"
#include "ui/battle/engine/step_panel.h"

namespace wt {
class LogPanel;
class TableTools;
} // namespace wt

namespace wt::engine {

/// A system's own part of the table. It lays out the step panel among whatever else it shows.
class Screen : public QWidget {
    Q_OBJECT

public:
    explicit Screen(const Seat& seat);

    virtual void refresh() = 0;
    /// Puts the focus where the next key belongs.
    virtual void takeFocus() { m_step->takeFocus(); }
    virtual void advance() { m_step->advance(); }

protected:
    using Heading = StepPanel::Heading;

    const Seat& m_seat;
    StepPanel* m_step;
};

/// The header, the GM's tools and the log, around a system's screen.
class EngineTable : public BattleTable {
    Q_OBJECT

public:
    using MakeScreen = Screen* (*)(const Seat& seat);

    EngineTable(Workspace& workspace, const Rulebook& rulebook, BattleId battle, MakeScreen makeScreen);
    ~EngineTable() override;

protected:
    void showBattle() override;
    void advance() override;
    void showEvent(QShowEvent* event) override;

private:
    bool addNote(const std::string& text);
    void offerRetakes(QMenu* menu);

    Seat m_seat;
    TableTools* m_tools;
    Screen* m_screen;
    LogPanel* m_log;
    std::optional<Course> m_shown;
};

/// All that the window has for a system, from its screen and from what it adds to a board.
template <const Rulebook& (*Book)(), class AnyScreen, void (*Dress)(const Fight&, Board&)>
SystemScreens screensFor(void (*askForHouseRules)(Workspace&, QWidget*), const paper::SystemPaper& (*systemPaper)())
{
    return {Book().id(),
            [](Workspace& workspace, BattleId battle) -> BattleTable* {
                return new EngineTable(workspace, Book(), battle,
                                       [](const Seat& seat) -> Screen* { return new AnyScreen(seat); });
            },
            askForHouseRules,
            [](const Record& record) { return Fight(Book(), record).progress().turn; },
            [](const Battle& battle, const Record& record, int moment) {
                const Fight fight = fightAt(Book(), record, moment);
                Board board = boardOf(battle, fight);
                Dress(fight, board);
                return board;
            },
            systemPaper};
}

} // namespace wt::engine
