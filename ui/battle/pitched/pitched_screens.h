#pragma once

#include "ui/battle/battle_table.h"

namespace wt::pitched {

SystemScreens screens();

} // namespace wt::pitched
