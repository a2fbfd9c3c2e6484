#include "core/store/database.h"

#include "core/base/error.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QUrl>

namespace wt {
namespace {

struct Sqlite {
    Q_DECLARE_TR_FUNCTIONS(Sqlite)
};

QString causeOf(const QSqlError& error)
{
    enum Code { Busy = 5, ReadOnly = 8, InputOutput = 10, Corrupt = 11, Full = 13, CannotOpen = 14, NotDatabase = 26 };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy:
        return Sqlite::tr("another program is using the file");
    case ReadOnly:
        return Sqlite::tr("the file or its folder is read-only, or the file has been moved");
    case InputOutput:
        return Sqlite::tr("the disk reported an error");
    case Corrupt:
        return Sqlite::tr("the file is damaged");
    case Full:
        return Sqlite::tr("the disk is full");
    case CannotOpen:
        return Sqlite::tr("the file or its folder cannot be opened for writing");
    case NotDatabase:
        return Sqlite::tr("this is not a War Table campaign");
    default:
        return error.text();
    }
}

} // namespace

Database::Database(const QString& path)
    : m_path(path),
      m_connection(QSqlDatabase::addDatabase("QSQLITE", QString::number(reinterpret_cast<quintptr>(this))))
{
    // Without mode=rw, a mistyped path would be created.
    const QString uri = QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toString(QUrl::FullyEncoded);
    m_connection.setDatabaseName(path == u":memory:" ? path : uri + "?mode=rw");
    m_connection.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=1000");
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

void Database::transaction(const std::function<void()>& work)
{
    run("BEGIN IMMEDIATE");
    // Fails harmlessly where SQLite has rolled back by itself.
    auto rollBack = qScopeGuard([this] { m_connection.rollback(); });
    work();
    run("COMMIT");
    rollBack.dismiss();
}

void Database::fail(const QSqlError& error) const
{
    throw Error(Sqlite::tr("%1: %2.").arg(m_path, causeOf(error)));
}

} // namespace wt
