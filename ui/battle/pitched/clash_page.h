#pragma once

#include "ui/battle/pitched/page.h"

class QPushButton;

namespace wt {
class Label;
}

namespace wt::pitched {

class OrderPanel;
class RollRow;

/// A revealed volley, from the cards' meeting to its last roll.
class ClashPage : public Page {
    Q_OBJECT

public:
    explicit ClashPage(const Seat& seat);

    void refresh() override;
    void takeFocus() override;
    void advance() override;

private:
    QList<RollRow*> rolls() const;
    /// True if a card is still to be typed.
    bool focusMissingCard();

    Label* m_title;
    Label* m_meeting;
    QPushButton* m_resolve;
    std::array<OrderPanel*, 2> m_orders;
};

} // namespace wt::pitched
