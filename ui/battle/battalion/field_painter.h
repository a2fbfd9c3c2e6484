#pragma once

#include "core/systems/battalion/battalion_system.h"
#include "ui/battle/battalion/hex_layout.h"
#include "ui/battle/picture.h"

namespace wt::battalion {

/// Where things lie on the field or, in a battle without one, in two facing ranks.
class FieldPainter {
public:
    /// With `orders`, battalions stand where they are to go.
    FieldPainter(const Position& position, const Orders* orders, const std::array<QColor, 2>& colours,
                 const QRectF& rect);

    /// `chosen` has a ring, and the hexes that it can reach are lit.
    void paint(QPainter& painter, const Theme& theme, int chosen = nobody) const;
    void paintCounter(QPainter& painter, const Theme& theme, int battalion, const QPointF& centre) const;

    /// Nothing for one that is not on the field.
    std::optional<QPointF> centreOf(int battalion) const;
    int battalionAt(const QPointF& point) const;

    HexLayout hexes;

private:
    std::optional<Hex> hexOf(int battalion) const;
    void paintGround(QPainter& painter, const Theme& theme, int chosen) const;
    void paintFights(QPainter& painter, const Theme& theme) const;

    const Terms& m_terms;
    const State& m_state;
    const Orders* m_orders;
    std::array<QColor, 2> m_colours;
    QRectF m_rect;
    qreal m_radius = 0;
};

/// "Shaken", "Routing", or nothing for one that is steady.
QString moodOf(const Battalion& battalion, const Standing& standing);
QString spokenField(const Position& position);
/// The running casualty table. A battalion whose head count is not known shows only its share.
void drawCasualties(QPainter& painter, const QRectF& rect, const Theme& theme, const Position& position,
                    const std::array<QColor, 2>& colours, int chosen = nobody);

} // namespace wt::battalion
