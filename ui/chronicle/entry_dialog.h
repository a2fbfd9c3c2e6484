#pragma once

#include "ui/common/workspace.h"

namespace wt {

/// Asks for one of the GM's own entries, starting from `entry`. If that has an id, it is rewritten.
void askForEntry(Workspace& workspace, QWidget* parent, const Entry& entry);

} // namespace wt
