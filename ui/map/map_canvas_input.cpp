#include "ui/map/map_canvas.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QKeyEvent>

#include <cmath>

namespace wt {
namespace {

constexpr qreal zoomOfNotch = 1.2;
constexpr int pixelsOfNudge = 24;
constexpr int pixelsOfPan = 90;

QPointF directionOf(int key)
{
    return {key == Qt::Key_Right  ? 1.0
            : key == Qt::Key_Left ? -1.0
                                  : 0.0,
            key == Qt::Key_Down ? 1.0
            : key == Qt::Key_Up ? -1.0
                                : 0.0};
}

} // namespace

Pointer MapCanvas::pointerAt(const QPointF& pixel, Qt::KeyboardModifiers modifiers) const
{
    const bool isInside = m_viewport.rect().contains(pixel);
    return {pixel, m_viewport.toMap(pixel), isInside ? plot().pick(pixel, tool()->targets()) : 0, modifiers};
}

void MapCanvas::setPointer(const Pointer& pointer)
{
    const bool isIdle = tool()->targets() == Plot::Anything;
    const bool isNew = std::exchange(m_pointer, pointer).thing != pointer.thing;
    setCursor(m_carrying      ? Qt::ClosedHandCursor
              : !isIdle       ? Qt::CrossCursor
              : pointer.thing ? Qt::PointingHandCursor
                              : Qt::ArrowCursor);
    tool()->hover(pointer);
    if (isNew || !isIdle)
        announce();
}

void MapCanvas::point(const QPointF& pixel, Qt::KeyboardModifiers modifiers)
{
    m_isKeyboardPointing = false;
    setPointer(pointerAt(pixel, modifiers));
}

void MapCanvas::drop(const QPointF& pixel, Qt::KeyboardModifiers modifiers)
{
    // Over the tray or a tool bar is not over the map.
    if (m_carrying && m_viewport.rect().contains(pixel) && !childAt(pixel.toPoint()))
        tool()->act(pointerAt(pixel, modifiers));
    else
        putDown();
    announce();
}

void MapCanvas::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->position();
    if (event->button() == Qt::RightButton && m_carrying)
        putDown();
    else
        m_drag = event->button() == Qt::LeftButton ? Drag::Pressed : Drag::Panning;
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton)
        m_drag = Drag::None;
    if (m_drag == Drag::Pressed) {
        if ((event->position() - m_pressed).manhattanLength() < QApplication::startDragDistance())
            return;
        m_drag = tool()->grab(pointerAt(m_pressed, event->modifiers())) ? Drag::WithTool : Drag::Panning;
    }
    if (m_drag == Drag::Panning) {
        m_isKeyboardPointing = false;
        panBy(event->position() - std::exchange(m_pressed, event->position()));
    } else {
        point(event->position(), event->modifiers());
    }
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag != Drag::Pressed && drag != Drag::WithTool)
        return;
    point(event->position(), event->modifiers());
    if (m_carrying)
        drop(event->position(), event->modifiers());
    else
        tool()->act(Pointer(m_pointer));
    announce();
}

void MapCanvas::wheelEvent(QWheelEvent* event)
{
    const bool isSwipe =
        event->deviceType() == QInputDevice::DeviceType::TouchPad && !event->modifiers().testFlag(Qt::ControlModifier);
    if (isSwipe)
        panBy(event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta());
    else
        zoomBy(std::pow(zoomOfNotch, event->angleDelta().y() / qreal{QWheelEvent::DefaultDeltasPerStep}),
               event->position());
    point(event->position(), event->modifiers());
}

void MapCanvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    Pointer pointer = m_pointer;
    pointer.modifiers = event->modifiers();
    if (const QPointF direction = directionOf(key); !direction.isNull()) {
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            panBy(-direction * scaled(pixelsOfPan));
        else
            step(direction);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        const bool isAtPointer = m_isKeyboardPointing && m_viewport.rect().contains(pointer.pixel);
        zoomBy(std::pow(zoomOfNotch, key == Qt::Key_Minus ? -2 : 2),
               isAtPointer ? std::optional(pointer.pixel) : std::nullopt);
    } else if (key == Qt::Key_Home || key == Qt::Key_0) {
        showWholeMap();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        tool()->enter(pointer);
    } else if (key == Qt::Key_Shift) {
        pointer.modifiers |= Qt::ShiftModifier;
        setPointer(pointer);
    } else if (!tool()->press(key, pointer)) {
        if (key == Qt::Key_Escape)
            escape();
        else
            QWidget::keyPressEvent(event);
    }
    announce();
}

void MapCanvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Shift)
        setPointer({m_pointer.pixel, m_pointer.at, m_pointer.thing});
}

void MapCanvas::step(const QPointF& direction)
{
    const int targets = tool()->targets();
    const QRectF on = plot().rectOf(targets == Plot::Anything ? m_selected : m_pointer.thing);
    QPointF from = on.isNull() ? m_pointer.pixel : on.center();
    if (!m_viewport.rect().contains(from) || from.isNull())
        from = m_viewport.rect().center();
    m_isKeyboardPointing = true;
    const qint64 thing = plot().next(from, direction, targets);
    if (targets != 0 && thing == 0) {
        panBy(-direction * scaled(pixelsOfPan));
        return;
    }
    const QPointF pixel = thing != 0 ? plot().rectOf(thing).center() : from + direction * scaled(pixelsOfNudge);
    setPointer({pixel, m_viewport.toMap(pixel), thing});
    bringIntoView(pixel);
    tool()->visit(Pointer(m_pointer));
}

void MapCanvas::bringIntoView(const QPointF& pixel)
{
    const qreal margin = std::min({scaled(70), width() / 3, height() / 3});
    const QPointF inside(std::clamp(pixel.x(), margin, width() - margin),
                         std::clamp(pixel.y(), margin, height() - margin));
    if (inside != pixel)
        panBy(inside - pixel);
}

void MapCanvas::escape()
{
    if (m_carrying)
        putDown();
    else if (tool()->targets() != Plot::Anything)
        setMode(MapMode::Select);
    else
        select(0);
}

void MapCanvas::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!m_isPlayersView && !fileIn(*event).isEmpty());
}

void MapCanvas::dropEvent(QDropEvent* event)
{
    emit fileDropped(fileIn(*event));
}

} // namespace wt
