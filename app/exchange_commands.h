#pragma once

#include "app/commands.h"

namespace wt {

Command importCommand();
Command exportCommand();

} // namespace wt
