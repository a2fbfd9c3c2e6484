#pragma once

#include "core/rules/battalion/hex.h"

#include <QPolygonF>
#include <QRectF>

#include <optional>

namespace wt::battalion {

/// A field's hexes, as large as fit in a rectangle.
class HexLayout {
public:
    HexLayout(const Field& field, const QRectF& rect);

    qreal radius() const { return m_radius; }
    QPointF centreOf(Hex hex) const;
    QPolygonF outlineOf(Hex hex, qreal inset) const;
    std::optional<Hex> hexAt(const QPointF& point) const;

    template <class Visit>
    void forEach(const Visit& visit) const
    {
        for (int column = 0; column < m_field.columns; ++column) {
            for (int row = 0; row < m_field.rows; ++row)
                visit(Hex{column, row});
        }
    }

private:
    Field m_field;
    QPointF m_origin;
    qreal m_radius = 0;
};

} // namespace wt::battalion
