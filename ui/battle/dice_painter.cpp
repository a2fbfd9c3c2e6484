#include "ui/battle/dice_painter.h"

#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPixmapCache>

namespace wt {
namespace {

void paintDie(QPainter& painter, qreal side, int face, const QColor& body, const QColor& pips)
{
    const QRectF rect(0, 0, side, side);
    const qreal radius = side * 0.2;
    painter.setRenderHint(QPainter::Antialiasing);
    if (body.alpha() == 0) {
        painter.setPen(QPen(pips, 1, side > 14 ? Qt::DashLine : Qt::SolidLine));
        painter.drawRoundedRect(rect.adjusted(1.5, 1.5, -1.5, -1.5), radius, radius);
        return;
    }
    if (face > eightSided) {
        painter.setPen(QPen(body.darker(135), 1));
        painter.setBrush(body);
        const auto at = [&](qreal x, qreal y) { return QPointF(x, y) * side; };
        painter.drawPolygon(
            QPolygonF({at(0.5, 0.01), at(0.95, 0.26), at(0.95, 0.74), at(0.5, 0.99), at(0.05, 0.74), at(0.05, 0.26)}));
        painter.drawPolygon(QPolygonF({at(0.5, 0.01), at(0.95, 0.74), at(0.05, 0.74)}));
        QFont font = bodyFont(1, QFont::Bold);
        font.setPixelSize(std::max(1, qRound(side * 0.52)));
        painter.setFont(font);
        painter.setPen(pips);
        painter.drawText(rect, Qt::AlignCenter, QString::number(face - eightSided));
        return;
    }
    drawBox(painter, rect, radius, body.darker(135));
    drawBox(painter, rect.adjusted(0.5, 0.5, -0.5, -std::max(1.0, side * 0.06)), radius, body);
    if (face == tickedFace) {
        painter.setPen(QPen(pips, side * 0.11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(
            QPolygonF({QPointF(0.29, 0.5) * side, QPointF(0.44, 0.65) * side, QPointF(0.72, 0.31) * side}));
        return;
    }
    // Bits 0 to 8 are the places of a three by three grid.
    constexpr std::array faces{0, 0b000010000, 0b001000100, 0b001010100, 0b101000101, 0b101010101, 0b101101101};
    painter.setPen(Qt::NoPen);
    painter.setBrush(pips);
    for (int place = 0; place < 9; ++place) {
        const int column = place % 3 - 1;
        const int line = place / 3 - 1;
        if ((faces.at(face) >> place & 1) != 0)
            painter.drawEllipse(QPointF(0.5 + column * 0.25, 0.48 + line * 0.25) * side, side * 0.088, side * 0.088);
    }
}

} // namespace

void drawDie(QPainter& painter, const QRect& rect, int face, const QColor& body, const QColor& pips)
{
    const qreal ratio = painter.device()->devicePixelRatio();
    const QString key = QString::asprintf("die %d %d %x %x %g", rect.width(), face, body.rgba(), pips.rgba(), ratio);
    QPixmap cached;
    if (rect.isEmpty())
        return;
    if (!QPixmapCache::find(key, &cached)) {
        cached = QPixmap(rect.size() * ratio);
        cached.setDevicePixelRatio(ratio);
        cached.fill(Qt::transparent);
        QPainter into(&cached);
        paintDie(into, rect.width(), face, body, pips);
        into.end();
        QPixmapCache::insert(key, cached);
    }
    painter.drawPixmap(rect.topLeft(), cached);
}

DieLayout::DieLayout(int count, QSize area, int largest, std::optional<int> wanted)
{
    count = std::max(1, count);
    for (int across = wanted.value_or(count); across >= wanted.value_or(1); --across) {
        const int down = (count + across - 1) / across;
        const int fits = std::min({area.width() / across, area.height() / down, largest});
        if (fits > pitch) {
            pitch = fits;
            columns = across;
            rows = down;
        }
    }
    side = pitch - std::max(1, pitch / 9);
}

QRect DieLayout::cell(int index) const
{
    return {index % columns * pitch, index / columns * pitch, side, side};
}

QSize DieLayout::size() const
{
    return {(columns - 1) * pitch + side, (rows - 1) * pitch + side};
}

} // namespace wt
