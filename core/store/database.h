#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <unordered_map>

namespace wt {

/// One connection to an existing SQLite file, on which every failure is a FileError.
class Database {
public:
    using Visit = std::function<void(const QSqlQuery& row)>;

    /// ":memory:" opens a database of its own that has no file.
    explicit Database(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// What opens that file, and never creates it.
    static QString uriOf(const QString& path);
    const QString& path() const { return m_path; }

    /// Runs one statement, which stays prepared.
    void run(const QString& sql, const QVariantList& values = {}, const Visit& visit = {});
    /// The first column of the last row, or an invalid value where there is no row.
    QVariant value(const QString& sql, const QVariantList& values = {});
    /// The first column of every row.
    QStringList texts(const QString& sql, const QVariantList& values = {});
    /// Reads the whole file.
    bool passesQuickCheck() { return value("PRAGMA quick_check(1)").toString() == u"ok"; }
    /// Commits durably, or rolls back and throws.
    void transaction(const std::function<void()>& work);
    /// All that `work` reads is of one moment. Other connections cannot commit meanwhile.
    void snapshot(const std::function<void()>& work);

private:
    void within(const QString& begin, const std::function<void()>& work);
    void close();
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_path;
    QSqlDatabase m_connection;
    std::unordered_map<QString, QSqlQuery> m_statements;
};

} // namespace wt
