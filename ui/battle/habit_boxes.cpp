#include "ui/battle/habit_boxes.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>

namespace wt {

HabitBoxes::HabitBoxes(int side, const std::function<void(Habits)>& change)
    : m_paper(new QCheckBox(tr("Script on paper"))), m_program(new QCheckBox(tr("Program rolls")))
{
    m_paper->setObjectName(QStringLiteral("paper%1").arg(side));
    m_paper->setToolTip(tr("The player keeps the script, and you type each card as it is revealed."));
    m_program->setObjectName(QStringLiteral("program%1").arg(side));
    m_program->setToolTip(tr("Otherwise the dice are rolled at the table, and you type what they score."));
    for (QCheckBox* box : {m_paper, m_program}) {
        box->setFont(bodyFont(0.92));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, [=, this] { change({m_paper->isChecked(), m_program->isChecked()}); });
    }
    fill(this, column({m_paper, m_program}, 2));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void HabitBoxes::display(Habits habits)
{
    m_paper->setChecked(habits.onPaper);
    m_program->setChecked(habits.programRolls);
}

void HabitBoxes::leaveOutPaper()
{
    m_paper->hide();
}

} // namespace wt
