#include "ui/battle/log_view.h"

#include "ui/widgets/theme.h"

#include <QScrollBar>
#include <QTextBlock>

namespace wt {

LogView::LogView(QWidget* parent) : QTextEdit(parent), m_dark(Theme::of(this).dark)
{
    setObjectName("log");
    setAccessibleName(tr("Log"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    // A bar that came and went would lay the whole log out again.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::AlternateBase);
    document()->setDocumentMargin(2);
    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { m_followsEnd = bar->sliderPosition() >= bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_followsEnd)
            bar->setValue(bar->maximum());
    });
}

void LogView::setSideColours(const std::array<QColor, 2>& colours)
{
    if (std::exchange(m_colours, colours) != colours)
        rewrite();
}

void LogView::setTextScale(qreal scale)
{
    if (!qFuzzyCompare(std::exchange(m_scale, scale), scale))
        rewrite();
}

void LogView::setSections(const std::vector<std::vector<LogLine>>& sections)
{
    const auto fresh = std::ranges::mismatch(sections, m_sections, {}, {}, &Section::lines).in1;
    keepSections(static_cast<int>(fresh - sections.begin()));
    addSections({fresh, sections.end()});
}

void LogView::keepSections(int count)
{
    if (count >= sectionCount())
        return;
    QTextCursor cursor(document());
    cursor.setPosition(m_sections[count].position);
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    m_sections.resize(count);
}

void LogView::addSections(const std::vector<std::vector<LogLine>>& sections)
{
    if (sections.empty())
        return;
    m_followsEnd = true;
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    for (const std::vector<LogLine>& lines : sections) {
        m_sections.push_back({cursor.position(), lines});
        for (const LogLine& line : lines)
            write(cursor, line);
    }
    cursor.endEditBlock();
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void LogView::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && std::exchange(m_dark, Theme::of(this).dark) != Theme::of(this).dark)
        rewrite();
}

void LogView::write(QTextCursor& cursor, const LogLine& line) const
{
    const Theme& theme = Theme::of(this);
    const bool isHeading = line.kind == LineKind::Heading;
    const bool isAside = line.kind == LineKind::Aside;
    QTextCharFormat text;
    text.setFont(isHeading ? displayFont(1.25 * m_scale) : bodyFont((isAside ? 0.88 : 1) * m_scale));
    text.setForeground(isHeading ? theme.accent : isAside ? theme.muted : theme.text);

    const QString bullet = QStringLiteral("• ");
    const qreal indent = QFontMetricsF(bodyFont(m_scale)).horizontalAdvance(bullet);
    QTextBlockFormat block;
    block.setTopMargin(scaled(isHeading ? 14 : isAside ? 0 : 4));
    block.setLeftMargin(isHeading ? 0 : indent);
    block.setTextIndent(isHeading || isAside ? 0 : -indent);
    if (cursor.position() == 0)
        cursor.setBlockFormat(block);
    else
        cursor.insertBlock(block);

    // Otherwise every line in sight would be shaped again at each repaint.
    cursor.block().layout()->setCacheEnabled(true);

    QTextCharFormat mark = text;
    mark.setForeground(line.side ? theme.readable(m_colours.at(*line.side)) : theme.muted);
    if (!isHeading && !isAside)
        cursor.insertText(bullet, mark);
    cursor.insertText(line.text, text);
    if (line.kind == LineKind::Ruling) {
        mark.setFont(bodyFont(0.88 * m_scale));
        mark.setForeground(theme.accent);
        cursor.insertText(u' ' + tr("§ ruling").replace(u' ', QChar::Nbsp), mark);
    }
}

void LogView::rewrite()
{
    std::vector<std::vector<LogLine>> sections;
    sections.reserve(m_sections.size());
    for (Section& section : m_sections)
        sections.push_back(std::move(section.lines));
    keepSections(0);
    addSections(sections);
}

} // namespace wt
