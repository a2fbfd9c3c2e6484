#pragma once

#include "ui/map/paint/scene.h"

class QPainter;

/// What both the map and the tools over it draw.
namespace wt {

/// With more legs of marches than this in sight, the map shows only the first of each.
inline constexpr int mostWideMarchLegs = 60;

/// A dashed arrow along `way`, which is in the map's units. A forced march has a double head.
void drawMarch(QPainter& painter, const Plot& plot, const QPolygonF& way, const QColor& colour, bool forced);
/// A few pale words on a dark pill, beside `anchor` and within `frame`.
void drawTag(QPainter& painter, const QRectF& frame, const QPointF& anchor, const QString& text,
             bool isWarning = false);
/// A golden ring around a mark.
void drawHalo(QPainter& painter, const QRectF& rect, qreal strength = 1);

} // namespace wt
