#pragma once

#include "core/campaign/battle.h"
#include "ui/battle/board.h"

namespace wt::pitched {

int lastMoment(const Record& record);
Board boardAt(const Battle& battle, const Record& record, int moment);

} // namespace wt::pitched
