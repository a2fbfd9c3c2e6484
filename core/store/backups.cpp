#include "core/store/backups.h"

#include "core/campaign/campaign_json.h"
#include "core/report/phrases.h"
#include "core/store/copying.h"
#include "core/store/database.h"
#include "core/store/fault.h"
#include "core/store/loading.h"
#include "core/store/schema.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <set>

namespace wt {
namespace {

struct Backups {
    Q_DECLARE_TR_FUNCTIONS(Backups)
};

const QStringList occasionNames{"routine", "import", "upgrade", "request", "rescue"};

bool isKeptForGood(Occasion occasion)
{
    return occasion != Occasion::Routine && occasion != Occasion::Import;
}

/// In universal time, so that names sort rightly across summer time and travel.
QString fileNameOf(const QDateTime& time, Occasion occasion)
{
    return time.toUTC().toString(Qt::ISODate).replace(u':', u'.') + u' ' + occasionNames[static_cast<int>(occasion)] +
           ".wartable";
}

std::optional<Backup> backupAt(const QFileInfo& file)
{
    static const QRegularExpression form(R"(^(\S+Z) (\w+)\.wartable$)");
    const QRegularExpressionMatch match = form.match(file.fileName());
    const QDateTime time = QDateTime::fromString(match.captured(1).replace(u'.', u':'), Qt::ISODate);
    const qsizetype occasion = occasionNames.indexOf(match.captured(2));
    if (!time.isValid() || occasion < 0)
        return std::nullopt;
    return Backup{file.filePath(), time.toLocalTime(), static_cast<Occasion>(occasion)};
}

/// Two in one second would have no order.
QDateTime unusedTime(const std::vector<Backup>& backups)
{
    QDateTime time = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch());
    for (const Backup& backup : backups | std::views::reverse) {
        if (backup.time >= time && backup.time < time.addSecs(60))
            time = backup.time.addSecs(1);
    }
    return time;
}

void verifyCopy(Database& copy, const QString& original, Occasion occasion)
{
    if (!copy.passesQuickCheck())
        throw FileError(Fault::Disk, copy.path());
    // Our decoders cannot read what has yet to be upgraded.
    if (occasion == Occasion::Upgrade)
        return;
    try {
        verifiedVersion(copy, migrations());
        readCampaign(copy);
    } catch (const FileError& error) {
        throw error.callsForBackup() ? FileError(Fault::Damaged, original) : error;
    }
}

bool holdsSameState(const Backup& backup, Database& campaign)
{
    const QString sql = "SELECT revision FROM file";
    try {
        Database copy(backup.path);
        return copy.value(sql) == campaign.value(sql) && copy.passesQuickCheck();
    } catch (const FileError&) {
        return false;
    }
}

void thin(const QString& campaign)
{
    for (const Backup& backup : surplusOf(backupsOf(campaign))) {
        // Windows removes no read-only file.
        QFile::setPermissions(backup.path, QFile::ReadOwner | QFile::WriteOwner);
        QFile::remove(backup.path);
    }
    // What a crash has left. A newer one may be another program's work in hand.
    for (const QFileInfo& file : QDir(backupsFolderOf(campaign)).entryInfoList(QDir::Files)) {
        if (isUnfinished(file.filePath()) && file.lastModified().addDays(1) < QDateTime::currentDateTime())
            QFile::remove(file.filePath());
    }
}

} // namespace

QString backupsFolderOf(const QString& campaign)
{
    const QFileInfo file(campaign);
    return file.absoluteDir().filePath((file.suffix() == u"wartable" ? file.completeBaseName() : file.fileName()) +
                                       ".backups");
}

std::vector<Backup> backupsOf(const QString& campaign)
{
    std::vector<Backup> backups;
    const QDir folder(backupsFolderOf(campaign));
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const std::optional<Backup> backup = backupAt(file))
            backups.push_back(*backup);
    }
    return backups;
}

bool isBackupDue(const std::vector<Backup>& backups, const QDateTime& now)
{
    // Either way round, so that one made under a wrong clock cannot put off all the rest.
    return std::ranges::none_of(backups,
                                [&](const Backup& backup) { return std::abs(backup.time.secsTo(now)) < 30 * 60; });
}

// Periods are counted only where they have a backup, so a year without play removes nothing.
std::vector<Backup> surplusOf(const std::vector<Backup>& backups)
{
    struct Tier {
        std::size_t most;
        qint64 (*periodOf)(const QDateTime&);
        std::set<qint64> seen;
        std::size_t kept = 0;
    };
    std::array tiers{
        Tier{8, [](const QDateTime& time) { return time.toSecsSinceEpoch(); }},
        Tier{12, [](const QDateTime& time) { return time.date().toJulianDay(); }},
        Tier{10, [](const QDateTime& time) { return time.date().toJulianDay() / 7; }},
        Tier{9, [](const QDateTime& time) { return qint64{time.date().year()} * 12 + time.date().month(); }},
    };
    std::vector<Backup> surplus;
    for (const Backup& backup : backups) {
        if (isKeptForGood(backup.occasion))
            continue;
        bool isKept = false;
        for (Tier& tier : tiers) {
            const bool isNewestOfPeriod = tier.seen.insert(tier.periodOf(backup.time)).second;
            if (isNewestOfPeriod && !isKept && tier.kept < tier.most) {
                isKept = true;
                ++tier.kept;
            }
        }
        if (!isKept)
            surplus.push_back(backup);
    }
    return surplus;
}

Backup backUp(const QString& campaign, Occasion occasion, const Progress& progress)
{
    if (!QFileInfo(campaign).isFile())
        throw FileError(Fault::Missing, campaign);
    Database database(campaign);
    verifiedVersion(database, migrations());
    return backUp(database, occasion, progress);
}

Backup backUp(Database& campaign, Occasion occasion, const Progress& progress)
{
    const std::vector<Backup> earlier = backupsOf(campaign.path());
    if (!isKeptForGood(occasion) && !earlier.empty() && holdsSameState(earlier.front(), campaign))
        return earlier.front();

    const QDir folder(backupsFolderOf(campaign.path()));
    if (!QDir().mkdir(folder.path()) && !folder.exists())
        throw Error(Backups::tr("The folder for backups, %1, cannot be created.").arg(folder.path()));
    const QDateTime time = unusedTime(earlier);
    Backup backup{folder.filePath(fileNameOf(time, occasion)), time, occasion};
    makeWhole(backup.path, [&](const QString& unfinished) {
        copyDatabase(campaign, unfinished, stageOf(progress, 0, 0.7));
        Database copy(unfinished);
        verifyCopy(copy, campaign.path(), occasion);
    });
    // It holds the same secrets, so it has the same readers.
    const auto writing = QFile::WriteOwner | QFile::WriteUser | QFile::WriteGroup | QFile::WriteOther;
    QFile::setPermissions(backup.path, (QFile::permissions(campaign.path()) | QFile::ReadOwner) & ~writing);
    thin(campaign.path());
    return backup;
}

std::optional<Glimpse> glimpseOf(const Backup& backup)
{
    try {
        Database database(backup.path);
        verifiedVersion(database, migrations());
        const auto settings = json::decode<Settings>(database.value("SELECT body FROM settings").toByteArray());
        const QVariant label = database.value("SELECT label FROM history WHERE undone = 0 ORDER BY id DESC LIMIT 1");
        return Glimpse{settings.calendar.text(settings.day),
                       label.isNull() ? QString() : words(json::decode<Phrase>(label.toByteArray()))};
    } catch (const Error&) {
        return std::nullopt;
    }
}

void copyBackup(const Backup& backup, const QString& path, const Progress& progress)
{
    Database database(backup.path);
    verifiedVersion(database, migrations());
    makeWhole(path, [&](const QString& unfinished) { copyDatabase(database, unfinished, progress); });
}

} // namespace wt
