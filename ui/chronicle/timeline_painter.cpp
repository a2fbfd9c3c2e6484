#include "ui/chronicle/timeline_painter.h"

#include "core/campaign/chronicle_edits.h"
#include "core/campaign/war/players.h"
#include "ui/chronicle/timeline.h"
#include "ui/common/thing_list.h"
#include "ui/widgets/glyphs.h"
#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace wt {
namespace {

// From left to right: the date, the line with its signs, and a card that ends in a tag.
constexpr int dateWidth = 112;
constexpr int spineWidth = 48;
constexpr int tagWidth = 74;
constexpr int signSize = 26;
constexpr int padding = 9;
constexpr int gap = 2;
constexpr int dayGap = 14;
constexpr int mostLines = 12;
constexpr int wrapping = Qt::TextWordWrap | Qt::AlignTop;

bool isOwn(const Entry& entry)
{
    return entry.phrase.kind == ownEntryKind;
}

QFont fontOf(const Entry& entry)
{
    if (entry.phrase.kind == gameNightKind)
        return displayFont(1.3);
    if (!isOwn(entry))
        return bodyFont(entry.story ? 1.08 : 0.95);
    QFont font = displayFont(1.25);
    font.setWeight(QFont::Normal);
    return font;
}

QRect cardIn(const QRect& row)
{
    return row.adjusted(scaled(dateWidth + spineWidth), scaled(gap), -scaled(6), -scaled(gap));
}

QRect textIn(const QRect& card)
{
    return card.adjusted(scaled(12), scaled(padding), -scaled(tagWidth), -scaled(padding));
}

/// The first of its subjects that has a sign.
qint64 signOf(const Campaign& campaign, const Entry& entry)
{
    const auto found = std::ranges::find_if(entry.subjects, [&](qint64 id) { return hasSign(campaign, id); });
    return found == entry.subjects.end() ? 0 : *found;
}

} // namespace

TimelinePainter::TimelinePainter(Timeline* timeline) : QStyledItemDelegate(timeline), m_timeline(timeline) {}

bool TimelinePainter::opensDay(int row) const
{
    return row == 0 || m_timeline->lines().line(row - 1).entry.day != m_timeline->lines().line(row).entry.day;
}

QSize TimelinePainter::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const
{
    const TimelineModel::Line& line = m_timeline->lines().line(index.row());
    if (const int width = m_timeline->viewport()->width(); line.size.width() != width) {
        const QFontMetrics metrics(fontOf(line.entry));
        const int room = std::max(scaled(40), textIn(cardIn({0, 0, width, 0})).width());
        const int height = metrics.boundingRect({0, 0, room, 0}, wrapping, line.text).height();
        line.size = {width, std::min(height, mostLines * metrics.lineSpacing()) + 2 * (scaled(padding) + scaled(gap))};
    }
    return line.size + QSize(0, index.row() > 0 && opensDay(index.row()) ? scaled(dayGap) : 0);
}

void TimelinePainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Theme& theme = Theme::of(m_timeline);
    const int row = index.row();
    const TimelineModel::Line& line = m_timeline->lines().line(row);
    const QRect rect = option.rect.adjusted(0, row > 0 && opensDay(row) ? scaled(dayGap) : 0, 0, 0);
    QRect sign(0, 0, scaled(signSize), scaled(signSize));
    sign.moveCenter({rect.left() + scaled(dateWidth) + scaled(spineWidth) / 2, rect.top() + scaled(gap + padding + 8)});

    painter->save();
    const bool isLast = row + 1 == index.model()->rowCount();
    painter->setPen(QPen(theme.line, 2, line.isAhead ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
    painter->drawLine(sign.center().x() + 1, row == 0 ? sign.center().y() : option.rect.top(), sign.center().x() + 1,
                      isLast ? sign.center().y() : rect.bottom() + 1);
    if (opensDay(row))
        paintDate(*painter, {rect.left(), sign.top(), scaled(dateWidth), sign.height()}, row);
    paintSign(*painter, sign, row);

    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QColor ground = line.entry.phrase.kind == gameNightKind ? mixed(theme.window, theme.accentFill, 0.2)
                          : isOwn(line.entry) && !line.isAhead    ? mixed(theme.panel, theme.accentFill, 0.09)
                          : line.entry.story && !line.isAhead     ? theme.panel
                                                                  : theme.window;
    drawBox(*painter, cardIn(rect), 7,
            option.state.testFlag(QStyle::State_MouseOver) ? mixed(ground, theme.raised, 0.6) : ground,
            isSelected     ? theme.accentFill
            : line.isAhead ? theme.line
                           : Qt::transparent,
            option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1);
    paintCard(*painter, cardIn(rect), row);
    painter->restore();
}

void TimelinePainter::paintDate(QPainter& painter, const QRect& rect, int row) const
{
    const Theme& theme = Theme::of(m_timeline);
    const Campaign& campaign = m_timeline->lines().document().campaign();
    const Day day = m_timeline->lines().line(row).entry.day;
    const QRect top = rect.translated(0, -scaled(5));
    painter.setFont(displayFont(1.2));
    painter.setPen(day == campaign.today() ? theme.accent : theme.text);
    painter.drawText(
        top, Qt::AlignRight | Qt::AlignVCenter,
        painter.fontMetrics().elidedText(campaign.calendar().shortText(day, day), Qt::ElideRight, top.width()));
    painter.setFont(bodyFont(0.82));
    painter.setPen(theme.muted);
    painter.drawText(top.translated(0, scaled(15)), Qt::AlignRight | Qt::AlignVCenter,
                     day == campaign.today()  ? tr("today")
                     : day > campaign.today() ? tr("in %n day(s)", nullptr, day - campaign.today())
                                              : tr("year %1").arg(campaign.calendar().dateOf(day).year));
}

void TimelinePainter::paintSign(QPainter& painter, const QRect& rect, int row) const
{
    const Theme& theme = Theme::of(m_timeline);
    const Document& document = m_timeline->lines().document();
    const Entry& entry = m_timeline->lines().line(row).entry;
    const qint64 subject = entry.story ? signOf(document.campaign(), entry) : 0;
    const bool isNight = entry.phrase.kind == gameNightKind;
    if (!subject && !isNight && !isOwn(entry)) {
        const int inset = rect.width() / 2 - scaled(4);
        drawBox(painter, rect.adjusted(inset, inset, -inset, -inset), scaled(4),
                entry.story ? theme.muted : theme.line);
        return;
    }
    painter.fillRect(rect.adjusted(0, -2, 0, 2), theme.window);
    if (isNight || isOwn(entry))
        drawGlyph(painter, rect, isNight ? "emblems/moon" : "icons/quill", theme.accent);
    else
        drawSign(painter, rect, document, subject, theme);
}

void TimelinePainter::paintCard(QPainter& painter, const QRect& card, int row) const
{
    const Theme& theme = Theme::of(m_timeline);
    const TimelineModel::Line& line = m_timeline->lines().line(row);
    painter.setFont(fontOf(line.entry));
    painter.setPen(line.entry.phrase.kind == gameNightKind ? theme.accent
                   : line.entry.story                      ? theme.text
                                                           : theme.muted);
    painter.drawText(textIn(card), wrapping, line.text);
    if (!line.entry.story || playersMayRead(m_timeline->lines().document().campaign(), line.entry))
        return;
    painter.setFont(bodyFont(0.82));
    painter.setPen(theme.muted);
    painter.drawText(card.adjusted(0, scaled(padding + 2), -scaled(10), 0), Qt::AlignRight | Qt::AlignTop,
                     tr("GM only"));
}

} // namespace wt
