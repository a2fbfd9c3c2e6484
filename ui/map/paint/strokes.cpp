#include "ui/map/paint/strokes.h"

#include "ui/map/paint/inks.h"
#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace wt {

void drawMarch(QPainter& painter, const Plot& plot, const QPolygonF& way, const QColor& colour, bool forced)
{
    const qreal width = std::max(2.5, plot.sized(4.5));
    const QRectF frame = plot.viewport.rect().adjusted(-20, -20, 20, 20);
    // Each leg stops short of the marks at its ends, and the last leaves room for the head.
    QList<QLineF> legs;
    QPointF tip;
    QPointF back;
    for (qsizetype i = 1; i < way.size(); ++i) {
        const QLineF leg(plot.viewport.toScreen(way[i - 1]), plot.viewport.toScreen(way[i]));
        const qreal length = std::max(leg.length(), 1.0);
        const qreal clear = std::min(plot.sized(19), length / 3);
        back = (leg.p1() - leg.p2()) / length;
        tip = leg.p2() + back * clear;
        if (frame.intersects(QRectF(leg.p1(), leg.p2()).normalized().adjusted(-1, -1, 1, 1)))
            legs << QLineF(tip + back * (i + 1 == way.size() ? std::min(3 * width, length / 3) : 0),
                           leg.p1() - back * clear);
    }
    if (legs.isEmpty())
        return;

    const QPointF aside(-back.y(), back.x());
    const QColor dark = mixed(colour, inks::text, 0.35);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(inks::paper, 0.8), width + 2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(legs);
    QPen dashes(dark, width, Qt::CustomDashLine, Qt::FlatCap);
    dashes.setDashPattern({2.6, 1.3});
    painter.setPen(dashes);
    painter.drawLines(legs);
    painter.setPen(QPen(inks::paper, 1));
    painter.setBrush(dark);
    for (int head = forced ? 1 : 0; head >= 0; --head) {
        const QPointF point = tip + back * (2.6 * width * head);
        const QPointF base = point + back * (4 * width);
        painter.drawPolygon(QPolygonF({point, base + aside * (2.2 * width), base - aside * (2.2 * width)}));
    }
}

void drawTag(QPainter& painter, const QRectF& frame, const QPointF& anchor, const QString& text, bool isWarning)
{
    const int margin = scaled(6);
    painter.setFont(bodyFont(0.95, QFont::DemiBold));
    const QRectF room(0, 0, std::min<qreal>(scaled(340), frame.width() - 6 * margin), 0);
    constexpr int flags = Qt::AlignLeft | Qt::TextWordWrap | Qt::TextDontClip;
    QRectF words = painter.boundingRect(room, flags, text);
    words.moveTopLeft({std::max(frame.left() + 3 * margin,
                                std::min(anchor.x() + 2 * margin, frame.right() - words.width() - 3 * margin)),
                       std::max(frame.top() + 2 * margin, std::min(anchor.y() - words.height() / 2,
                                                                   frame.bottom() - words.height() - 2 * margin))});
    drawBox(painter, words.adjusted(-2 * margin, -margin, 2 * margin, margin), 2.2 * margin,
            isWarning ? inks::alarm : inks::text);
    painter.setPen(inks::paper);
    painter.drawText(words.adjusted(0, 0, 1, 0), flags, text);
}

void drawHalo(QPainter& painter, const QRectF& rect, qreal strength)
{
    const QRectF ring = rect.adjusted(-4, -4, 4, 4);
    drawBox(painter, ring, 7, Qt::transparent, withAlpha(inks::text, 0.75 * strength), 5);
    drawBox(painter, ring.adjusted(1, 1, -1, -1), 6, Qt::transparent, withAlpha(inks::chosen, strength), 3);
}

} // namespace wt
