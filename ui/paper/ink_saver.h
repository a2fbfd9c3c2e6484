#pragma once

#include "ui/paper/marks.h"

namespace wt::paper {

/// Puts on paper what was made for the screen. `drawing` is given a rectangle of `pixels`, which is scaled to `rect`.
/// Its colours become greys, its parchment stays white, and its text stays text of `leastPoints` or more.
void drawSavingInk(QPainter& painter, const QRectF& rect, const QSizeF& pixels, const Drawing& drawing);

} // namespace wt::paper
