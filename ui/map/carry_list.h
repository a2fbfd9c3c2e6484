#pragma once

#include "ui/common/thing_list.h"

namespace wt {

class MapCanvas;

/// Things that can be dragged from here onto the map. A click or Enter picks one up too.
class CarryList : public LinkList {
    Q_OBJECT

public:
    CarryList(MapCanvas& canvas, const QString& advice);

    int lineHeight() const override;

protected:
    void choose(qint64 id) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    MapCanvas& m_canvas;
    QPoint m_pressed;
    bool m_isDragging = false;
};

} // namespace wt
