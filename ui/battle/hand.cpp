#include "ui/battle/hand.h"

#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace wt {
namespace {

constexpr int lift = 5;

int tokenPitch()
{
    return scaled(46);
}

} // namespace

Hand::Hand(QList<CardFace> cards, QWidget* parent) : DragSource(parent), m_cards(std::move(cards))
{
    setMouseTracking(true);
    setCursor(Qt::OpenHandCursor);
    setMinimumHeight(scaled(80));
    QStringList keys;
    for (const CardFace& card : std::as_const(m_cards))
        keys << card.corner + u' ' + card.title;
    setAccessibleDescription(keys.join(", "));
}

QRect Hand::itemRect(int item) const
{
    const int gap = scaled(6);
    const int pitch = (width() + gap) / itemCount();
    const QSize card = cardSizeIn({pitch - gap, height() - lift});
    return {QPoint(item * pitch + (pitch - gap - card.width()) / 2, (height() + lift - card.height()) / 2), card};
}

QPixmap Hand::pictureOf(int item)
{
    return cardPixmap(m_cards[item], itemRect(item).size(), devicePixelRatio());
}

void Hand::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    for (int i = 0; i < itemCount(); ++i)
        painter.drawPixmap(itemRect(i).topLeft() - QPoint(0, i == hoveredItem() ? lift : 0), pictureOf(i));
}

LeaderTray::LeaderTray(QWidget* parent) : DragSource(parent)
{
    setMouseTracking(true);
    setCursor(Qt::OpenHandCursor);
}

void LeaderTray::setTokens(const QList<Token>& tokens, const QColor& colour)
{
    if (tokens == m_tokens && colour == m_colour)
        return;
    m_tokens = tokens;
    m_colour = colour;
    QStringList spoken;
    for (int i = 0; i < itemCount(); ++i)
        spoken << tipOf(i);
    setAccessibleDescription(spoken.join("; "));
    setMinimumHeight(itemCount() * tokenPitch());
    update();
}

QRect LeaderTray::itemRect(int item) const
{
    return {0, item * tokenPitch(), width(), tokenPitch() - scaled(4)};
}

void LeaderTray::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    for (int i = 0; i < itemCount(); ++i) {
        const Token& token = m_tokens[i];
        const QRect rect = itemRect(i);
        drawBox(painter, rect, 6, mixed(theme.raised, m_colour, i == hoveredItem() ? 0.25 : 0.08),
                token.chosen ? m_colour : theme.line, token.chosen ? 2 : 1);
        const QRect text = rect.adjusted(scaled(9), scaled(4), -scaled(6), -scaled(4));
        const auto line = [&](const QString& words, const QFont& font, const QColor& colour, Qt::AlignmentFlag where) {
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(text, where, painter.fontMetrics().elidedText(words, Qt::ElideRight, text.width()));
        };
        line(token.name, bodyFont(1, QFont::DemiBold), theme.text, Qt::AlignTop);
        line(token.detail, bodyFont(0.9), theme.muted, Qt::AlignBottom);
    }
}

} // namespace wt
