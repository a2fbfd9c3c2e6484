#pragma once

#include "ui/battle/closing_row.h"
#include "ui/battle/engine/seat.h"

namespace wt::engine {

/// Who won, the figures that sum it up, and the way to the aftermath.
class OutcomePage : public QWidget {
    Q_OBJECT

public:
    explicit OutcomePage(const Seat& seat);

    /// It hides itself while the battle is not over.
    void refresh();
    void takeFocus();
    void advance();

private:
    const Seat& m_seat;
    Label* m_title;
    QBoxLayout* m_figures;
    ClosingRow* m_closing;
};

} // namespace wt::engine
