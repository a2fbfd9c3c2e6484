#include "core/store/store.h"

#include "core/campaign/campaign_json.h"
#include "core/store/backups.h"
#include "core/store/copying.h"
#include "core/store/database.h"
#include "core/store/fault.h"
#include "core/store/index.h"
#include "core/store/loading.h"
#include "core/store/rows.h"
#include "core/store/schema.h"

#include <QFileInfo>
#include <QLocale>
#include <QRandomGenerator>

namespace wt {
namespace {

constexpr qint64 mostFileBytes = qint64{16} << 30;

std::optional<QByteArray> asBody(const QVariant& value)
{
    return value.isNull() ? std::nullopt : std::optional(value.toByteArray());
}

QString whereClause(const Row& row)
{
    return row.table == battlePartTable ? " WHERE id = ? AND part = ?" : " WHERE id = ?";
}

QVariantList keyOf(const Row& row)
{
    return row.table == battlePartTable ? QVariantList{row.id, row.part} : QVariantList{row.id};
}

/// It takes the row's key.
QString bodyInFile(const Row& row)
{
    return "(SELECT body FROM " + row.table + whereClause(row) + u')';
}

qint64 revisionIn(Database& database)
{
    return database.value("SELECT revision FROM file").toLongLong();
}

/// A connection of its own lets it run on any thread.
bool isDamaged(const QString& path)
{
    try {
        return !Database(path).passesQuickCheck();
    } catch (const FileError& error) {
        // Any other fault shows itself in the write that follows.
        return error.fault() == Fault::Damaged;
    }
}

} // namespace

void Store::create(const QString& path, const Draft& contents)
{
    makeWhole(path, [&](const QString& unfinished) {
        {
            Database database(unfinished);
            database.transaction([&] { migrate(database, migrations()); });
        }
        Store store(unfinished);
        store.revise([&] {
            const Rows rows = changedRows({}, contents);
            for (const Row& row : rows)
                store.write(row);
            indexThings(*store.m_database, {}, contents, rows);
            store.writeOutsideHistory(contents);
        });
    });
}

Store::Store(const QString& path) : Store(path, migrations()) {}

Store::Store(const QString& path, const Migrations& steps)
    : m_path(path), m_isDamaged(std::async(std::launch::deferred, isDamaged, path))
{
    if (!QFileInfo(path).isFile())
        throw FileError(Fault::Missing, path);
    if (QFileInfo(path).size() > mostFileBytes)
        throw Error(tr("%1 is larger than the limit of %2.").arg(path, QLocale().formattedDataSize(mostFileBytes, 0)));
    m_database = std::make_unique<Database>(path);
    int version = 0;
    m_database->snapshot([&] {
        version = verifiedVersion(*m_database, steps);
        // SQLite would fill out a last page that has been cut short.
        if (QFileInfo(path).size() % m_database->value("PRAGMA page_size").toInt() != 0 ||
            m_database->value("SELECT count(*) FROM file").toInt() != 1)
            throw FileError(Fault::Damaged, path);
        m_revision = revisionIn(*m_database);
    });
    if (version == steps.size())
        return;
    requireSound();
    backUp(*m_database, Occasion::Upgrade);
    revise([&] {
        migrate(*m_database, steps);
        // An upgrade that cannot be read back is rolled back.
        readCampaign(*m_database);
    });
}

Store::~Store() = default;

Campaign Store::load() const
{
    Campaign campaign;
    m_database->snapshot([&] { campaign = readCampaign(*m_database); });
    return campaign;
}

Record Store::record(BattleId battle, const Record& known) const
{
    Record parts;
    m_database->run("SELECT CAST(body AS BLOB) FROM battle_part WHERE id = ? ORDER BY part", {battle.value},
                    [&](const QSqlQuery& row) { parts.emplace_back(row.value(0).toByteArray()); });
    for (std::size_t i = 0; i < std::min(parts.size(), known.size()); ++i) {
        if (parts[i] == known[i])
            parts[i] = known[i];
    }
    return parts;
}

std::vector<Entry> Store::entries() const
{
    std::vector<Entry> all;
    m_database->run("SELECT CAST(body AS BLOB) FROM entry ORDER BY day, id", {},
                    [&](const QSqlQuery& row) { all.push_back(json::decode<Entry>(row.value(0).toByteArray())); });
    return all;
}

QByteArray Store::picture(const QString& key) const
{
    return m_database->value("SELECT bytes FROM picture WHERE hash = ?", {key}).toByteArray();
}

Rows Store::rows() const
{
    Rows all;
    const auto read = [&](const QString& table) {
        const QString part = table == battlePartTable ? "part" : "0";
        m_database->run(QStringLiteral("SELECT id, %1, body FROM %2 ORDER BY 1, 2").arg(part, table), {},
                        [&](const QSqlQuery& row) {
                            all.push_back(
                                {table, row.value(0).toLongLong(), row.value(1).toInt(), asBody(row.value(2))});
                        });
    };
    Campaign::forEachTable([&](const char* name, auto) { read(QLatin1String(name)); });
    read(battlePartTable);
    read(entryTable);
    return all;
}

Rows Store::commit(const Campaign& before, const Draft& draft, const Progress& progress)
{
    Rows changes = changedRows(before, draft);
    if (changes.empty())
        return changes;
    const Phrase& label = draft.label.kind.isEmpty() && !draft.entries.empty() ? draft.entries[0].phrase : draft.label;
    revise([&] {
        m_database->run("DELETE FROM history WHERE undone = 1");
        m_database->run("INSERT INTO history (label, undone) VALUES (CAST(? AS TEXT), 0)", {json::encode(label)});
        const QVariant step = m_database->value("SELECT last_insert_rowid()");
        for (const Row& row : changes) {
            progress(static_cast<double>(&row - changes.data()) / static_cast<double>(changes.size()));
            m_database->run("INSERT OR IGNORE INTO history_row VALUES (?, ?, ?, ?, " + bodyInFile(row) + u')',
                            QVariantList{step, row.table, row.id, row.part} + keyOf(row));
            write(row);
        }
        indexThings(*m_database, before, draft, changes);
        writeOutsideHistory(draft);
    });
    return changes;
}

// The history holds each row as it is on the other side of its step, so undo and redo are the same swap.
void Store::travel(Direction direction, const Campaign& before, const std::function<Draft(const Rows&)>& restore)
{
    revise([&] {
        const QVariant step = stepToward(direction);
        if (step.isNull())
            throw Error(direction == Direction::Undo ? tr("There is nothing to undo.")
                                                     : tr("There is nothing to redo."));
        Rows restored;
        m_database->run("SELECT kind, id, part, CAST(body AS BLOB) FROM history_row WHERE step = ?", {step},
                        [&](const QSqlQuery& row) {
                            restored.push_back({row.value(0).toString(), row.value(1).toLongLong(),
                                                row.value(2).toInt(), asBody(row.value(3))});
                        });
        for (const Row& row : restored) {
            // The name goes into SQL, and came from the file.
            if (!isTableOfThings(row.table) && row.table != entryTable && row.table != battlePartTable)
                throw FileError(Fault::Damaged, m_path, tr("Its undo history cannot be read."));
            m_database->run("UPDATE history_row SET body = " + bodyInFile(row) +
                                " WHERE step = ? AND kind = ? AND id = ? AND part = ?",
                            keyOf(row) + QVariantList{step, row.table, row.id, row.part});
            write(row);
        }
        m_database->run("UPDATE history SET undone = 1 - undone WHERE id = ?", {step});
        indexThings(*m_database, before, restore(restored), restored);
    });
}

std::optional<Phrase> Store::nextStep(Direction direction) const
{
    const QVariant label = m_database->value("SELECT label FROM history WHERE id = ?", {stepToward(direction)});
    return label.isNull() ? std::nullopt : std::optional(json::decode<Phrase>(label.toByteArray()));
}

void Store::copyTo(const QString& path, const Progress& progress) const
{
    makeWhole(path, [&](const QString& unfinished) { copyDatabase(*m_database, unfinished, progress); });
}

void Store::rescue() const
{
    backUp(*m_database, Occasion::Rescue);
}

void Store::requireSound() const
{
    if (m_isDamaged.get())
        throw FileError(Fault::Damaged, m_path);
}

void Store::requireUnchanged() const
{
    if (!QFileInfo::exists(m_path))
        throw FileError(Fault::Moved, m_path);
    requireOurRevision();
    if (Database atPath(m_path); revisionIn(atPath) != m_revision)
        throw FileError(Fault::Moved, m_path);
}

QStringList Store::damage() const
{
    QStringList problems = m_database->texts("PRAGMA integrity_check");
    problems.removeAll("ok");
    m_database->run("PRAGMA foreign_key_check", {}, [&](const QSqlQuery& row) {
        problems << tr("A row of %1 belongs to nothing.").arg(row.value(0).toString());
    });
    return problems;
}

// Casting spares a body the way through UTF-16.
void Store::write(const Row& row)
{
    if (row.table == entryTable)
        writeEntry(row);
    else if (!row.body)
        m_database->run("DELETE FROM " + row.table + whereClause(row), keyOf(row));
    else if (row.table == battlePartTable)
        m_database->run("REPLACE INTO battle_part VALUES (?, ?, CAST(? AS TEXT))", {row.id, row.part, *row.body});
    else
        m_database->run("INSERT INTO " + row.table +
                            " VALUES (?, CAST(? AS TEXT)) ON CONFLICT (id) DO UPDATE SET body = excluded.body",
                        {row.id, *row.body});
}

void Store::writeEntry(const Row& row)
{
    const std::optional<Entry> before = chronicle().entry({row.id});
    const std::optional<Entry> after = row.body ? std::optional(json::decode<Entry>(*row.body)) : std::nullopt;
    if (after)
        m_database->run("REPLACE INTO entry VALUES (?, ?, CAST(? AS TEXT))", {row.id, after->day, *row.body});
    else
        m_database->run("DELETE FROM entry WHERE id = ?", {row.id});
    indexEntry(*m_database, before ? &*before : nullptr, after ? &*after : nullptr);
}

// Ids are never used twice, and pictures never change, so undo leaves both alone.
void Store::writeOutsideHistory(const Draft& draft)
{
    m_database->run("UPDATE file SET last_id = ?", {draft.lastId});
    for (const auto& [key, bytes] : draft.pictures) {
        // Half of the limit is kept for play, so that a campaign can never outgrow what opens.
        if (QFileInfo(m_path).size() + bytes.size() > mostFileBytes / 2)
            throw Error(tr("%1 has no room for more pictures.").arg(m_path));
        m_database->run("INSERT OR IGNORE INTO picture VALUES (?, ?)", {key, bytes});
    }
}

void Store::requireOurRevision() const
{
    // A file that a sync service has written over can carry the same change counter, and SQLite would trust its cache.
    m_database->run("PRAGMA shrink_memory");
    if (revisionIn(*m_database) != m_revision)
        throw FileError(Fault::Changed, m_path);
}

bool Store::isIndexedInOurLanguage() const
{
    return wt::isIndexedInOurLanguage(*m_database);
}

void Store::translateIndex(const Draft& campaign, const Progress& progress)
{
    revise([&] { indexAgain(*m_database, entries(), campaign, progress); });
}

void Store::revise(const std::function<void()>& work)
{
    requireSound();
    // Another program may have left it in WAL mode.
    m_database->run("PRAGMA journal_mode = DELETE");
    const auto revision = static_cast<qint64>(QRandomGenerator::global()->generate64() >> 1);
    try {
        m_database->transaction([&] {
            requireOurRevision();
            work();
            m_database->run("UPDATE file SET revision = ?", {revision});
        });
    } catch (const FileError& error) {
        // The last sync comes after the commit has taken effect.
        if (error.fault() != Fault::Disk || revisionIn(*m_database) != revision)
            throw;
    }
    m_revision = revision;
}

QVariant Store::stepToward(Direction direction) const
{
    return m_database->value(direction == Direction::Undo ? "SELECT max(id) FROM history WHERE undone = 0"
                                                          : "SELECT min(id) FROM history WHERE undone = 1");
}

} // namespace wt
