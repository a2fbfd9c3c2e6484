#include "ui/widgets/chips.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/style.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace wt {
namespace {

QString explained(const Chip& chip)
{
    return chip.tip.isEmpty() ? chip.text : chip.text + u'\n' + chip.tip;
}

} // namespace

ChipBar::ChipBar(QWidget* parent) : QWidget(parent)
{
    setFont(bodyFont(0.92));
}

void ChipBar::setChips(const QList<Chip>& chips)
{
    if (chips == m_chips)
        return;
    m_chips = chips;
    m_current = -1;
    QStringList spoken;
    for (const Chip& chip : chips)
        spoken << chip.text;
    setAccessibleDescription(spoken.join(u", "));
    setFocusPolicy(chips.isEmpty() ? Qt::NoFocus : Qt::TabFocus);
    if (hasHeightForWidth())
        updateGeometry();
    update();
}

int ChipBar::chipHeight() const
{
    return fontMetrics().height() * 7 / 5;
}

QSize ChipBar::sizeHint() const
{
    return {scaled(200), chipHeight()};
}

QSize ChipBar::minimumSizeHint() const
{
    return {scaled(90), chipHeight()};
}

int ChipBar::heightForWidth(int width) const
{
    const QList<Placed> placed = place({width, QWIDGETSIZE_MAX});
    return placed.isEmpty() ? chipHeight() : placed.last().rect.bottom() + 1;
}

void ChipBar::setGrows(bool grows)
{
    QSizePolicy policy = sizePolicy();
    policy.setHeightForWidth(grows);
    setSizePolicy(policy);
}

QList<ChipBar::Placed> ChipBar::place(QSize room) const
{
    const int gap = scaled(4);
    const auto widthOf = [&](const QString& text) {
        return std::min(room.width(), fontMetrics().horizontalAdvance(text) + scaled(18));
    };
    QList<Placed> placed;
    QPoint next;
    for (const Chip& chip : m_chips) {
        const int width = widthOf(chip.text);
        if (next.x() > 0 && next.x() + width > room.width()) {
            if (next.y() + 2 * chipHeight() + gap > room.height())
                break;
            next = {0, next.y() + chipHeight() + gap};
        }
        placed.append({chip, {next, QSize(width, chipHeight())}});
        next.rx() += width + gap;
    }
    if (placed.size() == m_chips.size())
        return placed;
    const int moreWidth = widthOf(tr("%n more", nullptr, 10));
    while (!placed.isEmpty() && next.x() + moreWidth > room.width())
        next = placed.takeLast().rect.topLeft();
    QStringList rest;
    for (const Chip& chip : m_chips.mid(placed.size()))
        rest << chip.text;
    placed.append({{tr("%n more", nullptr, static_cast<int>(rest.size())), Tone::Muted, rest.join(u'\n')},
                   {next, QSize(moreWidth, chipHeight())}});
    return placed;
}

bool ChipBar::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (const Placed& placed : place(size())) {
        if (placed.rect.contains(help->pos()))
            QToolTip::showText(help->globalPos(), plainTip(explained(placed.chip)), this, placed.rect);
    }
    return true;
}

void ChipBar::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    int index = 0;
    for (const auto& [chip, rect] : place(size())) {
        const QColor colour = theme.colour(chip.tone);
        const bool focused = index++ == std::max(0, m_current) && hasFocus();
        drawBox(painter, rect, rect.height() / 2.0, withAlpha(colour, 0.09),
                focused ? theme.accent : withAlpha(colour, 0.55), focused ? 2 : 1);
        painter.setPen(colour);
        painter.drawText(rect, Qt::AlignCenter,
                         fontMetrics().elidedText(chip.text, Qt::ElideRight, rect.width() - scaled(12)));
    }
}

void ChipBar::keyPressEvent(QKeyEvent* event)
{
    const QList<Placed> placed = place(size());
    if (placed.isEmpty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_current =
        std::clamp<int>(m_current + (event->key() == Qt::Key_Right ? 1 : -1), 0, static_cast<int>(placed.size()) - 1);
    QToolTip::showText(mapToGlobal(placed[m_current].rect.bottomLeft()), plainTip(explained(placed[m_current].chip)),
                       this);
    update();
}

} // namespace wt
