#pragma once

#include "ui/map/paint/viewport.h"

#include <QImage>

namespace wt {

/// The GM's picture of the map, at its own size and each half of that, so that it is quick to draw at any zoom.
/// Copies share their pixels, and one may be made on any thread.
class Backdrop {
public:
    Backdrop() = default;
    /// Takes seconds for a large picture. Throws an Error that calls it `name`.
    Backdrop(const QByteArray& bytes, const QString& name);

    bool isNull() const { return m_levels.isEmpty(); }
    QSize size() const { return m_levels.value(0).size(); }
    /// Stretches it over `area` of the map.
    void paint(QPainter& painter, const Viewport& viewport, const QRectF& area) const;

private:
    QList<QImage> m_levels;
};

} // namespace wt
