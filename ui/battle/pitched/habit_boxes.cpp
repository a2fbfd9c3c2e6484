#include "ui/battle/pitched/habit_boxes.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>

namespace wt::pitched {

HabitBoxes::HabitBoxes(const Seat& seat, int side)
    : m_seat(seat), m_side(side), m_paper(new QCheckBox(tr("Script on paper"))),
      m_program(new QCheckBox(tr("Program rolls")))
{
    m_paper->setObjectName(QStringLiteral("paper%1").arg(side));
    m_paper->setToolTip(tr("The player keeps the script, and you type each card as it is revealed."));
    m_program->setObjectName(QStringLiteral("program%1").arg(side));
    m_program->setToolTip(tr("Otherwise the dice are rolled at the table, and you type the successes."));
    for (QCheckBox* box : {m_paper, m_program}) {
        box->setFont(bodyFont(0.92));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, [this] {
            m_seat.act(
                [&](Umpire& umpire) { umpire.setHabits(m_side, {m_paper->isChecked(), m_program->isChecked()}); });
        });
    }
    fill(this, column({m_paper, m_program}, 2));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void HabitBoxes::refresh()
{
    m_paper->setChecked(m_seat.table().habits[m_side].onPaper);
    m_program->setChecked(m_seat.table().habits[m_side].programRolls);
}

} // namespace wt::pitched
