#include "app/backup_commands.h"

#include "core/document/document.h"
#include "core/document/recovery.h"

namespace wt {
namespace {

struct BackupCommands {
    Q_DECLARE_TR_FUNCTIONS(BackupCommands)
};

void runBackup(const Invocation& invocation)
{
    const QString path = invocation.operand(0);
    if (invocation.has("list")) {
        int number = 0;
        for (const Backup& backup : backupsOf(path))
            printLine((QStringList{QString::number(++number)} + particularsOf(backup) << backup.path).join(u'\t'));
        return;
    }
    const Store store(path);
    store.requireSound();
    const QString output = invocation.text("output");
    if (!output.isEmpty())
        store.copyTo(output);
    printLine(BackupCommands::tr("Made %1").arg(output.isEmpty() ? backUp(path, Occasion::Request).path : output));
}

void runRestore(const Invocation& invocation)
{
    const QString path = invocation.operand(0);
    const std::vector<Backup> backups = backupsOf(path);
    const std::optional<qint64> number =
        backups.empty() ? std::nullopt : invocation.integer("number", 1, std::ssize(backups));
    const std::optional<Backup> backup = number ? backups[*number - 1] : newestGoodBackup(path);
    if (!backup)
        throw Error(BackupCommands::tr("%1 has no good backup in %2.").arg(path, backupsFolderOf(path)));
    printLine(BackupCommands::tr("Made %1").arg(restoreBackup(path, *backup, invocation.text("output"))));
}

} // namespace

Command backupCommand()
{
    return {"backup",
            "CAMPAIGN",
            BackupCommands::tr("Makes a backup that is never thinned away."),
            {{"list", BackupCommands::tr("Lists the backups instead, the newest first.")},
             {{"o", "output"}, BackupCommands::tr("Saves a copy there instead. Never overwrites."), "FILE"}},
            runBackup};
}

Command restoreCommand()
{
    return {"restore",
            "CAMPAIGN",
            BackupCommands::tr("Makes a new campaign from the newest good backup. Never overwrites."),
            {{"number", BackupCommands::tr("Another backup, by its number in the list."), "N"},
             {{"o", "output"}, BackupCommands::tr("The file to write."), "FILE"}},
            runRestore};
}

void backUpIfDue(const Document& document)
{
    document.store().requireSound();
    try {
        if (isBackupDue(backupsOf(document.path()), QDateTime::currentDateTime()))
            backUp(document.path(), Occasion::Routine);
    } catch (const Error& error) {
        complain(BackupCommands::tr("No backup could be made. %1").arg(error.message()));
    }
}

QString adviceFor(const FileError& error)
{
    try {
        const std::optional<Backup> backup = error.callsForBackup() ? newestGoodBackup(error.path()) : std::nullopt;
        return backup ? u'\n' + BackupCommands::tr("The newest good backup is of %1. \"wartable restore\" makes a new "
                                                   "campaign from it.")
                                    .arg(particularsOf(*backup).first())
                      : QString();
    } catch (const Error& another) {
        return u'\n' + another.message();
    }
}

} // namespace wt
