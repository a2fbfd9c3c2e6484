#pragma once

#include "ui/battle/pitched/page.h"

class QPushButton;
class QStackedLayout;

namespace wt {
class Hand;
class Label;
class LeaderTray;
class ScriptRow;
class TradeGrid;
} // namespace wt

namespace wt::pitched {

/// The hand of cards and the leaders, for whichever side is being scripted.
class ScriptPage : public Page {
    Q_OBJECT

public:
    ScriptPage(const Seat& seat, const std::array<ScriptRow*, 2>& rows);

    void refresh() override;
    void takeFocus() override;
    /// Locks the script.
    void advance() override;

private:
    bool isOpen(int side) const;
    Card cardAt(int side, int slot) const;
    void turnTo(int side);
    void follow(int side);
    void place(int side, int slot, int card);
    void assign(int slot, int token);
    void stepLeader(int slot, int step);
    void showLeaders();
    void showTrades();
    void advise();
    void explain(int card);

    std::array<ScriptRow*, 2> m_rows;
    int m_side = 0;
    Label* m_title;
    QPushButton* m_switch;
    QPushButton* m_lock;
    QPushButton* m_odds;
    QPushButton* m_advice;
    Hand* m_hand;
    TradeGrid* m_trades;
    QStackedLayout* m_cards;
    LeaderTray* m_leaders;
    Label* m_effect;
    Label* m_detail;
};

} // namespace wt::pitched
