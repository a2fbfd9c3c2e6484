#pragma once

#include "ui/battle/battle_table.h"

class QBoxLayout;
class QMenu;

namespace wt {

class Label;

/// Over every table: the way back to the list, the battle's name, where it stands, and the system's own tools.
class BattleHeader : public QWidget {
    Q_OBJECT

public:
    BattleHeader(Workspace& workspace, BattleTable& table);

    void addTool(QWidget* tool);
    /// Goes above what the menu offers for every battle.
    void addToMenu(QAction* action);
    void refresh(const QString& progress);

private:
    void askToRename();

    Workspace& m_workspace;
    BattleId m_battle;
    Label* m_name;
    Label* m_progress;
    QBoxLayout* m_tools;
    QMenu* m_menu;
    QAction* m_separator;
    QAction* m_known;
    QAction* m_finish = nullptr;
};

} // namespace wt
