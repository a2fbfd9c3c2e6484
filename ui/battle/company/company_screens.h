#pragma once

#include "core/systems/company/company_system.h"
#include "ui/battle/battle_table.h"

namespace wt::company {

SystemScreens screens();

const paper::SystemPaper& systemPaper();

} // namespace wt::company
