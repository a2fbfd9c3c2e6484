#pragma once

#include "ui/common/workspace.h"

#include <optional>

class QWidget;

/// Changes in which the computer may think for longer than a blink. They are worked out on another thread, with Cancel
/// on offer, so `change` must own all that it uses. Both throw what it throws.
namespace wt {

/// Nothing if the GM cancels.
std::optional<Draft> draftAside(Workspace& workspace, QWidget* parent, const QString& title, Document::Edit change);
/// One undo step. False if the GM cancels.
bool editAside(Workspace& workspace, QWidget* parent, const QString& title, Document::Edit change);

} // namespace wt
