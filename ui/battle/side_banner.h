#pragma once

#include "ui/battle/board.h"
#include "ui/widgets/controls.h"

namespace wt {

class DieGrid;

/// One side across a table: its dice, its name and disposition, what it carries, and its three volleys.
class SideBanner : public Panel {
    Q_OBJECT

public:
    /// `corner` goes under the disposition.
    SideBanner(int side, QWidget* corner);

    /// `tip` says where the disposition came from.
    void display(const Board::Side& side, const QString& tip);
    ScriptRow* script() const { return m_script; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    DieGrid* m_grid;
    Label* m_name;
    Label* m_army;
    Label* m_disposition;
    Label* m_start;
    ChipBar* m_chips;
    ScriptRow* m_script;
};

} // namespace wt
