#include "ui/widgets/style.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QtMath>

#include <algorithm>
#include <array>

namespace wt {
namespace {

void traceBox(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill, const QColor& edge,
              qreal edgeWidth)
{
    const qreal inset = edge.alpha() > 0 ? edgeWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.alpha() > 0 ? QPen(edge, edgeWidth) : Qt::NoPen);
    painter.setBrush(fill.alpha() > 0 ? QBrush(fill) : Qt::NoBrush);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

/// The same picture from four remembered corners and plain fills, since tracing a large smooth outline is slow.
void assembleBox(QPainter& painter, const QRect& rect, int corner, qreal radius, const QColor& fill, const QColor& edge,
                 int edgeWidth)
{
    const int ratio = qRound(painter.deviceTransform().m11());
    const QString key = QString::asprintf("box %g %x %x %d %d", radius, fill.rgba(), edge.rgba(), edgeWidth, ratio);
    QPixmap corners;
    if (!QPixmapCache::find(key, &corners)) {
        corners = QPixmap(QSize(2, 2) * corner * ratio);
        corners.fill(Qt::transparent);
        QPainter into(&corners);
        into.scale(ratio, ratio);
        traceBox(into, QRect(0, 0, 2 * corner, 2 * corner), radius, fill, edge, edgeWidth);
        into.end();
        QPixmapCache::insert(key, corners);
    }
    const QRect inner = rect.adjusted(corner, corner, -corner, -corner);
    const int line = edge.alpha() > 0 ? edgeWidth : 0;
    const auto paint = [&](const QRect& area, const QColor& colour) {
        if (colour.alpha() > 0)
            painter.fillRect(area, colour);
    };
    paint(inner.adjusted(line - corner, 0, corner - line, 0), fill);
    for (const int end : {0, 1}) {
        const int top = end == 0 ? rect.top() : inner.bottom() + 1;
        const int left = end == 0 ? rect.left() : inner.right() + 1;
        paint({inner.left(), top + (1 - end) * line, inner.width(), corner - line}, fill);
        paint({inner.left(), top + end * (corner - line), inner.width(), line}, edge);
        paint({left + end * (corner - line), inner.top(), line, inner.height()}, edge);
        for (const int right : {0, 1})
            painter.drawPixmap(QRect(right == 0 ? rect.left() : inner.right() + 1, top, corner, corner), corners,
                               QRect(QPoint(right, end) * corner * ratio, QSize(corner, corner) * ratio));
    }
}

} // namespace

void drawBox(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill, const QColor& edge,
             qreal edgeWidth)
{
    const int corner = qCeil(std::max(radius, edgeWidth)) + 2;
    const QTransform& onDevice = painter.deviceTransform();
    const auto isWhole = [](qreal value) { return value == std::floor(value); };
    const bool isOnPixels = painter.paintEngine()->type() == QPaintEngine::Raster &&
                            onDevice.type() <= QTransform::TxScale && onDevice.m11() == onDevice.m22() &&
                            onDevice.m11() >= 1 &&
                            std::ranges::all_of(std::array{onDevice.m11(), onDevice.dx(), onDevice.dy(), rect.x(),
                                                           rect.y(), rect.width(), rect.height(), edgeWidth},
                                                isWhole);
    if (isOnPixels && std::min(rect.width(), rect.height()) > 2 * corner)
        assembleBox(painter, rect.toRect(), corner, radius, fill, edge, qRound(edgeWidth));
    else
        traceBox(painter, rect, radius, fill, edge, edgeWidth);
}

} // namespace wt
