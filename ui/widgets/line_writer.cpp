#include "ui/widgets/line_writer.h"

#include <QPainter>
#include <QtMath>

namespace wt {
namespace {
constexpr int allTheRoom = -1;
} // namespace

const QStaticText& LineWriter::lineFor(const Key& key)
{
    if (const QStaticText* known = m_lines[key])
        return *known;
    // No list is wide enough for more.
    const QString start = key.text.left(400).replace(u'\n', u' ');
    auto* line = new QStaticText(
        key.room == allTheRoom ? start : QFontMetrics(key.font).elidedText(start, Qt::ElideRight, key.room));
    line->setTextFormat(Qt::PlainText);
    line->prepare({}, key.font);
    m_lines.insert(key, line);
    return *line;
}

int LineWriter::widthOf(const QString& text, const QFont& font)
{
    return qCeil(lineFor({text, font, allTheRoom}).size().width());
}

int LineWriter::write(QPainter& painter, const QRect& rect, const QString& text, Qt::Alignment side)
{
    const bool fits = widthOf(text, painter.font()) <= rect.width();
    const QStaticText& line = lineFor({text, painter.font(), fits ? allTheRoom : std::max(0, rect.width())});
    const QSize size(qCeil(line.size().width()), qRound(line.size().height()));
    painter.drawStaticText(rect.x() + (side == Qt::AlignRight ? rect.width() - size.width() : 0),
                           rect.y() + (rect.height() - size.height()) / 2, line);
    return size.width();
}

} // namespace wt
