#include "ui/widgets/glyphs.h"

#include "core/base/files.h"
#include "ui/widgets/theme.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QRegularExpression>
#include <QSvgRenderer>

#include <cmath>

namespace wt {
namespace {

void render(QPainter& painter, const QRectF& rect, const QString& name, const QColor& colour)
{
    QString source = QString::fromUtf8(readFile(":/" + name + ".svg")).replace("currentColor", colour.name());
    // Qt's PDF writer would keep one shape's opacity for the next, so on paper a pale shape gets a solid tint.
    static const QRegularExpression pale(R"( opacity="[\d.]+")");
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        source.replace(pale, " fill=\"" + mixed(Qt::white, colour, 0.28).name() + u'"');
    QSvgRenderer picture(source.toUtf8());
    picture.setAspectRatioMode(Qt::KeepAspectRatio);
    picture.render(&painter, rect);
}

} // namespace

void drawGlyph(QPainter& painter, const QRectF& rect, const QString& name, const QColor& colour)
{
    // Paper gets the outlines themselves.
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        render(painter, rect, name, colour);
        return;
    }
    const qreal zoom = std::hypot(painter.deviceTransform().m21(), painter.deviceTransform().m22());
    const QSize pixels = (rect.size() * zoom).toSize();
    if (pixels.isEmpty())
        return;
    const QString key =
        QStringLiteral("glyph %1 %2 %3x%4").arg(name, colour.name()).arg(pixels.width()).arg(pixels.height());
    QPixmap cached;
    if (!QPixmapCache::find(key, &cached)) {
        cached = QPixmap(pixels);
        cached.fill(Qt::transparent);
        QPainter into(&cached);
        render(into, cached.rect(), name, colour);
        into.end();
        QPixmapCache::insert(key, cached);
    }
    painter.drawPixmap(rect, cached, cached.rect());
}

} // namespace wt
