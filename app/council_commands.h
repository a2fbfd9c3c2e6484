#pragma once

#include "app/commands.h"

namespace wt {

Command oddsCommand();
Command simulateCommand();
Command adviseCommand();

} // namespace wt
