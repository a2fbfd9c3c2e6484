#pragma once

#include "core/systems/pitched/table.h"
#include "core/systems/system.h"

/// A battle's events as plain sentences.
namespace wt::pitched {

/// The terms.
std::vector<LogLine> openingLines(const Setup& setup);
/// `setup` is as the step left it.
std::vector<LogLine> linesOf(const Setup& setup, const State& before, const Step& step);

} // namespace wt::pitched
