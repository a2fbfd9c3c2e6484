#pragma once

#include "ui/map/paint/viewport.h"

#include <QImage>

#include <memory>

namespace wt {

class Stamps;
struct ChartedLand;

/// The GM's picture of the map, at its own size and each half of that, so that it is quick to draw at any zoom.
/// Or an imported chart. Copies share their pixels, and one may be made on any thread.
class Backdrop {
public:
    Backdrop() = default;
    /// Takes seconds for a large picture. Throws an Error that calls it `name`.
    Backdrop(const QByteArray& bytes, const QString& name);

    bool isNull() const { return m_levels.isEmpty() && !m_land; }
    bool isPhotographic() const { return !m_levels.isEmpty(); }
    QSize size() const;
    /// Stretches it over `area` of the map.
    void paint(QPainter& painter, const Viewport& viewport, const QRectF& area, Stamps& stamps) const;

private:
    QList<QImage> m_levels;
    std::shared_ptr<const ChartedLand> m_land;
};

} // namespace wt
