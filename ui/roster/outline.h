#pragma once

#include "ui/common/thing_list.h"

namespace wt {

/// Each faction over its armies, its other leaders and its places, and each army over its leaders. What belongs to
/// nobody comes last. With a filter, only the names that hold it, whatever their case and accents, and what is over
/// them.
std::vector<Line> outlineOf(const Campaign& campaign, const QString& filter);
/// The first thing whose own name passes the filter, or 0.
qint64 firstMatch(const Campaign& campaign, const std::vector<Line>& lines, const QString& filter);

} // namespace wt
