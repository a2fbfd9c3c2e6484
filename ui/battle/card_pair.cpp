#include "ui/battle/card_pair.h"

#include <QPainter>

namespace wt {

void CardPair::setCards(const std::array<CardFace, 2>& cards)
{
    if (std::exchange(m_cards, cards) != cards)
        update();
}

void CardPair::paintEvent(QPaintEvent*)
{
    const QSize size = cardSizeIn({width() * 43 / 100, height() * 88 / 100});
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int side : {0, 1}) {
        const int away = side == 0 ? -1 : 1;
        painter.resetTransform();
        painter.translate(width() / 2.0 + away * size.width() * 0.52, height() / 2.0);
        painter.rotate(away * 6);
        painter.drawPixmap(QPointF(size.width(), size.height()) / -2,
                           cardPixmap(m_cards[side], size, devicePixelRatio()));
    }
}

} // namespace wt
