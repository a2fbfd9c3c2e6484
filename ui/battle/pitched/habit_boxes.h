#pragma once

#include "ui/battle/pitched/seat.h"

#include <QWidget>

class QCheckBox;

namespace wt::pitched {

/// Whether a side scripts on paper, and who rolls its dice.
class HabitBoxes : public QWidget {
    Q_OBJECT

public:
    HabitBoxes(const Seat& seat, int side);

    void refresh();

private:
    const Seat& m_seat;
    int m_side;
    QCheckBox* m_paper;
    QCheckBox* m_program;
};

} // namespace wt::pitched
