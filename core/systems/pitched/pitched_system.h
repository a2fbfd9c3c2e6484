#pragma once

#include "core/systems/system.h"

namespace wt::pitched {

const System& system();

} // namespace wt::pitched
