#include "ui/paper/flow.h"

#include <span>

namespace wt::paper {
namespace {

using Strips = std::span<const Strip>;
using Placed = std::vector<std::pair<QRectF, Drawing>>;

constexpr qreal leastUnderHeading = 30;

/// How many strips go into a column of that height. One that heads a page must take something.
std::size_t countFitting(Strips strips, qreal height, bool mustTake)
{
    std::size_t count = 0;
    qreal used = 0;
    for (std::size_t i = 0; i < strips.size(); ++i) {
        const Strip& strip = strips[i];
        used += strip.height + (i > 0 ? strip.gap : strip.header ? strip.header->height : 0);
        const bool headsNextRun = strip.holdsNext && i + 1 == strips.size();
        if (used + (headsNextRun ? leastUnderHeading : 0) > height + 0.01)
            return count == 0 && mustTake ? std::max<std::size_t>(i, 1) : count;
        if (!strip.holdsNext || i + 1 == strips.size())
            count = i + 1;
    }
    return count;
}

/// The least height, up to `most`, at which the columns take all the strips.
qreal levelHeight(Strips strips, int columns, qreal most)
{
    const auto takeAll = [&](qreal height) {
        Strips left = strips;
        for (int column = 0; column < columns; ++column)
            left = left.subspan(countFitting(left, height, false));
        return left.empty();
    };
    qreal least = 0;
    while (most - least > 0.5) {
        const qreal middle = (least + most) / 2;
        (takeAll(middle) ? most : least) = middle;
    }
    return most;
}

/// Returns where the strips end.
qreal place(Placed& page, Strips strips, QRectF column)
{
    for (const Strip& strip : strips) {
        if (&strip != strips.data())
            takeTop(column, strip.gap);
        else if (strip.header)
            page.emplace_back(takeTop(column, strip.header->height), strip.header->draw);
        page.emplace_back(takeTop(column, strip.height), strip.draw);
    }
    return column.top();
}

} // namespace

void Flow::masthead(const Drawing& emblem, const QString& title, const Fact& aside)
{
    add({mastheadHeight,
         [=](QPainter& painter, const QRectF& rect) { drawMasthead(painter, rect, emblem, title, aside); }});
}

void Flow::heading(const QString& text)
{
    const Type type{m_type.points + 3, Face::Display};
    const Text set = Text::fitted(text, type, {width(), type.pitch() * 4});
    const qreal end = Text::widthOf(text, type) + 2;
    const auto draw = [=](QPainter& painter, const QRectF& rect) {
        set.draw(painter, rect.topLeft());
        if (end > rect.width() - 5)
            return;
        const qreal y = rect.top() + type.pitch() * 0.55;
        drawLine(painter, {rect.left() + end, y}, {rect.right() - 1, y}, thin);
        drawDiamond(painter, {rect.right() - 0.8, y}, 0.8);
    };
    add({set.height(), draw, gap() * 2.2, true});
}

void Flow::subheading(const QString& text)
{
    const Text set = Text::fitted(text, {m_type.points + 1, Face::Display}, {width(), m_type.pitch() * 5});
    add({set.height(), [=](QPainter& painter, const QRectF& rect) { set.draw(painter, rect.topLeft()); }, gap() * 1.5,
         true});
}

void Flow::paragraph(const Words& words)
{
    item({}, words, m_type, 0);
}

void Flow::item(const QString& mark, const Words& words, const Type& type, qreal indent)
{
    const Text text(words, type, width() - indent);
    const int lines = text.lineCount();
    for (int line = 0; line < lines; ++line) {
        const auto draw = [=](QPainter& painter, const QRectF& rect) {
            if (line == 0 && !mark.isEmpty())
                Text(mark, {type.points, Face::Bold}, indent + 2, Qt::AlignRight)
                    .draw(painter, rect.topLeft() - QPointF(3, 0));
            text.drawLine(painter, line, rect.topLeft() + QPointF(indent, 0));
        };
        // No first or last line is left by itself.
        const bool holdsNext = lines > 1 && (line == 0 || line == lines - 2);
        add({type.pitch(), draw, line > 0 ? 0 : gap() / (indent > 0 ? 2 : 1), holdsNext});
    }
}

void Flow::finish(const Drawing& filler)
{
    Placed page;
    QRectF room = m_booklet.body();
    const auto turnPage = [&] {
        m_booklet.addPage([placed = std::exchange(page, {})](QPainter& painter, const QRectF&) {
            for (const auto& [rect, draw] : placed)
                draw(painter, rect);
        });
        room = m_booklet.body();
    };
    for (const Run& run : m_runs) {
        for (Strips left = run.strips; !left.empty();) {
            const bool isFresh = page.empty();
            takeTop(room, isFresh ? 0 : left.front().gap);
            const qreal height = levelHeight(left, run.columns, room.height());
            qreal bottom = room.top();
            for (int column = 0; column < run.columns; ++column) {
                const std::size_t count = countFitting(left, height, isFresh);
                bottom = std::max(bottom, place(page, left.first(count), columnOf(room, column, run.columns, gutter)));
                left = left.subspan(count);
            }
            room.setTop(bottom);
            if (!left.empty())
                turnPage();
        }
    }
    if (filler)
        page.emplace_back(room, filler);
    turnPage();
}

} // namespace wt::paper
