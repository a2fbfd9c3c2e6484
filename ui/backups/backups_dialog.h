#pragma once

#include <QString>

namespace wt {

class FileError;
class MainWindow;

/// Lists a campaign's backups, and restores one as a copy. Given what is wrong, it picks the newest good one.
void showBackups(MainWindow& window, const QString& campaign, const QString& damage = {});
/// For a campaign that would not open. It does nothing unless a backup is the answer, and there is one.
void offerBackups(MainWindow& window, const FileError& error);

} // namespace wt
