#pragma once

#include "core/systems/phased/phased_system.h"
#include "ui/battle/battle_table.h"

namespace wt::phased {

SystemScreens screens();

const paper::SystemPaper& systemPaper();
/// The scenario editor. `chosen` is given the one that was showing when it is saved.
void askForScenarios(Workspace& workspace, QWidget* parent, const Scenario& first,
                     const std::function<void(Draft&, const Scenario&)>& chosen);

} // namespace wt::phased
