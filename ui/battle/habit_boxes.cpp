#include "ui/battle/habit_boxes.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>

namespace wt {

HabitBoxes::HabitBoxes(int side, const std::function<void(Habits)>& change)
    : m_paper(new QCheckBox(tr("Script on paper"))), m_program(new QCheckBox(tr("Program rolls"))),
      m_computer(new QCheckBox(tr("Computer commands")))
{
    m_paper->setObjectName(QStringLiteral("paper%1").arg(side));
    m_paper->setToolTip(tr("The player keeps the script, and you type each card as it is revealed."));
    m_program->setObjectName(QStringLiteral("program%1").arg(side));
    m_program->setToolTip(tr("Otherwise the dice are rolled at the table, and you type what they score."));
    m_computer->setObjectName(QStringLiteral("computer%1").arg(side));
    m_computer->setToolTip(tr("The computer locks its script first, and never sees the other side's. It takes the "
                              "temperament of the army's commander."));
    for (QCheckBox* box : {m_paper, m_program, m_computer}) {
        box->setFont(bodyFont(0.92));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, [=, this](bool on) {
            Habits habits{m_paper->isChecked(), m_program->isChecked(), m_computer->isChecked()};
            if (on && box != m_program)
                habits = {box == m_paper, habits.programRolls || box == m_computer, box == m_computer};
            change(habits);
        });
    }
    fill(this, column({m_paper, m_computer, m_program}, 0));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void HabitBoxes::display(Habits habits)
{
    m_paper->setChecked(habits.onPaper);
    m_program->setChecked(habits.programRolls);
    m_computer->setChecked(habits.computer);
}

void HabitBoxes::leaveOutPaper()
{
    m_paper->hide();
    m_computer->hide();
}

} // namespace wt
