#pragma once

#include "core/report/paper/dossier.h"
#include "ui/shell/main_window.h"

/// The ways in for other files, and out for the campaign's. Each throws Error.
namespace wt {

void askToImport(MainWindow& window);
/// Cells from a spreadsheet, or files from a file manager.
void importClipboard(MainWindow& window);
/// Makes the window import the files that are dropped on it, and open a campaign that is.
void acceptDroppedFiles(MainWindow& window);

void askToExportCampaign(Workspace& workspace, QWidget* parent, Reader reader);
void askToExportRoster(Workspace& workspace, QWidget* parent, Reader reader);
void askForBattleToExport(Workspace& workspace, QWidget* parent, Reader reader);

} // namespace wt
