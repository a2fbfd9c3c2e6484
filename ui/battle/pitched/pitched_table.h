#pragma once

#include "ui/battle/battle_table.h"
#include "ui/battle/pitched/seat.h"

class QMenu;
class QStackedLayout;

namespace wt {
class TableTools;
class LogPanel;
} // namespace wt

namespace wt::pitched {

class Page;
class SidePanel;

/// Assembles the table, and turns to the page that the battle's moment calls for.
class PitchedTable : public BattleTable {
    Q_OBJECT

public:
    PitchedTable(Workspace& workspace, BattleId battle);
    ~PitchedTable() override;

protected:
    void showBattle() override;
    void advance() override;
    void showEvent(QShowEvent* event) override;

private:
    enum class Kind { Muster, Script, Interval, Clash, Spoils };

    Kind pageDue() const;
    /// Made when first wanted.
    Page* page(Kind kind);
    void makeField();
    void offerRetakes(QMenu* menu);
    void showLog();

    Seat m_seat;
    TableTools* m_header;
    LogPanel* m_log;
    QStackedLayout* m_main;
    QWidget* m_field = nullptr;
    QStackedLayout* m_middle = nullptr;
    std::array<SidePanel*, 2> m_sides{};
    std::map<Kind, Page*> m_pages;
    Page* m_page = nullptr;
    int m_pageVolley = -1;
    int m_scriptingFrom = -1; ///< The volley at which the GM last went on from a result to the scripts.
};

} // namespace wt::pitched
