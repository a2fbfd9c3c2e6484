#pragma once

#include "core/document/change.h"
#include "core/store/fault.h"
#include "core/store/store.h"

#include <QCache>
#include <QObject>

namespace wt {

/// An open campaign. It is the only way to write, and never holds a change that its file does not.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Draft&)>;

    /// Makes a campaign file with a seed of its own, named after the file unless `fill` names it. Never overwrites.
    static void create(const QString& path, const Edit& fill = {});

    /// Throws Error.
    explicit Document(const QString& path);

    const QString& path() const { return m_path; }
    /// References into it last until the next change.
    const Campaign& campaign() const { return m_campaign; }
    Record record(BattleId battle) const;
    /// For what stays in the file: the chronicle, pictures and the history.
    const Store& store() const { return m_store; }

    /// A copy to try things on.
    Draft draft() const;
    /// Runs `change` on a draft, and commits that as one undo step. If anything throws, nothing has changed.
    void edit(const Edit& change);
    /// The same for a draft that has been worked on elsewhere, and was taken since the last change.
    void commit(Draft next, const Progress& progress = unwatched);
    void travel(Direction direction);
    /// Lets search find entries and logs by the words in which they are now shown.
    void translateIndex(const Progress& progress = unwatched);

    /// All that is wrong with the file or the campaign in it.
    QStringList check(const Progress& progress = unwatched) const;

signals:
    /// Whoever is reading the file on another connection should let go of it.
    void aboutToWrite();
    void changed(const wt::Change& change);
    /// The file has refused a write. The caller gets the same error.
    void faulted(const wt::FileError& error);

private:
    void write(const std::function<void()>& work);

    QString m_path;
    Store m_store;
    Campaign m_campaign;
    mutable QCache<BattleId, Record> m_records{64};
};

} // namespace wt
