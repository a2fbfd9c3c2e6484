#include "core/store/schema.h"

#include "core/base/error.h"
#include "core/store/database.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Schema {
    Q_DECLARE_TR_FUNCTIONS(Schema)
};

constexpr int applicationId = 0x57617254; // "WarT"

/// Each entry takes a file from the version before it. A released entry is never changed.
const QList<QStringList>& migrations()
{
    static const QList<QStringList> all{{
        "CREATE TABLE file (last_id INTEGER NOT NULL, revision INTEGER NOT NULL) STRICT",
        "INSERT INTO file VALUES (1, 0)",
        "CREATE TABLE settings (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE faction (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE place (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE army (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE leader (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
        "CREATE TABLE battle (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT",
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
    }};
    return all;
}

QStringList definitions(Database& database)
{
    QStringList all;
    database.run("SELECT sql FROM sqlite_schema WHERE sql NOT NULL AND name NOT GLOB 'sqlite_stat*' ORDER BY name", {},
                 [&](const QSqlQuery& row) { all << row.value(0).toString(); });
    return all;
}

} // namespace

void createSchema(Database& database)
{
    database.transaction([&] {
        for (const QStringList& migration : migrations()) {
            for (const QString& statement : migration)
                database.run(statement);
        }
        database.run(QStringLiteral("PRAGMA application_id = %1").arg(applicationId));
        database.run(QStringLiteral("PRAGMA user_version = %1").arg(migrations().size()));
    });
}

void verifySchema(Database& database, const QString& path)
{
    if (database.value("PRAGMA application_id").toInt() != applicationId)
        throw Error(Schema::tr("%1: this is not a War Table campaign.").arg(path));
    if (database.value("PRAGMA user_version").toInt() > migrations().size())
        throw Error(Schema::tr("%1 was made by a newer War Table. Update the program to open it.").arg(path));
    // Someone else's triggers would run with our edits.
    Database ours(":memory:");
    createSchema(ours);
    if (definitions(database) != definitions(ours))
        throw Error(Schema::tr("%1: its tables have been altered by another program.").arg(path));
}

} // namespace wt
