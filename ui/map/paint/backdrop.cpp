#include "ui/map/paint/backdrop.h"

#include "core/base/error.h"
#include "ui/map/paint/charted_land.h"
#include "ui/widgets/pictures.h"

#include <QPainter>

namespace wt {
namespace {
constexpr int mostPixelsAcross = 12'000;
constexpr int leastPixelsAcross = 400;
} // namespace

Backdrop::Backdrop(const QByteArray& bytes, const QString& name)
{
    if (isChart(bytes)) {
        try {
            m_land = std::make_shared<ChartedLand>(decodeChart(bytes));
        } catch (const Error& error) {
            throw Error(name + ": " + error.message());
        }
        return;
    }
    QImage whole = decodePicture(bytes, name, {mostPixelsAcross, mostPixelsAcross});
    whole.convertTo(whole.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    m_levels << whole;
    while (std::max(m_levels.last().width(), m_levels.last().height()) > leastPixelsAcross) {
        const QSize half = (m_levels.last().size() / 2).expandedTo({1, 1});
        m_levels << m_levels.last().scaled(half, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
}

QSize Backdrop::size() const
{
    return m_land ? m_land->size.toSize() : m_levels.value(0).size();
}

void Backdrop::paint(QPainter& painter, const Viewport& viewport, const QRectF& area, Stamps& stamps) const
{
    if (m_land)
        return m_land->paint(painter, viewport, stamps);
    const QRectF seen = area & viewport.area();
    if (isNull() || seen.isEmpty())
        return;
    // Slightly enlarged rather than shrunk by nearly half, which would be slower and would shimmer.
    const qreal pixelsWanted = 0.75 * area.width() * viewport.zoom * painter.deviceTransform().m11();
    const auto isEnough = [&](const QImage& level) { return level.width() >= pixelsWanted; };
    const QImage& level = *std::find_if(m_levels.crbegin(), m_levels.crend() - 1, isEnough);
    const QTransform toLevel = QTransform::fromScale(level.width() / area.width(), level.height() / area.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !viewport.isMoving);
    painter.drawImage(viewport.transform().mapRect(seen), level, toLevel.mapRect(seen.translated(-area.topLeft())));
    painter.restore();
}

} // namespace wt
