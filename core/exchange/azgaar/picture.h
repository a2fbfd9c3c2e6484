#pragma once

#include "core/exchange/azgaar/world.h"

namespace wt::azgaar {

inline constexpr int mostChartPoints = 2'000'000;

/// The coasts, lakes, rivers and states in a .map file's SVG, and nothing else of it. Throws Error if it has no land.
Chart chartOf(const QByteArray& svg, const World& world);

} // namespace wt::azgaar
