#include "ui/chronicle/timeline.h"

#include "core/base/error.h"
#include "core/base/folding.h"
#include "core/campaign/chronicle_edits.h"
#include "core/report/annals.h"
#include "ui/chronicle/timeline_painter.h"
#include "ui/widgets/theme.h"

#include <QScrollBar>

namespace wt {
namespace {

constexpr int pageSize = 50;

bool passes(const Appointment& due, const EntryFilter& filter)
{
    const QString words = u' ' + folded(due.text);
    const auto isThere = [&](const QString& word) { return words.contains(u' ' + word); };
    const auto isAbout = [&](const std::vector<qint64>& circle) {
        return std::ranges::find_first_of(due.subjects, circle) != due.subjects.end();
    };
    return due.day >= filter.from.value_or(due.day) && due.day <= filter.to.value_or(due.day) &&
           std::ranges::all_of(filter.circles, isAbout) &&
           std::ranges::all_of(folded(filter.words).split(u' '), isThere);
}

} // namespace

TimelineModel::TimelineModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document)
{
}

void TimelineModel::setFilter(const EntryFilter& filter)
{
    m_filter = filter;
    m_wanted = pageSize;
    reload(nullptr);
}

void TimelineModel::setEntries(const std::vector<Entry>& entries)
{
    beginResetModel();
    m_lines.clear();
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry)
        m_lines.push_back({*entry, sentenceOf(*entry)});
    m_hasMore = false;
    endResetModel();
}

void TimelineModel::reload(const Change* change)
{
    QHash<EntryId, const Line*> known;
    if (change) {
        for (const Line& old : m_lines)
            known.insert(old.entry.id, &old);
        for (const EntryId changed : change->ids<Entry>())
            known.remove(changed);
    }
    std::vector<Line> lines = ahead();
    const std::vector<EntryId> ids = m_document.store().chronicle().latest(m_filter, m_wanted);
    for (const EntryId id : ids) {
        if (const Line* old = known.value(id))
            lines.push_back(*old);
        else
            addLine(lines, id);
    }
    beginResetModel();
    m_lines = std::move(lines);
    m_hasMore = std::ssize(ids) == m_wanted;
    endResetModel();
}

QModelIndex TimelineModel::indexOf(EntryId entry) const
{
    const auto found = std::ranges::find(m_lines, entry, [](const Line& line) { return line.entry.id; });
    return found == m_lines.end() ? QModelIndex() : index(static_cast<int>(found - m_lines.begin()));
}

int TimelineModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

QVariant TimelineModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::AccessibleDescriptionRole)
        return m_document.campaign().calendar().text(line(index.row()).entry.day);
    return role == Qt::DisplayRole ? line(index.row()).text : QVariant();
}

bool TimelineModel::canFetchMore(const QModelIndex& parent) const
{
    return !parent.isValid() && m_hasMore;
}

void TimelineModel::fetchMore(const QModelIndex&)
{
    std::vector<Line> more;
    m_hasMore = false;
    try {
        const std::vector<EntryId> ids = m_document.store().chronicle().latest(m_filter, m_wanted + pageSize);
        for (std::size_t i = m_wanted; i < ids.size(); ++i)
            addLine(more, ids[i]);
        m_wanted += pageSize;
        m_hasMore = std::ssize(ids) == m_wanted;
    } catch (const Error& error) {
        emit failed(error.message());
    }
    if (more.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(more.size()) - 1);
    std::ranges::move(more, std::back_inserter(m_lines));
    endInsertRows();
}

std::vector<TimelineModel::Line> TimelineModel::ahead() const
{
    std::vector<Line> lines;
    for (const Appointment& due : m_document.campaign().appointments) {
        if (passes(due, m_filter))
            lines.push_back({{{due.id.value}, due.day, {ownEntryKind, {due.text}}, due.subjects, true, due.playersKnow},
                             due.text,
                             true});
    }
    std::ranges::sort(lines, std::greater(), [](const Line& line) { return std::pair(line.entry.day, line.entry.id); });
    return lines;
}

void TimelineModel::addLine(std::vector<Line>& lines, EntryId entry) const
{
    if (const std::optional<Entry> found = m_document.store().chronicle().entry(entry))
        lines.push_back({*found, sentenceOf(*found)});
}

Timeline::Timeline(const Document& document, QWidget* parent)
    : QListView(parent), m_model(new TimelineModel(document, this))
{
    setModel(m_model);
    setItemDelegate(new TimelinePainter(this));
    setFrameShape(QFrame::NoFrame);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    // A bar that came and went would wrap every entry anew.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(scaled(24));
    viewport()->setBackgroundRole(QPalette::Window);
}

const TimelineModel::Line* Timeline::current() const
{
    return currentIndex().isValid() ? &m_model->line(currentIndex().row()) : nullptr;
}

void Timeline::reload(const Change* change)
{
    const int scrolled = verticalScrollBar()->value();
    const int row = std::max(0, currentIndex().row());
    const EntryId entry = current() ? current()->entry.id : EntryId();
    m_model->reload(change);
    const QModelIndex same = m_model->indexOf(entry);
    setCurrentIndex(same.isValid() ? same : m_model->index(std::min(row, m_model->rowCount() - 1)));
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void Timeline::currentChanged(const QModelIndex& now, const QModelIndex& before)
{
    QListView::currentChanged(now, before);
    emit selected();
}

void Timeline::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        scheduleDelayedItemsLayout();
}

} // namespace wt
