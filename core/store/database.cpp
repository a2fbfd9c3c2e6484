#include "core/store/database.h"

#include "core/store/fault.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QUrl>

namespace wt {
namespace {

FileError errorFor(const QSqlError& error, const QString& path)
{
    enum Code { Busy = 5, ReadOnly = 8, Corrupt = 11, Full = 13, CannotOpen = 14, NotDatabase = 26, Moved = 1032 };
    const int code = error.nativeErrorCode().toInt();
    if (code == Moved)
        return {Fault::Moved, path};
    switch (code & 0xff) {
    case Busy:
        return {Fault::Busy, path};
    case ReadOnly:
        return {Fault::ReadOnly, path};
    case Corrupt:
        return {Fault::Damaged, path};
    case Full:
        return {Fault::Full, path};
    case NotDatabase:
        return {Fault::Foreign, path};
    case CannotOpen:
        return {Fault::Disk, path, QCoreApplication::translate("Faults", "Check its permissions, and its folder’s.")};
    default:
        return {Fault::Disk, path, u'(' + error.databaseText() + u')'};
    }
}

} // namespace

Database::Database(const QString& path)
    : m_path(path),
      m_connection(QSqlDatabase::addDatabase("QSQLITE", QString::number(reinterpret_cast<quintptr>(this))))
{
    m_connection.setDatabaseName(path == u":memory:" ? path : uriOf(path));
    m_connection.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=3000");
    auto closeOnFailure = qScopeGuard([this] { close(); });
    if (!m_connection.open())
        fail(m_connection.lastError());
    // The journal mode stays DELETE, SQLite's default: a copy of an open WAL file lacks its latest commits.
    for (const char* setting : {"trusted_schema = OFF", "cell_size_check = ON", "mmap_size = 0", "foreign_keys = ON",
                                "synchronous = EXTRA", "fullfsync = ON"})
        run(QLatin1String("PRAGMA ") + QLatin1String(setting));
    closeOnFailure.dismiss();
}

Database::~Database()
{
    close();
}

QString Database::uriOf(const QString& path)
{
    // Without mode=rw, a mistyped path would be created.
    return QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toString(QUrl::FullyEncoded) + "?mode=rw";
}

void Database::close()
{
    const QString name = m_connection.connectionName();
    m_statements.clear();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

void Database::run(const QString& sql, const QVariantList& values, const Visit& visit)
{
    auto found = m_statements.find(sql);
    if (found == m_statements.end()) {
        QSqlQuery query(m_connection);
        query.setForwardOnly(true);
        if (!query.prepare(sql))
            fail(query.lastError());
        found = m_statements.emplace(sql, std::move(query)).first;
    }
    QSqlQuery& query = found->second;
    const auto releaseLocks = qScopeGuard([&] { query.finish(); });
    for (int i = 0; i < values.size(); ++i)
        query.bindValue(i, values[i]);
    if (!query.exec())
        fail(query.lastError());
    while (visit && query.next())
        visit(query);
    // next() is false on errors too.
    if (query.lastError().isValid())
        fail(query.lastError());
}

QVariant Database::value(const QString& sql, const QVariantList& values)
{
    QVariant result;
    run(sql, values, [&](const QSqlQuery& row) { result = row.value(0); });
    return result;
}

QStringList Database::texts(const QString& sql, const QVariantList& values)
{
    QStringList all;
    run(sql, values, [&](const QSqlQuery& row) { all << row.value(0).toString(); });
    return all;
}

void Database::transaction(const std::function<void()>& work)
{
    within("BEGIN IMMEDIATE", work);
}

void Database::snapshot(const std::function<void()>& work)
{
    within("BEGIN", work);
}

void Database::within(const QString& begin, const std::function<void()>& work)
{
    run(begin);
    // Fails harmlessly where SQLite has rolled back by itself.
    auto rollBack = qScopeGuard([this] { m_connection.rollback(); });
    work();
    run("COMMIT");
    rollBack.dismiss();
}

void Database::fail(const QSqlError& error) const
{
    throw errorFor(error, m_path);
}

} // namespace wt
