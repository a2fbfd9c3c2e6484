#include "ui/help/page_view.h"

#include "ui/help/page_search.h"
#include "ui/widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace wt::help {
namespace {

void styleTable(QTextTable* table, const Theme& theme)
{
    QTextTableFormat format = table->format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(theme.line);
    format.setCellPadding(scaled(5));
    format.setTopMargin(scaled(6));
    format.setRightMargin(scaled(12));
    format.setBottomMargin(scaled(10));
    table->setFormat(format);
    for (int column = 0; column < table->columns(); ++column) {
        QTextTableCell cell = table->cellAt(0, column);
        QTextCharFormat shaded = cell.format();
        shaded.setBackground(theme.raised);
        cell.setFormat(shaded);
    }
}

bool isCode(const QTextBlock& block)
{
    return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void styleBlock(const QTextBlock& block, const Theme& theme)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (const int level = format.headingLevel(); level > 0) {
        QTextCharFormat heading;
        heading.setFont(displayFont(level == 1 ? 2.2 : 1.55));
        heading.setForeground(level == 1 ? theme.text : theme.accent);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.setCharFormat(heading);
        format.setTopMargin(scaled(20));
    }
    if (isCode(block)) {
        format.setBackground(theme.raised);
        format.setNonBreakableLines(false);
        format.setBottomMargin(isCode(block.next()) ? 0 : scaled(8));
    } else if (!cursor.currentTable()) {
        format.setBottomMargin(scaled(8));
    }
    cursor.setBlockFormat(format);
}

/// A selection of each run of text that has one format.
QList<QTextCursor> runsOf(QTextDocument* document)
{
    QList<QTextCursor> runs;
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        for (auto run = block.begin(); !run.atEnd(); ++run) {
            QTextCursor cursor(document);
            cursor.setPosition(run.fragment().position());
            cursor.setPosition(cursor.position() + run.fragment().length(), QTextCursor::KeepAnchor);
            runs << cursor;
        }
    }
    return runs;
}

void styleRun(QTextCursor run, const Theme& theme)
{
    QTextCharFormat format = run.charFormat();
    const QString target = QUrl(format.anchorHref()).path();
    if (format.isAnchor() && (target.isEmpty() || target.endsWith(u".md"))) {
        format.setForeground(theme.accent);
        format.setFontUnderline(true);
    } else if (format.isAnchor()) {
        // Example files are in the source tree, and not in the program.
        format = {};
    } else if (format.fontFixedPitch()) {
        format.setProperty(QTextFormat::FontPixelSize, QFontInfo(bodyFont(0.95)).pixelSize());
    }
    run.setCharFormat(format);
}

/// Scaled here, since Qt would do it roughly. Without a frame, a screenshot would pass for a part of this window.
QImage framed(const QImage& picture, int width)
{
    QImage fitted = picture.convertToFormat(QImage::Format_RGB32).scaledToWidth(width, Qt::SmoothTransformation);
    QPainter painter(&fitted);
    painter.setPen(QPen(Qt::gray, 4));
    painter.drawRect(fitted.rect());
    painter.end();
    return fitted;
}

} // namespace

PageView::PageView()
{
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    // Or fitting the pictures could bring the bar, which would leave them less room.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setBackgroundRole(QPalette::AlternateBase);
    document()->setDocumentMargin(scaled(18));
    document()->setIndentWidth(scaled(24));
    m_resized.setSingleShot(true);
    m_resized.setInterval(100);
    connect(&m_resized, &QTimer::timeout, this, &PageView::fitPictures);
}

void PageView::display(const QString& markdown)
{
    setExtraSelections({});
    setMarkdown(markdown);
    dress();
    fitPictures();
}

QStringList PageView::headings() const
{
    QStringList found;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 1)
            found << block.text();
    }
    return found;
}

void PageView::scrollToHeading(const QString& anchor)
{
    QTextBlock block = document()->begin();
    while (block.isValid() && (block.blockFormat().headingLevel() == 0 || anchorOf(block.text()) != anchor))
        block = block.next();
    scrollTo(block.isValid() ? block : document()->begin());
}

void PageView::mark(const QString& sought)
{
    static const QRegularExpression word(R"(\w+)", QRegularExpression::UseUnicodePropertiesOption);
    const Theme& theme = Theme::of(this);
    QTextCharFormat marked;
    marked.setBackground(theme.accentFill);
    marked.setForeground(theme.onAccent);
    QList<ExtraSelection> marks;
    const QString text = toPlainText();
    for (const QRegularExpressionMatch& each : word.globalMatch(text)) {
        if (!startsAnyWord(sought, each.captured()))
            continue;
        QTextCursor cursor(document());
        cursor.setPosition(each.capturedStart());
        cursor.setPosition(each.capturedEnd(), QTextCursor::KeepAnchor);
        marks.append({cursor, marked});
    }
    setExtraSelections(marks);
    const auto first = std::ranges::find_if(
        marks, [&](const ExtraSelection& each) { return each.cursor.position() >= textCursor().position(); });
    if (first != marks.end() && cursorRect(first->cursor).bottom() > viewport()->height())
        scrollTo(first->cursor.block());
}

void PageView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    m_resized.start();
}

void PageView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        dress();
}

void PageView::dress()
{
    const Theme& theme = Theme::of(this);
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (const QTextCursor& run : runsOf(document()))
        styleRun(run, theme);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        styleBlock(block, theme);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(table, theme);
    }
    edit.endEditBlock();
}

void PageView::fitPictures()
{
    const int room = viewport()->width() - 2 * qRound(document()->documentMargin()) - 2;
    for (QTextCursor& run : runsOf(document())) {
        QTextImageFormat format = run.charFormat().toImageFormat();
        const QImage picture = format.isValid() ? QImage(resourceOf(format.name())) : QImage();
        if (picture.isNull())
            continue;
        const int width = std::clamp(room, 1, picture.width());
        const QImage fitted = framed(picture, qRound(width * devicePixelRatioF()));
        document()->addResource(QTextDocument::ImageResource, format.name(), fitted);
        format.setWidth(width);
        format.setHeight(qRound(fitted.height() / devicePixelRatioF()));
        run.setCharFormat(format);
    }
}

void PageView::scrollTo(const QTextBlock& block)
{
    // A long page is laid out bit by bit, and until then the bar is too short. Asking for its size finishes it.
    document()->documentLayout()->documentSize();
    setTextCursor(QTextCursor(block));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect().top() - scaled(18));
}

} // namespace wt::help
