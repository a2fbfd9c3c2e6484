#pragma once

#include "ui/battle/engine/seat.h"

namespace wt {
class HabitBoxes;
class TextBlock;
} // namespace wt

namespace wt::engine {

class OutcomePage;
class RollRow;

/// The step that is due: what it is, the system's own fields for it, its rolls, and the button that takes it.
class StepPanel : public Panel {
    Q_OBJECT

public:
    struct Heading {
        QString title;
        QString hint;
        QString verb;
        QColor colour;
    };

    explicit StepPanel(const Seat& seat);

    /// Once the battle is over, the outcome takes the place of all but the fields.
    void display(const Heading& heading, const QString& shape = {}, const FormStack::Build& build = {});
    /// In place of the rolls, for a step that has a screen of its own.
    void setStage(QWidget* stage);
    void addTool(QWidget* tool);
    /// The fields stay in view while the rolls scroll.
    void pinFields();
    /// For a system whose sides' own panels have those boxes.
    void leaveOutHabits() { m_showsHabits = false; }
    /// The step is taken as soon as the program has rolled.
    void setHasty(bool hasty) { m_isHasty = hasty; }

    void takeFocus();
    /// The next thing to type, or else the program's rolls, or else the step.
    void advance();

signals:
    void advanceRequested();
    /// It has acted, and the next key may belong elsewhere.
    void focusWanted();

private:
    struct Column {
        QWidget* box;
        Label* name;
        HabitBoxes* habits;
        QBoxLayout* rows;
        std::vector<RollRow*> pool;
    };

    void showRolls();
    void showNews(bool isWanted);
    RollRow* rowAt(int side, std::size_t index);
    QWidget* firstWanted() const;
    void score(const Call& call, int score);
    void rollFor(const std::array<bool, 2>& sides);

    const Seat& m_seat;
    Label* m_title;
    Label* m_hint;
    QBoxLayout* m_tools;
    QPushButton* m_rollAll;
    QPushButton* m_next;
    QWidget* m_top;
    Label* m_objection;
    FormStack* m_fields;
    std::array<Column, 2> m_columns{};
    std::vector<RollRow*> m_rows; ///< In the order that the rules ask for them.
    QWidget* m_body;
    TextBlock* m_news;
    QWidget* m_stage = nullptr;
    OutcomePage* m_outcome = nullptr;
    bool m_showsHabits = true;
    bool m_isHasty = false;
};

} // namespace wt::engine
