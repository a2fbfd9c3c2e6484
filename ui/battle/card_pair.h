#pragma once

#include "ui/common/card_painter.h"

#include <QWidget>

namespace wt {

/// Two cards thrown down against each other.
class CardPair : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setCards(const std::array<CardFace, 2>& cards);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::array<CardFace, 2> m_cards;
};

} // namespace wt
