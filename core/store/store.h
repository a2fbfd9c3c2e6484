#pragma once

#include "core/base/progress.h"
#include "core/campaign/draft.h"
#include "core/store/chronicle.h"
#include "core/store/row.h"

#include <QCoreApplication>

#include <future>
#include <memory>

namespace wt {

class Database;
struct Migration;

enum class Direction { Undo, Redo };

/// The campaign file. Every function throws Error on failure, and leaves the file as it was.
class Store {
    Q_DECLARE_TR_FUNCTIONS(Store)

public:
    /// Makes a file that holds the draft, with nothing to undo. Never overwrites.
    static void create(const QString& path, const Draft& contents);

    /// A file of an earlier release is backed up, and then brought up to date.
    explicit Store(const QString& path);
    Store(const QString& path, const QList<Migration>& steps);
    ~Store();
    Q_DISABLE_COPY_MOVE(Store)

    Campaign load() const;
    /// Parts that are as they were in `known` keep their decoded values.
    Record record(BattleId battle, const Record& known = {}) const;
    /// In the order of their days.
    std::vector<Entry> entries() const;
    Chronicle chronicle() const { return Chronicle(*m_database); }
    QByteArray picture(const QString& key) const;
    /// Every row that undo restores.
    Rows rows() const;

    /// Writes what the draft changed as one durable undo step, and returns those rows. No change is no step.
    Rows commit(const Campaign& before, const Draft& draft, const Progress& progress = unwatched);
    /// Takes one step through the history. `restore` says what the rows make of `before`, or throws to call it off.
    void travel(Direction direction, const Campaign& before, const std::function<Draft(const Rows&)>& restore);
    /// What that step would undo or redo, if there is one.
    std::optional<Phrase> nextStep(Direction direction) const;

    bool isIndexedInOurLanguage() const;
    /// It is no undo step.
    void translateIndex(const Draft& campaign, const Progress& progress);

    /// Writes all that the file holds to a new one, even if it has been deleted since. Never overwrites.
    void copyTo(const QString& path, const Progress& progress = unwatched) const;
    /// The same as a backup, for a file that is no longer where it was.
    void rescue() const;

    /// Throws FileError if the file was damaged when opened. No write comes before it. The first call reads the whole
    /// file, and may be made on any thread.
    void requireSound() const;
    /// Throws FileError if the file has been changed, moved or replaced by another program.
    void requireUnchanged() const;
    /// What SQLite's own checks find wrong with the file.
    QStringList damage() const;

private:
    void write(const Row& row);
    void writeEntry(const Row& row);
    void writeOutsideHistory(const Draft& draft);
    void requireOurRevision() const;
    void revise(const std::function<void()>& work);
    QVariant stepToward(Direction direction) const;

    QString m_path;
    std::shared_future<bool> m_isDamaged;
    std::unique_ptr<Database> m_database;
    qint64 m_revision = 0;
};

} // namespace wt
