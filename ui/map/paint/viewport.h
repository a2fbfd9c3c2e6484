#pragma once

#include "core/campaign/things.h"

#include <QTransform>

#include <algorithm>

namespace wt {

inline QPointF toQt(Point point)
{
    return {point.x, point.y};
}

/// The part of the map that is shown, and how large.
struct Viewport {
    QPointF centre;        ///< In the map's units.
    qreal zoom = 1;        ///< Pixels to a unit.
    QSizeF size;           ///< In pixels.
    bool isMoving = false; ///< A picture is then scaled roughly, which is several times quicker.

    /// Shows all of `area`, with `margin` pixels to spare on each side.
    static Viewport fitting(const QRectF& area, const QSizeF& size, qreal margin = 0)
    {
        const qreal across = std::max(size.width() - 2 * margin, size.width() / 2) / area.width();
        const qreal down = std::max(size.height() - 2 * margin, size.height() / 2) / area.height();
        return {area.center(), std::min(across, down), size};
    }

    bool operator==(const Viewport&) const = default;

    QRectF rect() const { return {{}, size}; }
    QPointF toScreen(const QPointF& point) const { return (point - centre) * zoom + rect().center(); }
    QPointF toMap(const QPointF& pixel) const { return (pixel - rect().center()) / zoom + centre; }
    QRectF area() const { return {toMap({}), size / zoom}; }
    QTransform transform() const { return {zoom, 0, 0, zoom, toScreen({}).x(), toScreen({}).y()}; }
};

} // namespace wt
