#pragma once

#include "core/systems/passage.h"
#include "core/systems/pitched/fight.h"

/// What the chronicle asks of a Pitched Battle.
namespace wt::pitched {

std::vector<Passage> passagesOf(const Fight& fight, const std::function<bool(int part)>& isWanted);
std::vector<Mark> marksOf(const Fight& fight);

} // namespace wt::pitched
