#pragma once

#include "core/document/document.h"

#include <QAbstractListModel>
#include <QListView>

namespace wt {

/// Entries, the latest first. It reads a page from the file, and the next when the reader comes near its end.
class TimelineModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Line {
        Entry entry; ///< For one that is dated ahead, its id is that of the appointment.
        QString text;
        bool isAhead = false;
        mutable QSize size; ///< As last measured.
    };

    TimelineModel(const Document& document, QObject* parent);

    /// Goes back to the first page.
    void setFilter(const EntryFilter& filter);
    /// Shows just these, given the earliest first.
    void setEntries(const std::vector<Entry>& entries);
    /// Keeps as many pages as it had. `change` is null when anything may have changed.
    void reload(const Change* change);

    const Document& document() const { return m_document; }
    const Line& line(int row) const { return m_lines[row]; }
    QModelIndex indexOf(EntryId entry) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

signals:
    void failed(const QString& message);

private:
    std::vector<Line> ahead() const;
    void addLine(std::vector<Line>& lines, EntryId entry) const;

    const Document& m_document;
    EntryFilter m_filter;
    std::vector<Line> m_lines;
    int m_wanted = 0;
    bool m_hasMore = false;
};

/// Entries along a line of dates, each with the sign of what it is about.
class Timeline : public QListView {
    Q_OBJECT

public:
    explicit Timeline(const Document& document, QWidget* parent = nullptr);

    TimelineModel& lines() const { return *m_model; }
    /// Null while nothing is selected. It lasts until the model changes.
    const TimelineModel::Line* current() const;
    /// Follows a change, and stays where the reader was.
    void reload(const Change* change);

signals:
    void selected();

protected:
    void currentChanged(const QModelIndex& now, const QModelIndex& before) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    TimelineModel* m_model;
};

} // namespace wt
