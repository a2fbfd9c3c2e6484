#pragma once

#include "core/campaign/draft.h"
#include "core/store/chronicle.h"
#include "core/store/row.h"

#include <QCoreApplication>

#include <memory>

namespace wt {

class Database;

enum class Direction { Undo, Redo };

/// The campaign file. Every function throws Error on failure, and leaves the file as it was.
class Store {
    Q_DECLARE_TR_FUNCTIONS(Store)

public:
    /// Makes a file that holds the draft, with nothing to undo. Never overwrites.
    static void create(const QString& path, const Draft& contents);

    explicit Store(const QString& path);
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
    Rows commit(const Campaign& before, const Draft& draft);
    /// Takes one step through the history. `restore` says what the rows make of `before`, or throws to call it off.
    void travel(Direction direction, const Campaign& before, const std::function<Draft(const Rows&)>& restore);
    /// What that step would undo or redo, if there is one.
    std::optional<Phrase> nextStep(Direction direction) const;

    /// What SQLite's own checks find wrong with the file.
    QStringList damage() const;

private:
    std::optional<QByteArray> bodyOf(const Row& row) const;
    void write(const Row& row);
    void writeEntry(const Row& row);
    void writeOutsideHistory(const Draft& draft);
    void revise(const std::function<void()>& work);
    QVariant stepToward(Direction direction) const;

    QString m_path;
    std::unique_ptr<Database> m_database;
    qint64 m_revision = 0;
};

} // namespace wt
