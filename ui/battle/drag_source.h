#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;

namespace wt {

class ScriptRow;

/// A widget whose items can be clicked, or carried by the mouse to a volley of a ScriptRow.
/// The picture follows the pointer inside the window, which looks the same on every platform, as QDrag does not.
class DragSource : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual int itemCount() const = 0;
    virtual QRect itemRect(int item) const = 0;

signals:
    void clicked(int item);
    /// `row` is null for a drop anywhere else.
    void dropped(int item, wt::ScriptRow* row, int slot);
    void hovered(int item);

protected:
    /// Null for an item that cannot be moved.
    virtual QPixmap pictureOf(int item) = 0;
    virtual QString tipOf(int item) const = 0;
    int itemAt(QPoint point) const;
    int hoveredItem() const { return m_hovered; }

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void hover(int item);
    void aimAt(QPoint point);
    void putDown();

    int m_hovered = -1;
    int m_pressed = -1;
    QPoint m_pressedAt;
    QPointer<QLabel> m_carried;
    QPointer<ScriptRow> m_target;
    int m_slot = -1;
};

} // namespace wt
