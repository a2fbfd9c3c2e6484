#pragma once

#include "ui/common/view.h"

namespace wt {

struct Board;

namespace paper {
class SystemPaper;
}

/// The screen of one battle system. One is made for each battle that is opened.
class BattleTable : public View {
    Q_OBJECT

public:
    BattleTable(Workspace& workspace, BattleId battle) : View(workspace), m_battle(battle) {}

    BattleId battle() const { return m_battle; }

signals:
    void listRequested();

protected:
    /// Whenever the battle may have changed, and while it is still in the campaign.
    virtual void showBattle() = 0;
    /// Enter, from anywhere on the table, moves the battle on.
    virtual void advance() = 0;
    /// For a destructor: the parts refer to the table's seat, which goes before they would.
    void clearParts();

    void refresh(const Change* change) final;
    void keyPressEvent(QKeyEvent* event) final;

private:
    BattleId m_battle;
};

/// What the window has for a system.
struct SystemScreens {
    QString system;
    BattleTable* (*makeTable)(Workspace& workspace, BattleId battle);
    /// Null for a system that has none.
    void (*askForHouseRules)(Workspace& workspace, QWidget* parent);
    /// Moment 0 is the muster, and each volley or round adds one. The last is the battle as it stands.
    int (*lastMoment)(const Record& record);
    Board (*boardAt)(const Battle& battle, const Record& record, int moment);
    const paper::SystemPaper& (*systemPaper)();
};

/// Throws Error for a system that this version does not know.
const SystemScreens& screensOf(const QString& system);

} // namespace wt
