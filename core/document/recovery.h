#pragma once

#include "core/store/backups.h"

/// From a backup to a campaign that can be played. All of it may run on any thread.
namespace wt {

/// The newest that passes every check.
std::optional<Backup> newestGoodBackup(const QString& campaign, const Progress& progress = unwatched);

/// Makes a new campaign of it, at `path` or else beside the original, and returns where. Nothing else is touched.
/// Throws Error.
QString restoreBackup(const QString& campaign, const Backup& backup, QString path = {},
                      const Progress& progress = unwatched);

/// What a list says of a backup: when it was made, the campaign's date and last action, why it was made, and its size.
QStringList particularsOf(const Backup& backup);

} // namespace wt
