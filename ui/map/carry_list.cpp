#include "ui/map/carry_list.h"

#include "ui/map/map_canvas.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>

namespace wt {

CarryList::CarryList(MapCanvas& canvas, const QString& advice) : LinkList(canvas.workspace(), advice), m_canvas(canvas)
{
}

int CarryList::lineHeight() const
{
    return scaled(24);
}

void CarryList::choose(qint64 id)
{
    m_canvas.carry(carryTool(m_canvas, id));
}

void CarryList::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->pos();
    LinkList::mousePressEvent(event);
}

void CarryList::mouseMoveEvent(QMouseEvent* event)
{
    const qint64 id = idAt(indexAt(m_pressed));
    if (!m_isDragging && id != 0 && event->buttons() == Qt::LeftButton &&
        (event->pos() - m_pressed).manhattanLength() >= QApplication::startDragDistance()) {
        m_isDragging = true;
        choose(id);
    }
    if (m_isDragging)
        m_canvas.point(m_canvas.mapFromGlobal(event->globalPosition()), event->modifiers());
}

void CarryList::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_isDragging, false))
        m_canvas.drop(m_canvas.mapFromGlobal(event->globalPosition()), event->modifiers());
    else
        LinkList::mouseReleaseEvent(event);
}

} // namespace wt
