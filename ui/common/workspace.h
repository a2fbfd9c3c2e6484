#pragma once

#include "core/document/document.h"

#include <QVariant>

namespace wt {

/// What every view is given: the open campaign, and the ways to reach the rest of the window.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Throws Error.
    explicit Workspace(const QString& path);

    Document& document() { return m_document; }
    const Campaign& campaign() const { return m_document.campaign(); }

    /// One undo step. An Error goes to the notice bar, and gives false. A FormDialog edits the document itself.
    bool edit(const Document::Edit& change);
    bool attempt(const std::function<void()>& work);

    /// Turns to the view that shows this thing.
    template <class T>
    void reveal(Id<T> id)
    {
        emit revealRequested(id.value);
    }

    /// Where this user left the window for this campaign. Kept outside the file, and outside undo.
    QVariant recall(const QString& key) const;
    void remember(const QString& key, const QVariant& value);

signals:
    void failed(const QString& message);
    /// For the replay of a battle from that part of its record, the career of a leader, or else the timeline.
    void chronicleRequested(qint64 id, int part = 0);
    /// News that needs no answer.
    void noticed(const QString& message);
    /// With no `view`, the open one if it shows the thing, or else the first that does.
    void revealRequested(qint64 id, const QString& view = {});
    /// The user has turned to another view, or to something else in it.
    void turned();

private:
    Document m_document;
    QString m_memoryGroup;
};

} // namespace wt
