#include "core/store/copying.h"

#include "core/store/database.h"
#include "core/store/fault.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QScopeGuard>

// VACUUM INTO would do the copying in one statement, but Qt has no way to interrupt one.

namespace wt {
namespace {

struct Copying {
    Q_DECLARE_TR_FUNCTIONS(Copying)
};

constexpr QLatin1String unfinishedMark(".unfinished-");

void copyTable(Database& source, const QString& table, const std::function<void()>& afterPiece)
{
    const int piece = table == u"picture" ? 1 : 200;
    QStringList key = source.texts("SELECT name FROM pragma_table_info(?, 'main') WHERE pk ORDER BY pk", {table});
    if (key.isEmpty())
        key << "rowid";
    const QString columns = key.join(u',');
    const QString start = QStringLiteral("INSERT INTO copy.%1 SELECT * FROM main.%1").arg(table);
    const QString order = QStringLiteral(" ORDER BY %1 LIMIT %2").arg(columns).arg(piece);
    const QString lastKey =
        QStringLiteral("SELECT %1 FROM copy.%2 ORDER BY %3 DESC LIMIT 1").arg(columns, table, key.join(" DESC,"));
    // No key is null, but Qt makes a null of an empty blob.
    const QString next =
        start +
        QStringLiteral(" WHERE (%1) > (%2)").arg(columns, QStringList(key.size(), "coalesce(?, x'')").join(u',')) +
        order;
    source.run("DELETE FROM copy." + table);
    source.run(start + order);
    while (source.value("SELECT changes()").toInt() == piece) {
        afterPiece();
        QVariantList last;
        source.run(lastKey, {}, [&](const QSqlQuery& row) {
            for (int column = 0; column < key.size(); ++column)
                last << row.value(column);
        });
        source.run(next, last);
    }
}

void copyRows(Database& source, const QString& target, const Progress& progress)
{
    source.run("ATTACH ? AS copy", {Database::uriOf(target)});
    const auto detach = [&] {
        source.run("PRAGMA foreign_keys = ON");
        source.run("DETACH copy");
    };
    try {
        // Syncing waits until the source has been let go.
        for (const char* setting : {"copy.journal_mode = OFF", "copy.synchronous = OFF", "foreign_keys = OFF"})
            source.run(QLatin1String("PRAGMA ") + QLatin1String(setting));
        source.snapshot([&] {
            const double pages = source.value("PRAGMA main.page_count").toDouble();
            const auto report = [&] {
                progress(std::min(1.0, source.value("PRAGMA copy.page_count").toDouble() / pages));
            };
            for (const QString& table : source.texts("SELECT name FROM copy.sqlite_schema WHERE type = 'table'"
                                                     " AND rootpage > 0")) {
                report();
                copyTable(source, table, report);
            }
        });
    } catch (...) {
        detach();
        throw;
    }
    detach();
}

} // namespace

void makeWhole(const QString& path, const std::function<void(const QString&)>& fill)
{
    if (QFileInfo::exists(path))
        throw Error(Copying::tr("%1 already exists. Choose another name.").arg(path));
    QFile unfinished(path + unfinishedMark + QString::number(QRandomGenerator::system()->generate(), 36));
    if (!unfinished.open(QIODevice::NewOnly))
        throw Error(Copying::tr("%1 cannot be created: %2.").arg(path, unfinished.errorString()));
    unfinished.close();
    auto removeOnFailure = qScopeGuard([&] { unfinished.remove(); });
    try {
        fill(unfinished.fileName());
    } catch (const FileError& error) {
        // SQLite does not say which of two files it could not write, but only this one is being written.
        if (error.fault() == Fault::Full || error.fault() == Fault::Disk)
            throw FileError(error.fault(), path);
        throw;
    }
    if (!unfinished.rename(path))
        throw Error(Copying::tr("%1 cannot be created: %2.").arg(path, unfinished.errorString()));
    removeOnFailure.dismiss();
}

bool isUnfinished(const QString& path)
{
    return QFileInfo(path).fileName().contains(unfinishedMark);
}

void copyDatabase(Database& source, const QString& target, const Progress& progress)
{
    const auto changeTarget = [&](const QStringList& statements) {
        Database copy(target);
        copy.transaction([&] {
            for (const QString& statement : statements)
                copy.run(statement);
        });
    };
    changeTarget(source.texts("SELECT sql FROM sqlite_schema WHERE sql NOT NULL AND name NOT GLOB 'sqlite_*' AND name"
                              " NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow') ORDER BY rowid"));
    QStringList marks;
    for (const QString& pragma : QStringList{"PRAGMA application_id", "PRAGMA user_version"})
        marks << pragma + " = " + source.value(pragma).toString();
    copyRows(source, target, progress);
    // This commit syncs the whole file.
    changeTarget(marks);
}

} // namespace wt
