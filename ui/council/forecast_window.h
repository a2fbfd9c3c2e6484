#pragma once

#include "ui/council/forecast_view.h"

namespace wt {

/// Opens the whole forecast beside the main window, in place of any other. It follows the GM's edits.
void showForecast(Workspace& workspace, QWidget* from, const Matter& matter);

} // namespace wt
