#pragma once

#include "core/systems/battalion/battalion_system.h"
#include "ui/battle/battle_table.h"

namespace wt::battalion {

SystemScreens screens();

const paper::SystemPaper& systemPaper();
void askForHouseRules(Workspace& workspace, QWidget* parent);

} // namespace wt::battalion
