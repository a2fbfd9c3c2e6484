#pragma once

#include "core/base/progress.h"

#include <QDateTime>

#include <optional>
#include <vector>

/// Dated copies of a campaign, in a folder beside it. Each is a campaign file itself, marked read-only.
namespace wt {

class Database;

enum class Occasion { Routine, Import, Upgrade, Request, Rescue };

struct Backup {
    QString path;
    QDateTime time;
    Occasion occasion = Occasion::Routine;

    bool operator==(const Backup&) const = default;
};

/// "Name.backups", for "Name.wartable".
QString backupsFolderOf(const QString& campaign);
/// The newest first. It reads only their names.
std::vector<Backup> backupsOf(const QString& campaign);
/// Whether half an hour has passed since the last one.
bool isBackupDue(const std::vector<Backup>& backups, const QDateTime& now);
/// Those that thinning removes, of backups that are listed newest first.
std::vector<Backup> surplusOf(const std::vector<Backup>& backups);

/// Copies the campaign, verifies the copy, and only then thins the others. Where the newest holds this very state,
/// a routine or an import makes do with that. It may run on any thread. Throws Error.
Backup backUp(const QString& campaign, Occasion occasion, const Progress& progress = unwatched);
Backup backUp(Database& campaign, Occasion occasion, const Progress& progress = unwatched);

struct Glimpse {
    QString date; ///< In the campaign.
    QString lastAction;
};

/// Nothing if it cannot be read.
std::optional<Glimpse> glimpseOf(const Backup& backup);
/// Makes an ordinary file of it. Never overwrites.
void copyBackup(const Backup& backup, const QString& path, const Progress& progress);

} // namespace wt
