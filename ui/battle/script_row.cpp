#include "ui/battle/script_row.h"

#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace wt {
namespace {

constexpr int ring = 4;

/// Captions grow with the cards.
qreal growthAt(int height)
{
    return std::max(1.0, height / qreal(scaled(170)));
}

int captionHeight(int height)
{
    return scaled(17 * growthAt(height));
}

} // namespace

ScriptRow::ScriptRow(QWidget* parent) : DragSource(parent)
{
    connect(this, &DragSource::clicked, this, &ScriptRow::setCursorSlot);
    connect(this, &DragSource::dropped, this, [this](int from, ScriptRow* row, int to) {
        if (row == this)
            emit swapRequested(from, to);
        else if (!row)
            emit clearRequested(from);
    });
}

void ScriptRow::setSlots(const Slots& contents)
{
    if (contents == m_slots)
        return;
    for (int i = 0; i < slotCount; ++i) {
        const bool wasFaceDown = m_slots[i].card && m_slots[i].card->title.isEmpty();
        if (wasFaceDown && contents[i].look == Slot::Look::Current && contents[i].card &&
            !contents[i].card->title.isEmpty()) {
            m_turning = i;
            m_turn.start();
        }
    }
    const bool wasOpen = std::ranges::any_of(m_slots, &Slot::open);
    m_slots = contents;
    setFocusPolicy(std::ranges::any_of(m_slots, &Slot::open) ? Qt::StrongFocus : Qt::NoFocus);
    if (!wasOpen || !m_slots[m_cursor].open)
        moveToFirstEmpty();
    describe();
    update();
}

int ScriptRow::slotInQuestion() const
{
    return !m_slots[m_cursor].card && m_cursor > 0 && m_slots[m_cursor - 1].open ? m_cursor - 1 : m_cursor;
}

void ScriptRow::setCursorSlot(int slot)
{
    if (slot < 0 || slot >= slotCount || !m_slots[slot].open)
        return;
    m_cursor = slot;
    describe();
    update();
    emit cursorMoved();
}

void ScriptRow::moveToFirstEmpty()
{
    auto next = std::ranges::find_if(m_slots, [](const Slot& slot) { return slot.open && !slot.card; });
    if (next == m_slots.end())
        next = std::ranges::find_if(m_slots, &Slot::open);
    setCursorSlot(static_cast<int>(next - m_slots.begin()));
}

int ScriptRow::openSlotAt(QPoint point) const
{
    const int slot = std::clamp(point.x() * slotCount / std::max(1, width()), 0, slotCount - 1);
    return m_slots[slot].open ? slot : -1;
}

void ScriptRow::setDropSlot(int slot)
{
    if (std::exchange(m_dropSlot, slot) != slot)
        update();
}

QRect ScriptRow::itemRect(int item) const
{
    const int pitch = width() / slotCount;
    const QSize card = cardSizeIn({pitch - 2 * ring - 2, height() - captionHeight(height()) - 2 * ring});
    return {QPoint(item * pitch + (pitch - card.width()) / 2, (height() + captionHeight(height()) - card.height()) / 2),
            card};
}

int ScriptRow::widthFor(int height)
{
    return slotCount * (cardSizeIn({height, height - captionHeight(height) - 2 * ring}).width() + scaled(22));
}

QPixmap ScriptRow::pictureOf(int item)
{
    const Slot& slot = m_slots.at(item);
    return slot.open && slot.card ? cardPixmap(*slot.card, itemRect(item).size(), devicePixelRatio()) : QPixmap();
}

void ScriptRow::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    for (int i = 0; i < slotCount; ++i)
        paintSlot(painter, i);
}

void ScriptRow::paintSlot(QPainter& painter, int index) const
{
    const Theme& theme = Theme::of(this);
    const Slot& slot = m_slots[index];
    const QRect rect = itemRect(index);
    const qreal radius = cardRadius(rect.size());
    const bool marked =
        index == m_dropSlot || slot.look == Slot::Look::Current || (slot.open && hasFocus() && index == m_cursor);

    const int pitch = width() / slotCount;
    // On a tall row the captions would outgrow their cards, and lose the penalty at their end.
    QFont font = bodyFont(0.88 * growthAt(height()), QFont::DemiBold);
    int widest = 1;
    for (const Slot& other : m_slots)
        widest = std::max(widest, QFontMetrics(font).horizontalAdvance(other.caption));
    if (widest > pitch)
        font.setPixelSize(std::max(scaled(10), font.pixelSize() * (pitch - scaled(4)) / widest));
    painter.setFont(font);
    painter.setPen(marked ? theme.accent : theme.muted);
    painter.drawText(QRect(index * pitch, rect.top() - ring - captionHeight(height()), pitch, captionHeight(height())),
                     Qt::AlignCenter, painter.fontMetrics().elidedText(slot.caption, Qt::ElideRight, pitch));
    if (marked)
        drawBox(painter, rect.adjusted(-ring, -ring, ring, ring), radius + ring,
                withAlpha(theme.accentFill, index == m_dropSlot ? 0.35 : 0.1), theme.accentFill, 2);

    if (!slot.card) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(slot.open ? theme.muted : theme.line, 1, Qt::DashLine));
        painter.setBrush(withAlpha(theme.field, 0.6));
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter.setPen(theme.muted);
        painter.setFont(bodyFont(0.88 * growthAt(height())));
        painter.drawText(rect.adjusted(4, 4, -4, -4), Qt::AlignCenter | Qt::TextWordWrap, slot.note);
        return;
    }
    const QPixmap picture = cardPixmap(*slot.card, rect.size(), devicePixelRatio());
    const int edgeOn = index == m_turning ? qRound(rect.width() * (1 - m_turn.progress()) / 2) : 0;
    painter.setOpacity(slot.look == Slot::Look::Past ? 0.5 : 1);
    painter.drawPixmap(rect.adjusted(edgeOn, 0, -edgeOn, 0), picture);
    painter.setOpacity(1);
    if (slot.note.isEmpty())
        return;
    const QRect band(rect.left(), rect.center().y() - scaled(10), rect.width(), scaled(20));
    painter.fillRect(band, withAlpha(theme.ink, 0.9));
    painter.setPen(theme.paper);
    painter.drawText(band, Qt::AlignCenter, painter.fontMetrics().elidedText(slot.note, Qt::ElideRight, band.width()));
}

void ScriptRow::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int sideways = key == Qt::Key_Left ? -1 : key == Qt::Key_Right ? 1 : 0;
    const int next = std::clamp(m_cursor + sideways, 0, slotCount - 1);
    if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        emit cardTyped(key - Qt::Key_1);
    } else if (sideways != 0) {
        if (event->modifiers().testFlag(Qt::ShiftModifier) && m_slots[next].open)
            emit swapRequested(m_cursor, next);
        setCursorSlot(next);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        emit leaderStepped(slotInQuestion(), key == Qt::Key_Up ? -1 : 1);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        setCursorSlot(slotInQuestion());
        emit clearRequested(m_cursor);
    } else {
        DragSource::keyPressEvent(event);
    }
}

void ScriptRow::describe()
{
    QStringList parts;
    for (const Slot& slot : m_slots) {
        const QString card = !slot.card                   ? slot.note
                             : slot.card->title.isEmpty() ? tr("face down")
                                                          : slot.card->title + u' ' + slot.card->footer;
        parts << tr("%1: %2").arg(slot.caption, card);
    }
    setAccessibleDescription(parts.join("; "));
}

} // namespace wt
