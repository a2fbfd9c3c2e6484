#pragma once

#include "ui/battle/pitched/page.h"

class QBoxLayout;

namespace wt {
class ClosingRow;
class Label;
} // namespace wt

namespace wt::pitched {

/// The end: who won, the spoils and the compromise.
class SpoilsPage : public Page {
    Q_OBJECT

public:
    explicit SpoilsPage(const Seat& seat);

    void refresh() override;
    void takeFocus() override;
    void advance() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPrizes();

    qreal m_growth = 1;
    Label* m_title;
    Label* m_stakes;
    QBoxLayout* m_prizes;
    ClosingRow* m_closing;
};

} // namespace wt::pitched
