#include "ui/battle/drag_source.h"

#include "ui/battle/script_row.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace wt {

int DragSource::itemAt(QPoint point) const
{
    for (int item = 0; item < itemCount(); ++item) {
        if (itemRect(item).contains(point))
            return item;
    }
    return -1;
}

bool DragSource::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const int item = itemAt(help->pos()); item >= 0)
            QToolTip::showText(help->globalPos(), plainTip(tipOf(item)), this, itemRect(item));
        return true;
    }
    if (event->type() == QEvent::Leave)
        hover(-1);
    if (event->type() == QEvent::Hide)
        putDown();
    return QWidget::event(event);
}

void DragSource::mousePressEvent(QMouseEvent* event)
{
    // Any other button calls a drag off.
    putDown();
    m_pressedAt = event->position().toPoint();
    m_pressed = event->button() == Qt::LeftButton ? itemAt(m_pressedAt) : -1;
}

void DragSource::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    if (m_pressed < 0) {
        hover(itemAt(point));
        return;
    }
    if (!m_carried && (point - m_pressedAt).manhattanLength() >= QApplication::startDragDistance()) {
        const QPixmap picture = pictureOf(m_pressed);
        if (picture.isNull())
            return;
        m_carried = new QLabel(window());
        m_carried->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_carried->setObjectName("carried");
        m_carried->setPixmap(picture);
        m_carried->resize(itemRect(m_pressed).size());
        m_carried->show();
    }
    if (m_carried) {
        m_carried->move(mapTo(window(), itemRect(m_pressed).topLeft() + point - m_pressedAt));
        aimAt(point);
    }
}

void DragSource::mouseReleaseEvent(QMouseEvent* event)
{
    const int item = m_pressed;
    const bool wasCarried = m_carried;
    if (wasCarried)
        aimAt(event->position().toPoint());
    ScriptRow* row = m_target;
    const int slot = m_slot;
    putDown();
    if (wasCarried)
        emit dropped(item, row, slot);
    else if (item >= 0)
        emit clicked(item);
}

void DragSource::hover(int item)
{
    if (std::exchange(m_hovered, item) == item)
        return;
    update();
    emit hovered(item);
}

void DragSource::aimAt(QPoint point)
{
    const QPoint inWindow = mapTo(window(), point);
    auto* row = qobject_cast<ScriptRow*>(window()->childAt(inWindow));
    m_slot = row ? row->openSlotAt(row->mapFrom(window(), inWindow)) : -1;
    if (m_target && m_target != row)
        m_target->setDropSlot(-1);
    if (row)
        row->setDropSlot(m_slot);
    m_target = m_slot >= 0 ? row : nullptr;
}

void DragSource::putDown()
{
    delete m_carried;
    if (m_target)
        m_target->setDropSlot(-1);
    m_target = nullptr;
    m_pressed = -1;
}

} // namespace wt
