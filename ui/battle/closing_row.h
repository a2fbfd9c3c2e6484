#pragma once

#include "ui/common/workspace.h"

#include <QWidget>

class QPushButton;

namespace wt {

class TextField;

/// The foot of a decided battle: its compromise, and the way through the aftermath back to the map.
class ClosingRow : public QWidget {
    Q_OBJECT

public:
    explicit ClosingRow(Workspace& workspace);

    void display(const Battle& battle);
    /// What Enter does: goes to the next button, and then presses it. It never goes to Reopen.
    void advance();

private:
    /// One of its armies that is on the map, the winner's first. Otherwise 0.
    qint64 markOf(const Battle& battle) const;

    Workspace& m_workspace;
    BattleId m_battle;
    TextField* m_compromise;
    QPushButton* m_reopen;
    QPushButton* m_close;
    QPushButton* m_toMap;
};

} // namespace wt
