#pragma once

#include "core/systems/clock/clock_system.h"
#include "ui/battle/battle_table.h"

namespace wt::clock {

SystemScreens screens();

const paper::SystemPaper& systemPaper();

} // namespace wt::clock
