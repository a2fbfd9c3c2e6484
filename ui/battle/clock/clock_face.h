#pragma once

#include "core/systems/clock/clock_system.h"
#include "ui/battle/picture.h"

#include <QPainterPath>

namespace wt::clock {

/// One of a ring's segments, counted clockwise from the top.
QPainterPath segmentPath(const QPointF& centre, qreal radius, int segment, int count);
QPointF segmentMiddle(const QPointF& centre, qreal radius, int segment, int count);
/// "5", "3–4" or "0": what must be filled for that result.
QString rangeOf(Result result, int segments);

/// The clock, between its parties and the outcomes that it can come to.
Picture clockPicture(const State& state, const QColor& heroes, const QColor& enemy);
QString spokenClock(const State& state);

} // namespace wt::clock
