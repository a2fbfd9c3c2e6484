#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace wt {

/// Draws a picture from the resources, such as "cards/attack", as large as fits in `rect`.
/// Whatever it draws in `currentColor` takes the given colour.
void drawGlyph(QPainter& painter, const QRectF& rect, const QString& name, const QColor& colour);

} // namespace wt
