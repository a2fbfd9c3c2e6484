#include "core/store/schema.h"

#include "core/base/json.h"
#include "core/store/database.h"
#include "core/store/fault.h"

#include <QCoreApplication>

namespace wt {
namespace {

constexpr int applicationId = 0x57617254; // "WarT"

QStringList firstSchema()
{
    return {
        "CREATE TABLE file (last_id INTEGER NOT NULL, revision INTEGER NOT NULL) STRICT",
        "INSERT INTO file VALUES (1, 0)",
        "CREATE TABLE settings (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE faction (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE place (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE army (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE leader (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE battle (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE aftermath (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE route (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE siege (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE prisoners (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE payment (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE counter (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE appointment (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE decision (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE origin (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        ("CREATE TABLE battle_part (id INTEGER NOT NULL REFERENCES battle DEFERRABLE INITIALLY DEFERRED,"
         " part INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (id, part)) STRICT"),
        "CREATE TABLE entry (id INTEGER PRIMARY KEY, day INTEGER NOT NULL, body TEXT NOT NULL) STRICT",
        "CREATE INDEX entry_by_day ON entry (day, id)",
        ("CREATE TABLE entry_link (subject INTEGER NOT NULL, position INTEGER NOT NULL,"
         " PRIMARY KEY (subject, position)) STRICT, WITHOUT ROWID"),
        // Their words come folded, so the tokenizer has only to split at spaces.
        "CREATE VIRTUAL TABLE search_entry USING fts5(words, tokenize = ascii, prefix = '1 2 3', columnsize = 0)",
        ("CREATE VIRTUAL TABLE search_log USING fts5(words, text UNINDEXED,"
         " tokenize = ascii, prefix = '1 2', columnsize = 0)"),
        ("CREATE VIRTUAL TABLE search_thing USING fts5(words, subject UNINDEXED, text UNINDEXED,"
         " tokenize = ascii, columnsize = 0)"),
        "CREATE TABLE picture (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT",
        "CREATE TABLE history (id INTEGER PRIMARY KEY, label TEXT NOT NULL, undone INTEGER NOT NULL) STRICT",
        "CREATE INDEX history_by_state ON history (undone, id)",
        ("CREATE TABLE history_row (step INTEGER NOT NULL REFERENCES history ON DELETE CASCADE,"
         " kind TEXT NOT NULL, id INTEGER NOT NULL, part INTEGER NOT NULL, body TEXT,"
         " PRIMARY KEY (step, kind, id, part)) STRICT"),
    };
}

QStringList definitions(Database& database)
{
    return database.texts("SELECT sql FROM sqlite_schema WHERE sql NOT NULL"
                          " AND NOT (type = 'table' AND name GLOB 'sqlite_stat*') ORDER BY name");
}

void rewriteBodies(Database& database, const QString& table, const Migration::Rewrite& rewrite)
{
    const auto rewriteIn = [&](const QString& holder, const QString& condition) {
        for (const QString& row : database.texts("SELECT rowid FROM " + holder + " WHERE " + condition)) {
            const QVariant old = database.value("SELECT body FROM " + holder + " WHERE rowid = ?", {row.toLongLong()});
            QJsonObject body = json::parse(old.toByteArray()).toObject();
            rewrite(body);
            database.run("UPDATE " + holder + " SET body = ? WHERE rowid = ?",
                         {QString::fromUtf8(json::compact(body)), row.toLongLong()});
        }
    };
    rewriteIn(table, "true");
    rewriteIn("history_row", "body NOT NULL AND kind = '" + table + u'\'');
}

} // namespace

const Migrations& migrations()
{
    static const Migrations all{{.statements = firstSchema()}};
    return all;
}

void migrate(Database& database, const Migrations& steps)
{
    for (const Migration& step : steps.mid(database.value("PRAGMA user_version").toInt())) {
        for (const QString& statement : step.statements)
            database.run(statement);
        for (const auto& [table, rewrite] : step.rewrites)
            rewriteBodies(database, table, rewrite);
    }
    database.run(QStringLiteral("PRAGMA application_id = %1").arg(applicationId));
    database.run(QStringLiteral("PRAGMA user_version = %1").arg(steps.size()));
}

int verifiedVersion(Database& database, const Migrations& steps)
{
    const int version = database.value("PRAGMA user_version").toInt();
    if (database.value("PRAGMA application_id").toInt() != applicationId || version < 1)
        throw FileError(Fault::Foreign, database.path());
    if (version > steps.size())
        throw FileError(Fault::Newer, database.path());
    // Someone else's triggers would run with our edits.
    Database ours(":memory:");
    ours.transaction([&] { migrate(ours, steps.first(version)); });
    if (definitions(database) != definitions(ours))
        throw FileError(Fault::Damaged, database.path(),
                        QCoreApplication::translate("Faults", "Its tables have been altered by another program."));
    return version;
}

} // namespace wt
