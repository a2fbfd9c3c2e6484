#pragma once

#include "ui/shell/main_window.h"

/// The ways into a campaign.
namespace wt {

void askForNewCampaign(MainWindow& window);
/// An empty one in the usual folder, under that name or the next that is free. Throws Error.
void openNewCampaign(MainWindow& window, const QString& name);
void askToOpenCampaign(MainWindow& window);
/// The user's own copy, made the first time.
void openSample(MainWindow& window);
/// In the open campaign, or else in the one kept for quick battles.
void beginQuickBattle(MainWindow& window);
void askToRenameCampaign(MainWindow& window);

} // namespace wt
