#pragma once

#include "app/commands.h"

namespace wt {

Command printCommand();

} // namespace wt
