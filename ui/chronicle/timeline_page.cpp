#include "ui/chronicle/timeline_page.h"

#include "core/campaign/chronicle_edits.h"
#include "ui/chronicle/entry_dialog.h"
#include "ui/chronicle/entry_panel.h"
#include "ui/chronicle/filter_panel.h"
#include "ui/chronicle/timeline.h"
#include "ui/common/exporting.h"
#include "ui/widgets/empty_state.h"

#include <QDate>
#include <QLineEdit>
#include <QShortcut>
#include <QStackedWidget>

namespace wt {

TimelinePage::TimelinePage(Workspace& workspace)
    : View(workspace), m_words(named(new QLineEdit, "timelineSearch", tr("Find in the entries"))),
      m_filters(new FilterPanel(workspace.document())),
      m_timeline(named(new Timeline(workspace.document()), "timeline", tr("Timeline"))), m_pages(new QStackedWidget),
      m_entry(new EntryPanel(workspace))
{
    m_pages->addWidget(m_timeline);
    m_pages->addWidget(emptyPage());
    fill(this, column({header(), {row({m_filters, {m_pages, 1}, m_entry}, 10), 1}}, 10), 14, 12);
    setFocusProxy(m_timeline);

    const auto narrow = [this] { this->workspace().attempt([this] { applyFilter(); }); };
    connect(m_words, &QLineEdit::textChanged, this, narrow);
    connect(m_filters, &FilterPanel::changed, this, narrow);
    connect(m_words, &QLineEdit::returnPressed, m_timeline, qOverload<>(&QWidget::setFocus));
    connect(m_timeline, &Timeline::selected, this, &TimelinePage::showSelected);
    connect(m_timeline, &Timeline::activated, m_entry, &EntryPanel::open);
    connect(&m_timeline->lines(), &TimelineModel::failed, &workspace, &Workspace::failed);
    new QShortcut(QKeySequence::Delete, m_timeline, m_entry, [this] { m_entry->remove(); }, Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Find, this, this, [this] {
        m_words->setFocus();
        m_words->selectAll();
    });
}

QLayout* TimelinePage::header()
{
    Label* title = Label::heading(tr("Chronicle"), 1.7);
    title->setFixedWidth(m_filters->width());
    m_words->setPlaceholderText(tr("Find in the entries"));
    m_words->setClearButtonEnabled(true);
    QPushButton* add = primaryButton(tr("New entry…"), "newEntry");
    QPushButton* night = button(tr("Mark a game night"), "markGameNight");
    night->setToolTip(tr("Mark it as the evening starts. The next recap begins there."));
    QPushButton* recap = button(tr("Previously…"), "previously");
    QPushButton* exports = exportButton([this](Reader reader, ExportFormat format) {
        askToExportChronicle(workspace(), this, reader, format, m_applied && m_applied->bookkeeping);
    });
    connect(add, &QPushButton::clicked, this, &TimelinePage::addEntry);
    connect(night, &QPushButton::clicked, this, &TimelinePage::markNight);
    connect(recap, &QPushButton::clicked, this, &TimelinePage::recapRequested);
    return row({title, {m_words, 1}, row({add, night, recap, exports}, 6)}, 10);
}

QWidget* TimelinePage::emptyPage()
{
    QPushButton* add = button(tr("Write an entry…"), "firstEntry");
    connect(add, &QPushButton::clicked, this, &TimelinePage::addEntry);
    return emptyState("icons/quill", tr("Nothing to tell"),
                      tr("Marches, sieges and battles write themselves here. Loosen the filters, or write an entry of "
                         "your own."),
                      {add});
}

void TimelinePage::reveal(qint64 id)
{
    catchUp();
    const std::optional<Entry> entry = workspace().document().store().chronicle().entry({id});
    const QSignalBlocker quiet(m_words);
    m_words->clear();
    m_filters->reset();
    if (entry && !entry->story)
        m_filters->showBookkeeping();
    else if (!entry && !campaign().appointments.find({id}))
        m_filters->narrowTo(id);
    applyFilter();
    TimelineModel& lines = m_timeline->lines();
    if (entry && !lines.indexOf(entry->id).isValid()) {
        m_filters->endOn(entry->day);
        applyFilter();
        while (!lines.indexOf(entry->id).isValid() && lines.canFetchMore({}))
            lines.fetchMore({});
    }
    if (const QModelIndex found = lines.indexOf({id}); found.isValid()) {
        m_timeline->setCurrentIndex(found);
        m_timeline->scrollTo(found, QAbstractItemView::PositionAtCenter);
    }
    m_timeline->setFocus();
}

void TimelinePage::refresh(const Change* change)
{
    m_filters->refresh(change);
    if (m_applied == filter())
        m_timeline->reload(change);
    else
        applyFilter();
    // What the GM has just written is what the GM wants to see.
    const qint64 lastId = std::exchange(m_lastId, campaign().lastId);
    if (const QModelIndex added = m_timeline->lines().indexOf({m_lastId});
        change && m_lastId > lastId && added.isValid())
        m_timeline->setCurrentIndex(added);
    showSelected();
}

EntryFilter TimelinePage::filter() const
{
    EntryFilter all = m_filters->filter();
    all.words = m_words->text();
    return all;
}

void TimelinePage::applyFilter()
{
    m_timeline->lines().setFilter(m_applied.emplace(filter()));
    m_timeline->scrollToTop();
    m_timeline->setCurrentIndex(m_timeline->lines().index(0));
    showSelected();
}

void TimelinePage::showSelected()
{
    const TimelineModel::Line* line = m_timeline->current();
    m_entry->display(line ? &line->entry : nullptr);
    m_pages->setCurrentIndex(m_timeline->lines().rowCount() == 0 ? 1 : 0);
}

void TimelinePage::addEntry()
{
    askForEntry(workspace(), this, {.day = campaign().today(), .subjects = m_filters->subjects()});
}

void TimelinePage::markNight()
{
    workspace().edit(
        [](Draft& draft) { markGameNight(draft, QLocale().toString(QDate::currentDate(), tr("d MMMM yyyy"))); });
}

} // namespace wt
