#include "ui/paper/tables.h"

#include <QPainter>

#include <numeric>

namespace wt::paper {
namespace {

constexpr qreal padding = 1.1;
constexpr qreal pencilWidth = 16;
constexpr qreal widestWord = 26;
constexpr qreal widestLabel = 19;
constexpr qreal widestCell = 150;
constexpr qreal tallestCell = 120;
/// A table up to this height is never split.
constexpr qreal smallTable = 45;

struct Column {
    qreal least = 0;
    qreal full = 0;
    qreal width = 0;
    bool isCentred = true;
};

Type typeOf(std::size_t row, std::size_t column, const Words& words)
{
    return {leastPoints, row == 0 || (column == 0 && words.emphasis.isEmpty()) ? Face::Bold : Face::Body};
}

Column measure(const Rows& rows, std::size_t index)
{
    Column column;
    bool isEmpty = true;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const Words& words = rows[row][index];
        const Type type = words.emphasis.isEmpty() ? typeOf(row, index, words) : Type{leastPoints, Face::Bold};
        for (const QString& line : words.text.split(u'\n', Qt::SkipEmptyParts)) {
            const qreal width = Text::widthOf(line, type);
            column.full = std::max(column.full, std::min(width, widestCell));
            for (const QString& word : width > column.least ? line.split(u' ') : QStringList())
                column.least = std::max(column.least, std::min(Text::widthOf(word, type), widestWord));
        }
        isEmpty = isEmpty && (row == 0 || words.text.isEmpty());
        column.isCentred = column.isCentred && (row == 0 || words.text.section(u'\n', 0, 0).size() <= 7);
    }
    // A short label is never broken.
    if (column.full <= (index == 0 ? widestWord : widestLabel))
        column.least = column.full;
    if (isEmpty)
        column.full = column.least = std::max(column.least, pencilWidth);
    column.isCentred = column.isCentred && (index > 0 || column.full < 8);
    column.least += 2 * padding;
    column.full = std::max(column.least, column.full + 2 * padding);
    return column;
}

std::vector<Column> measure(const Rows& rows)
{
    std::vector<Column> columns(rows.front().size());
    for (std::size_t i = 0; i < columns.size(); ++i)
        columns[i] = measure(rows, i);
    return columns;
}

qreal sumOf(const std::vector<Column>& columns, qreal Column::* width)
{
    return std::transform_reduce(columns.begin(), columns.end(), 0.0, std::plus(), std::mem_fn(width));
}

/// Each column gets its longest word, and a share of the rest by how much more it could use.
void share(std::vector<Column>& columns, qreal width)
{
    const qreal least = sumOf(columns, &Column::least);
    const qreal full = sumOf(columns, &Column::full);
    for (Column& column : columns) {
        if (full <= width)
            column.width = columns.size() <= 2 ? column.full * width / full
                                               : column.full + (width - full) / static_cast<qreal>(columns.size());
        else if (least >= width)
            column.width = column.least * width / least;
        else
            column.width = column.least + (column.full - column.least) * (width - least) / (full - least);
    }
}

Strip stripOf(const Rows& rows, std::size_t row, const std::vector<Column>& columns, qreal air)
{
    std::vector<std::pair<qreal, Text>> cells;
    qreal left = 0;
    qreal height = Type().pitch();
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Words& words = rows[row][i];
        const Text text =
            Text::fitted(words, typeOf(row, i, words), {std::max(1.0, columns[i].width - 2 * padding), tallestCell},
                         columns[i].isCentred ? Qt::AlignHCenter : Qt::AlignLeft);
        cells.emplace_back(left + padding, text);
        height = std::max(height, text.height());
        left += columns[i].width;
    }
    const bool isLast = row + 1 == rows.size();
    return {height + 2 * air + (row == 0 ? 0.5 : 0), [=](QPainter& painter, const QRectF& rect) {
                if (row > 0 && row % 2 == 0)
                    painter.fillRect(rect, tint);
                if (row == 0 || isLast)
                    drawLine(painter, rect.bottomLeft(), rect.bottomRight(), row == 0 ? thin * 1.4 : hair);
                for (const auto& [x, text] : cells)
                    text.draw(painter, rect.topLeft() + QPointF(x, air + (row == 0 ? height - text.height() : 0)));
            }};
}

} // namespace

Rows rowsOf(const Grid& grid)
{
    Rows rows;
    for (const QStringList& row : grid)
        rows.emplace_back(row.begin(), row.end());
    return rows;
}

qreal fullWidthOf(const Rows& rows)
{
    return sumOf(measure(rows), &Column::full);
}

void addTable(Flow& flow, const Rows& rows)
{
    std::vector<Column> columns = measure(rows);
    share(columns, flow.width());
    const qreal air = 0.15 + (flow.type().points - leastPoints) * 0.9;
    std::vector<Strip> strips;
    qreal height = 0;
    for (std::size_t row = 0; row < rows.size(); ++row)
        height += strips.emplace_back(stripOf(rows, row, columns, air)).height;

    const auto header = std::make_shared<const Strip>(strips.front());
    for (std::size_t row = 0; row < strips.size(); ++row) {
        Strip& strip = strips[row];
        strip.gap = row == 0 ? flow.gap() * 0.4 + 1 : 0;
        strip.header = row == 0 ? nullptr : header;
        strip.holdsNext = row + 1 < strips.size() && (row == 0 || height <= smallTable);
        flow.add(std::move(strip));
    }
}

} // namespace wt::paper
