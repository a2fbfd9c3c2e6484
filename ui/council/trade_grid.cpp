#include "ui/council/trade_grid.h"

#include "core/base/text.h"
#include "ui/council/chance_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/style.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace wt {

TradeGrid::TradeGrid(QList<CardFace> cards, QWidget* parent) : QWidget(parent), m_cards(std::move(cards))
{
    named(this, "trades", tr("What each card deals and takes"));
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void TradeGrid::display(const council::TradeTable& trades)
{
    if (std::exchange(m_trades, trades) == trades)
        return;
    QStringList lines;
    for (int own = 0; own < council::cardCount; ++own) {
        for (int enemy = 0; enemy < council::cardCount; ++enemy)
            lines << describe(own, enemy);
    }
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

QRect TradeGrid::cellRect(int row, int column) const
{
    constexpr int lines = council::cardCount + 1;
    const int names = width() * 3 / 20;
    const auto x = [&](int i) { return i == 0 ? 0 : names + (width() - names) * (i - 1) / council::cardCount; };
    const auto y = [&](int i) { return height() * i / lines; };
    return {QPoint(x(column), y(row)), QPoint(x(column + 1) - 2, y(row + 1) - 2)};
}

std::pair<int, int> TradeGrid::cardsAt(QPoint point) const
{
    std::pair found{-1, -1};
    for (int card = 0; card < council::cardCount && rect().contains(point); ++card) {
        const QRect corner = cellRect(card + 1, card + 1);
        found = {point.y() >= corner.top() ? card : found.first, point.x() >= corner.left() ? card : found.second};
    }
    return found;
}

QString TradeGrid::describe(int own, int enemy) const
{
    const council::Trade& trade = m_trades[own][enemy];
    return tr("%1 against %2 deals %3 and takes %4, on average.")
        .arg(m_cards[own].title, m_cards[enemy].title, tenths(trade.dealt), tenths(trade.taken));
}

bool TradeGrid::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto [own, enemy] = cardsAt(help->pos());
    QToolTip::showText(help->globalPos(), own >= 0 && enemy >= 0 ? plainTip(describe(own, enemy)) : QString(), this);
    return true;
}

void TradeGrid::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    const QRect first = cellRect(1, 1);
    const qreal growth =
        std::clamp(std::min(first.height() / qreal(scaled(22)), first.width() / qreal(scaled(82))), 0.8, 1.3);
    const auto write = [&](const QRect& cell, const QString& text, Qt::Alignment side, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(cell, static_cast<int>(side | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, cell.width()));
    };
    painter.setFont(bodyFont(0.85 * growth));
    write(cellRect(0, 0), tr("deals / takes"), Qt::AlignLeft, theme.muted);
    for (int card = 0; card < council::cardCount; ++card) {
        const CardFace& face = m_cards[card];
        painter.setFont(bodyFont(0.85 * growth, QFont::DemiBold));
        write(cellRect(0, card + 1), face.title, Qt::AlignHCenter, theme.muted);
        painter.setFont(bodyFont(0.95 * growth, QFont::DemiBold));
        write(cellRect(card + 1, 0).adjusted(3, 0, 0, 0), number(card + 1) + "  " + face.title, Qt::AlignLeft,
              theme.readable(face.colour));
        painter.setFont(bodyFont(0.95 * growth));
        for (int enemy = 0; enemy < council::cardCount; ++enemy)
            paintTrade(painter, cellRect(card + 1, enemy + 1), m_trades[card][enemy]);
    }
    if (m_hovered >= 0)
        drawBox(painter, cellRect(m_hovered + 1, 0) | cellRect(m_hovered + 1, council::cardCount), 3, Qt::transparent,
                theme.accent);
}

void TradeGrid::paintTrade(QPainter& painter, const QRect& cell, const council::Trade& trade) const
{
    constexpr double greatGain = 6;
    const Theme& theme = Theme::of(this);
    const double gain = trade.dealt - trade.taken;
    painter.fillRect(cell, mixed(mixed(theme.panel, theme.line, 0.3), gain > 0 ? theme.good : theme.bad,
                                 0.45 * std::min(1.0, std::abs(gain) / greatGain)));
    const auto figure = [](double value) { return std::abs(value) < 0.05 ? QStringLiteral("–") : tenths(value); };
    const QString text = figure(trade.dealt) + " / " + figure(trade.taken);
    painter.setPen(std::abs(trade.dealt) < 0.05 && std::abs(trade.taken) < 0.05 ? theme.muted : theme.text);
    painter.drawText(cell, Qt::AlignCenter, text);
}

void TradeGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (const int own = cardsAt(event->pos()).first; std::exchange(m_hovered, own) != own)
        update();
}

void TradeGrid::mouseReleaseEvent(QMouseEvent* event)
{
    if (const int own = cardsAt(event->pos()).first; own >= 0 && event->button() == Qt::LeftButton)
        emit clicked(own);
}

void TradeGrid::leaveEvent(QEvent*)
{
    m_hovered = -1;
    update();
}

} // namespace wt
