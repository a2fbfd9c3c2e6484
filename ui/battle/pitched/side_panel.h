#pragma once

#include "ui/battle/pitched/seat.h"
#include "ui/battle/script_row.h"
#include "ui/widgets/chips.h"
#include "ui/widgets/controls.h"

namespace wt {
class DieGrid;
}

namespace wt::pitched {

/// One side at a glance: its dice, all that it carries, and its three cards.
class SidePanel : public Panel {
    Q_OBJECT

public:
    SidePanel(const Seat& seat, int side);

    /// Shows the cards of that exchange.
    void refresh(int exchange);
    ScriptRow* script() const { return m_script; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const Seat& m_seat;
    int m_side;
    DieGrid* m_grid;
    Label* m_name;
    Label* m_army;
    Label* m_disposition;
    Label* m_start;
    HabitBoxes* m_habits;
    ChipBar* m_chips;
    ScriptRow* m_script;
};

} // namespace wt::pitched
