#include "ui/map/paint/relief.h"

#include <QtMath>

#include <algorithm>
#include <array>

namespace wt {

float scatter(quint32 seed, int x, int y)
{
    quint32 mix = seed * 0x9e3779b9U + static_cast<quint32>(x) * 0x85ebca6bU + static_cast<quint32>(y) * 0xc2b2ae35U;
    mix = (mix ^ (mix >> 15)) * 0x2c1b3c6dU;
    mix = (mix ^ (mix >> 12)) * 0x297a2d39U;
    return static_cast<float>((mix ^ (mix >> 15)) >> 8) / (1 << 24);
}

float noise(quint32 seed, qreal x, qreal y)
{
    // Turned, so that nothing lines up with the edges of the screen.
    const qreal u = 0.8 * x + 0.6 * y;
    const qreal v = 0.8 * y - 0.6 * x;
    const int left = qFloor(u);
    const int top = qFloor(v);
    const auto blend = [](qreal a, qreal b, qreal t) { return a + (b - a) * t * t * (3 - 2 * t); };
    const auto along = [&](int row) { return blend(scatter(seed, left, row), scatter(seed, left + 1, row), u - left); };
    return static_cast<float>(2 * blend(along(top), along(top + 1), v - top) - 1);
}

QPolygonF smoothed(const QPolygonF& line, bool closed)
{
    QPolygonF result;
    result.reserve(2 * line.size() + 1);
    for (qsizetype i = 0; i + 1 < line.size(); ++i)
        result << line[i] * 0.75 + line[i + 1] * 0.25 << line[i] * 0.25 + line[i + 1] * 0.75;
    return result << QPointF(closed ? result.first() : line.last());
}

QPointF closestOn(const QLineF& line, const QPointF& point)
{
    const QPointF run = line.p2() - line.p1();
    const qreal square = QPointF::dotProduct(run, run);
    return line.p1() +
           run * (square > 0 ? std::clamp(QPointF::dotProduct(point - line.p1(), run) / square, 0.0, 1.0) : 0);
}

Relief::Relief(const QRectF& area, qreal step, float height)
    : m_origin(std::floor(area.x() / step) * step, std::floor(area.y() / step) * step), m_step(step),
      m_columns(qCeil(area.width() / step) + 2), m_rows(qCeil(area.height() / step) + 2),
      m_heights(static_cast<std::size_t>(m_columns) * m_rows, height)
{
}

int Relief::indexOf(const QPointF& point) const
{
    const QPoint cell = ((point - m_origin) / m_step).toPoint();
    return std::clamp(cell.y(), 0, m_rows - 1) * m_columns + std::clamp(cell.x(), 0, m_columns - 1);
}

void Relief::noteDistance(const QLineF& line, qreal reach)
{
    const QRectF box =
        QRectF(line.p1(), line.p2()).normalized().adjusted(-reach, -reach, reach, reach).translated(-m_origin);
    const int right = std::min(m_columns - 1, qFloor(box.right() / m_step));
    const int bottom = std::min(m_rows - 1, qFloor(box.bottom() / m_step));
    for (int row = std::max(0, qCeil(box.top() / m_step)); row <= bottom; ++row) {
        for (int column = std::max(0, qCeil(box.left() / m_step)); column <= right; ++column) {
            const QPointF gap = pointAt(column, row) - closestOn(line, pointAt(column, row));
            at(column, row) = std::min(at(column, row), static_cast<float>(std::sqrt(QPointF::dotProduct(gap, gap))));
        }
    }
}

QList<QPolygonF> Relief::contours(float level) const
{
    // Walks between a high point on the left and a low one on the right, turning as the points ahead require.
    QList<QPolygonF> loops;
    std::vector<bool> crossedEastOf(m_heights.size());
    const auto height = [this](QPoint cell) { return at(cell.x(), cell.y()); };
    constexpr QPoint east(1, 0);
    forEachInner([&](int column, int row) {
        if (at(column, row) <= level || at(column + 1, row) > level || crossedEastOf[row * m_columns + column])
            return;
        QPolygonF loop;
        QPoint high(column, row);
        QPoint low = high + east;
        do {
            if (low - high == east)
                crossedEastOf[high.y() * m_columns + high.x()] = true;
            const QPointF crossing =
                high + QPointF(low - high) * ((height(high) - level) / (height(high) - height(low)));
            loop << pointAt(crossing.x(), crossing.y());
            const QPoint ahead((low - high).y(), -(low - high).x());
            if (height(high + ahead) <= level) {
                low = high + ahead;
            } else if (height(low + ahead) > level) {
                high = low + ahead;
            } else {
                high += ahead;
                low += ahead;
            }
        } while (high != QPoint(column, row) || low != high + east);
        loops << (loop << QPointF(loop.first()));
    });
    return loops;
}

} // namespace wt
