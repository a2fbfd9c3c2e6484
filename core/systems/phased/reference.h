#pragma once

#include "core/systems/phased/phased_system.h"

namespace wt::phased {

/// The tables that the reference and the printed sheet share.
Grid boonChart();
Grid conditionChart(const std::array<int, 5>& casualties);

} // namespace wt::phased
