#pragma once

#include "ui/common/view.h"

class QLineEdit;
class QStackedWidget;

namespace wt {

class EntryPanel;
class FilterPanel;
class Timeline;

/// The timeline, between its filters and the selected entry.
class TimelinePage : public View {
    Q_OBJECT

public:
    explicit TimelinePage(Workspace& workspace);

    /// Selects the entry with that id, or else shows the past of the thing that has it.
    void reveal(qint64 id) override;

signals:
    void recapRequested();

protected:
    void refresh(const Change* change) override;

private:
    QLayout* header();
    QWidget* emptyPage();
    EntryFilter filter() const;
    void applyFilter();
    void showSelected();
    void addEntry();
    void markNight();

    QLineEdit* m_words;
    FilterPanel* m_filters;
    Timeline* m_timeline;
    QStackedWidget* m_pages;
    EntryPanel* m_entry;
    std::optional<EntryFilter> m_applied;
    qint64 m_lastId = 0;
};

} // namespace wt
