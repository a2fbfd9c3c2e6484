#include "ui/battle/battalion/hex_layout.h"

#include <QLineF>

#include <numbers>

namespace wt::battalion {

using std::numbers::pi, std::numbers::sqrt3;

HexLayout::HexLayout(const Field& field, const QRectF& rect) : m_field(field)
{
    const QSizeF span(1.5 * field.columns + 0.5, sqrt3 * (field.rows + 0.5));
    m_radius = std::max(1.0, std::min(rect.width() / span.width(), rect.height() / span.height()));
    m_origin = rect.center() - QPointF(span.width() / 2 - 1, span.height() / 2 - sqrt3 / 2) * m_radius;
}

QPointF HexLayout::centreOf(Hex hex) const
{
    return m_origin + QPointF(1.5 * hex.column, sqrt3 * (hex.row + (hex.column & 1) / 2.0)) * m_radius;
}

QPolygonF HexLayout::outlineOf(Hex hex, qreal inset) const
{
    QPolygonF corners;
    for (int i = 0; i < 6; ++i)
        corners << centreOf(hex) + QPointF(std::cos(i * pi / 3), std::sin(i * pi / 3)) * (m_radius - inset);
    return corners;
}

std::optional<Hex> HexLayout::hexAt(const QPointF& point) const
{
    const int column = qRound((point.x() - m_origin.x()) / m_radius / 1.5);
    Hex best{column, qRound((point.y() - m_origin.y()) / m_radius / sqrt3 - (column & 1) / 2.0)};
    for (const Hex hex : neighboursOf(best))
        best = QLineF(point, centreOf(hex)).length() < QLineF(point, centreOf(best)).length() ? hex : best;
    return m_field.holds(best) ? std::optional(best) : std::nullopt;
}

} // namespace wt::battalion
