#include "ui/common/card_painter.h"

#include "ui/widgets/glyphs.h"
#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPixmapCache>

namespace wt {
namespace {

/// Shrinks the text until it fits, and shortens what still does not.
void drawFitted(QPainter& painter, const QRectF& rect, QFont font, qreal pixels, qreal leastPixels, const QString& text)
{
    font.setPixelSize(std::max(1, qRound(pixels)));
    while (font.pixelSize() > leastPixels && QFontMetricsF(font).horizontalAdvance(text) > rect.width())
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.drawText(rect, Qt::AlignCenter, QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width()));
}

void paintFront(QPainter& painter, const QRectF& card, const CardFace& face)
{
    const Theme& theme = Theme::named(true);
    const qreal unit = card.width() / 100;
    const auto area = [&](qreal x, qreal y, qreal width, qreal height) {
        return QRectF(x * unit, y * unit, width * unit, height * unit);
    };
    drawBox(painter, card, 7 * unit, theme.paper, mixed(theme.paper, theme.ink, 0.35));
    drawBox(painter, area(4, 4, 92, 132), 4.5 * unit, Qt::transparent, withAlpha(face.colour, 0.4));
    drawBox(painter, area(4, 4, 92, 25), 4.5 * unit, face.colour);
    painter.setPen(Qt::white);
    drawFitted(painter, area(6, 4, 88, 25), displayFont(1), 19 * unit, 8, face.title);
    drawGlyph(painter, area(15, face.footer.isEmpty() ? 42 : 38, 70, 70), face.glyph, face.colour);

    painter.setPen(theme.ink);
    drawFitted(painter, area(6, 113, 88, 20), bodyFont(1, QFont::DemiBold), 13 * unit, 10, face.footer);
    drawFitted(painter, area(7, 114, 16, 20), bodyFont(1, QFont::Bold), 15 * unit, 8, face.corner);
    painter.setPen(Qt::NoPen);
    painter.setBrush(face.colour);
    drawPip(painter, area(82, face.footer.isEmpty() ? 120 : 34, 9, 9), face.pip);
}

void paintBack(QPainter& painter, const QRectF& card, const QColor& colour)
{
    const qreal unit = card.width() / 100;
    const QColor ground = mixed(Theme::named(true).window, colour, 0.22);
    const QRectF inner = card.adjusted(7 * unit, 7 * unit, -7 * unit, -7 * unit);
    drawBox(painter, card, 7 * unit, ground, colour, 1.5);
    painter.setClipRect(inner);
    painter.setPen(QPen(withAlpha(colour, 0.28), 1));
    for (int step = -10; step <= 10; ++step) {
        const qreal x = step * 14 * unit;
        painter.drawLine(QLineF(x, 0, x + card.width(), card.height()));
        painter.drawLine(QLineF(x + card.width(), 0, x, card.height()));
    }
    painter.setClipping(false);
    drawBox(painter, inner, 3 * unit, Qt::transparent, withAlpha(colour, 0.6));
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(ground);
    painter.drawEllipse(card.center(), 29 * unit, 29 * unit);
    drawGlyph(painter, QRectF(card.center() - QPointF(18, 18) * unit, QSizeF(36, 36) * unit), "icons/swords", colour);
}

} // namespace

void drawPip(QPainter& painter, const QRectF& rect, Pip pip)
{
    if (pip == Pip::Circle)
        painter.drawEllipse(rect);
    else if (pip == Pip::Square)
        painter.drawRect(rect.marginsRemoved(QMarginsF(1, 1, 1, 1) * rect.width() / 16));
    else if (pip == Pip::Triangle)
        painter.drawPolygon(QPolygonF({rect.bottomLeft(), rect.bottomRight(), {rect.center().x(), rect.top()}}));
}

QSize cardSizeIn(QSize room)
{
    return QSize(63, 88).scaled(room, Qt::KeepAspectRatio);
}

qreal cardRadius(QSize size)
{
    return size.width() * 0.07;
}

QPixmap cardPixmap(const CardFace& face, QSize size, qreal pixelRatio)
{
    const QString key = QString::asprintf("card %d %x %g ", size.width(), face.colour.rgb(), pixelRatio) +
                        QStringList{face.title, face.glyph, face.corner, face.footer}.join(u'\n');
    QPixmap picture;
    if (size.isEmpty() || QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    if (face.title.isEmpty())
        paintBack(painter, QRectF({}, size), face.colour);
    else
        paintFront(painter, QRectF({}, size), face);
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace wt
