#pragma once

#include "core/systems/common/habits.h"

#include <QWidget>

class QCheckBox;

namespace wt {

/// Whether a side scripts on paper or is left to the computer, and who rolls its dice.
class HabitBoxes : public QWidget {
    Q_OBJECT

public:
    HabitBoxes(int side, const std::function<void(Habits)>& change);

    void display(Habits habits);
    /// For a system with no scripts.
    void leaveOutPaper();

private:
    QCheckBox* m_paper;
    QCheckBox* m_program;
    QCheckBox* m_computer;
};

} // namespace wt
