#pragma once

#include <QLineF>
#include <QPolygonF>

#include <vector>

namespace wt {

/// Smooth hills and hollows about 1 apart, from -1 to 1. The same for the same seed and point.
float noise(quint32 seed, qreal x, qreal y);
/// From 0 to 1, with no likeness between neighbours.
float scatter(quint32 seed, int x, int y);
/// Cuts a line's corners.
QPolygonF smoothed(const QPolygonF& line, bool closed);

/// A height at each point of a grid that is laid over part of the map.
class Relief {
public:
    Relief(const QRectF& area, qreal step, float height = 0);

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    qreal step() const { return m_step; }
    QPointF pointAt(qreal column, qreal row) const { return m_origin + QPointF(column, row) * m_step; }
    float& at(int column, int row) { return m_heights[row * m_columns + column]; }
    float at(int column, int row) const { return m_heights[row * m_columns + column]; }
    /// At the nearest point of the grid.
    float around(const QPointF& point) const { return m_heights[indexOf(point)]; }
    float& around(const QPointF& point) { return m_heights[indexOf(point)]; }

    /// Calls `visit(column, row)` for all but the outermost points.
    template <class Visit>
    void forEachInner(const Visit& visit) const
    {
        for (int row = 1; row < m_rows - 1; ++row) {
            for (int column = 1; column < m_columns - 1; ++column)
                visit(column, row);
        }
    }

    /// Lowers each point within `reach` of the line to its distance from it, if that is less.
    void noteDistance(const QLineF& line, qreal reach);
    /// The closed lines around all that is higher than `level`. The outermost points must be lower.
    QList<QPolygonF> contours(float level) const;

private:
    int indexOf(const QPointF& point) const;

    QPointF m_origin;
    qreal m_step;
    int m_columns;
    int m_rows;
    std::vector<float> m_heights;
};

/// The point of a line that is closest to `point`.
QPointF closestOn(const QLineF& line, const QPointF& point);

} // namespace wt
