#include "ui/paper/marks.h"

#include "ui/widgets/glyphs.h"

#include <QPainter>

namespace wt::paper {

void drawLine(QPainter& painter, const QPointF& from, const QPointF& to, qreal weight, const QColor& ink)
{
    painter.setPen(QPen(ink, weight, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(from, to);
}

void drawFrame(QPainter& painter, const QRectF& rect, qreal weight, qreal radius, const QBrush& fill)
{
    painter.setPen(QPen(Qt::black, weight, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, radius, radius);
}

void drawDiamond(QPainter& painter, const QPointF& centre, qreal radius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    painter.drawPolygon(QPolygonF({{-radius, 0}, {0, -radius}, {radius, 0}, {0, radius}}).translated(centre));
}

QRectF takeTop(QRectF& rect, qreal height)
{
    rect.setTop(rect.top() + height);
    return {rect.left(), rect.top() - height, rect.width(), height};
}

QRectF takeBottom(QRectF& rect, qreal height)
{
    rect.setBottom(rect.bottom() - height);
    return {rect.left(), rect.bottom(), rect.width(), height};
}

QRectF takeLeft(QRectF& rect, qreal width)
{
    rect.setLeft(rect.left() + width);
    return {rect.left() - width, rect.top(), width, rect.height()};
}

QRectF takeRight(QRectF& rect, qreal width)
{
    rect.setRight(rect.right() - width);
    return {rect.right(), rect.top(), width, rect.height()};
}

QRectF inset(const QRectF& rect, qreal sides, qreal ends)
{
    return rect.adjusted(sides, ends, -sides, -ends);
}

QRectF squareAt(const QPointF& centre, qreal side)
{
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

QRectF columnOf(const QRectF& rect, int index, int count, qreal gap)
{
    const qreal pitch = (rect.width() + gap) / count;
    return {rect.left() + index * pitch, rect.top(), pitch - gap, rect.height()};
}

Drawing glyph(const QString& name)
{
    return [name](QPainter& painter, const QRectF& rect) { drawGlyph(painter, rect, name, Qt::black); };
}

void drawMasthead(QPainter& painter, QRectF rect, const Drawing& emblem, const QString& title, const Fact& aside)
{
    const QRectF rules = takeBottom(rect, 3);
    drawLine(painter, rules.topLeft() + QPointF(0, 0.8), rules.topRight() + QPointF(0, 0.8), thick * 1.3);
    drawLine(painter, rules.topLeft() + QPointF(0, 1.8), rules.topRight() + QPointF(0, 1.8), hair);
    emblem(painter, inset(takeLeft(rect, rect.height()), 0.5, 0.5));
    takeLeft(rect, 2.5);
    const Type upper{11, Face::Display};
    const Type lower{10, Face::Italic};
    const qreal wanted = std::max(Text::widthOf(aside.label, upper), Text::widthOf(aside.text, lower));
    const qreal spare = rect.width() - Text::widthOf(title, {24, Face::Display}) - 4;
    QRectF side = takeRight(rect, std::min(wanted, std::max(spare, rect.width() * 0.38)));
    write(painter, takeTop(side, 6), aside.label, upper, Qt::AlignRight | Qt::AlignBottom);
    write(painter, side, aside.text, lower, Qt::AlignRight | Qt::AlignTop);
    write(painter, rect.adjusted(0, 0, -3, 0), title, {24, Face::Display});
}

void drawBlank(QPainter& painter, QRectF rect, const Fact& fact)
{
    write(painter, takeLeft(rect, Text::widthOf(fact.label, {}) + 1), fact.label, {}, Qt::AlignBottom);
    drawLine(painter, rect.bottomLeft(), rect.bottomRight(), hair);
    write(painter, rect.adjusted(0.8, -0.2, 0, -0.1), fact.text, {10.5, Face::Display}, Qt::AlignBottom);
}

void drawFigures(QPainter& painter, const QRectF& rect, const std::vector<Fact>& figures)
{
    const int count = static_cast<int>(figures.size());
    for (int i = 0; i < count; ++i) {
        QRectF box = columnOf(rect, i, count, 2);
        drawFrame(painter, box, thin, 1.5);
        box = inset(box, 1.5, 1);
        write(painter, takeTop(box, box.height() * 0.55), figures[i].text, {14, Face::Display}, Qt::AlignHCenter);
        write(painter, box, figures[i].label, {leastPoints, Face::Italic}, Qt::AlignHCenter);
    }
}

} // namespace wt::paper
