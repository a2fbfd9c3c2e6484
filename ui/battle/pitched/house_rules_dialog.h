#pragma once

#include "ui/common/workspace.h"

class QWidget;

namespace wt::pitched {

/// The campaign's house rules and tables.
void askForHouseRules(Workspace& workspace, QWidget* parent);

} // namespace wt::pitched
