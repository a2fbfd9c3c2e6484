#pragma once

#include "ui/help/pages.h"
#include "ui/shell/main_window.h"

/// What the Help menu does.
namespace wt {

/// Opens that book, with both turned to what is at hand: the dialog on top, the battle on the table, or the view.
void showHelp(MainWindow& window, help::Book book);
void showFirstWar(MainWindow& window);
void showAbout(MainWindow& window);

} // namespace wt
