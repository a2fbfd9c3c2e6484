#pragma once

#include "core/council/trade.h"
#include "ui/common/card_painter.h"

#include <QWidget>

namespace wt {

/// What each card can expect to deal and to take against each of the enemy's. A click on a row plays its card.
class TradeGrid : public QWidget {
    Q_OBJECT

public:
    explicit TradeGrid(QList<CardFace> cards, QWidget* parent = nullptr);

    void display(const council::TradeTable& trades);
    const council::TradeTable& trades() const { return m_trades; }
    /// Row 0 and column 0 hold the cards' names.
    QRect cellRect(int row, int column) const;

signals:
    void clicked(int card);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// The side's own card and the enemy's, or -1.
    std::pair<int, int> cardsAt(QPoint point) const;
    QString describe(int own, int enemy) const;
    void paintTrade(QPainter& painter, const QRect& cell, const council::Trade& trade) const;

    QList<CardFace> m_cards;
    council::TradeTable m_trades{};
    int m_hovered = -1;
};

} // namespace wt
