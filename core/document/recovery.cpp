#include "core/document/recovery.h"

#include "core/base/text.h"
#include "core/document/document.h"

#include <QDir>
#include <QLocale>
#include <QTemporaryDir>

namespace wt {
namespace {

struct Recovery {
    Q_DECLARE_TR_FUNCTIONS(Recovery)
};

QString reasonFor(Occasion occasion)
{
    switch (occasion) {
    case Occasion::Routine:
        return Recovery::tr("Automatic");
    case Occasion::Import:
        return Recovery::tr("Before an import");
    case Occasion::Upgrade:
        return Recovery::tr("Before an upgrade");
    case Occasion::Request:
        return Recovery::tr("Asked for");
    case Occasion::Rescue:
        return Recovery::tr("Rescued");
    }
    Q_UNREACHABLE();
}

/// All that is wrong with the campaign at `path`, found on a copy so that edits need not wait.
QStringList checkCopyOf(const QString& path, const Progress& progress)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(Recovery::tr("There is no room for a temporary copy: %1.").arg(folder.errorString()));
    const QString copy = folder.filePath(QFileInfo(path).fileName());
    try {
        copyBackup({path}, copy, stageOf(progress, 0, 0.3));
        return Document(copy).check(stageOf(progress, 0.3, 1));
    } catch (const FileError& error) {
        if (!error.callsForBackup() && error.fault() != Fault::Newer)
            throw;
        return {error.message().replace(QDir::toNativeSeparators(copy), QDir::toNativeSeparators(path))};
    }
}

} // namespace

std::optional<Backup> newestGoodBackup(const QString& campaign, const Progress& progress)
{
    // On copies, since opening one of an earlier release would upgrade it.
    for (const Backup& backup : backupsOf(campaign)) {
        if (checkCopyOf(backup.path, progress).isEmpty())
            return backup;
    }
    return std::nullopt;
}

QString restoreBackup(const QString& campaign, const Backup& backup, QString path, const Progress& progress)
{
    if (path.isEmpty()) {
        const QFileInfo original(campaign);
        const auto pathFor = [&](const QString& name) { return original.dir().filePath(name + ".wartable"); };
        //: The name of a file: a campaign, and the date of its backup.
        const QString name =
            Recovery::tr("%1 (as of %2)").arg(original.completeBaseName(), backup.time.date().toString(Qt::ISODate));
        path = pathFor(unusedName(name, [&](const QString& each) { return QFileInfo::exists(pathFor(each)); }));
    }
    copyBackup(backup, path, progress);
    return path;
}

QStringList particularsOf(const Backup& backup)
{
    const Glimpse glimpse = glimpseOf(backup).value_or(Glimpse{Recovery::tr("Unreadable")});
    const QLocale locale;
    return {locale.toString(backup.time.date(), u"ddd d MMM yyyy") + ", " +
                locale.toString(backup.time.time(), QLocale::ShortFormat),
            glimpse.date, glimpse.lastAction.simplified(), reasonFor(backup.occasion),
            locale.formattedDataSize(QFileInfo(backup.path).size(), 1)};
}

} // namespace wt
