#include "ui/battle/pitched/side_panel.h"

#include "core/systems/pitched/words.h"
#include "ui/battle/habit_boxes.h"
#include "ui/battle/pitched/side_summary.h"

namespace wt::pitched {

SidePanel::SidePanel(const Seat& seat, int side) : SidePanel(seat, side, seat.habitBoxes(side)) {}

SidePanel::SidePanel(const Seat& seat, int side, HabitBoxes* habits)
    : SideBanner(side, habits), m_seat(seat), m_side(side), m_habits(habits)
{
}

void SidePanel::refresh(int exchange)
{
    const SideState& side = m_seat.state().sides[m_side];
    const QColor colour = m_seat.colourOf(m_side);
    display({m_seat.nameOf(m_side), m_seat.armyOf(m_side) + " · " + aimOf(m_seat.setup().sides[m_side].intent), colour,
             side.disposition, side.start, chipsOf(m_seat.fight(), m_side),
             slotsOf(m_seat.fight(), m_side, exchange, colour)},
            tr("Disposition: a start of %1, less %2 lost").arg(side.start).arg(side.loss()));
    m_habits->setVisible(m_seat.moment() != Moment::Over && !m_seat.scripter());
    m_habits->display(m_seat.table().habits[m_side]);
}

} // namespace wt::pitched
