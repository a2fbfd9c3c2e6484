#pragma once

#include "core/exchange/imports/import.h"
#include "ui/shell/main_window.h"

namespace wt {

/// Shows what the files would do to the open campaign, or to a new one, and imports them if the GM agrees.
void previewAndImport(MainWindow& window, Import files);

} // namespace wt
