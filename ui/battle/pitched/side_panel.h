#pragma once

#include "ui/battle/pitched/seat.h"
#include "ui/battle/side_banner.h"

namespace wt::pitched {

/// One side at a glance: its dice, all that it carries, and its three cards.
class SidePanel : public SideBanner {
    Q_OBJECT

public:
    SidePanel(const Seat& seat, int side);

    /// Shows the cards of that exchange.
    void refresh(int exchange);

private:
    SidePanel(const Seat& seat, int side, HabitBoxes* habits);

    const Seat& m_seat;
    int m_side;
    HabitBoxes* m_habits;
};

} // namespace wt::pitched
