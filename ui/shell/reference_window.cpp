#include "ui/shell/reference_window.h"

#include "ui/widgets/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>
#include <QTextTable>

namespace wt {
namespace {

struct ReferenceWindow {
    Q_DECLARE_TR_FUNCTIONS(ReferenceWindow)
};

void styleTable(QTextTable* table, const Theme& theme)
{
    QTextTableFormat format = table->format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(theme.line);
    format.setCellPadding(scaled(5));
    format.setTopMargin(scaled(6));
    format.setBottomMargin(scaled(10));
    table->setFormat(format);
    for (int column = 0; column < table->columns(); ++column) {
        QTextTableCell cell = table->cellAt(0, column);
        QTextCharFormat shaded = cell.format();
        shaded.setBackground(theme.raised);
        cell.setFormat(shaded);
    }
}

/// Dresses the text in the theme, and lists its headings.
void dress(QTextDocument* document, const Theme& theme, QListWidget* index)
{
    QTextCursor edit(document);
    edit.beginEditBlock();
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (const int level = format.headingLevel(); level > 0) {
            QTextCharFormat heading;
            heading.setFont(displayFont(level == 1 ? 2.2 : 1.55));
            heading.setForeground(level == 1 ? theme.text : theme.accent);
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.setCharFormat(heading);
            format.setTopMargin(scaled(20));
            auto* item = new QListWidgetItem(block.text(), index);
            item->setData(Qt::UserRole, block.blockNumber());
            item->setFont(bodyFont(1, level == 1 ? QFont::Bold : QFont::Normal));
        }
        if (!cursor.currentTable())
            format.setBottomMargin(scaled(6));
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(table, theme);
    }
    edit.endEditBlock();
}

} // namespace

void showReference(QWidget* parent, const QString& markdown)
{
    delete parent->window()->findChild<QDialog*>("referenceWindow");
    auto* window = new QDialog(parent->window());
    window->setObjectName("referenceWindow");
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(ReferenceWindow::tr("Rules"));

    auto* search = named(new QLineEdit, "referenceSearch", ReferenceWindow::tr("Find in the rules"));
    search->setPlaceholderText(ReferenceWindow::tr("Find"));
    auto* index = named(new QListWidget, "referenceIndex", ReferenceWindow::tr("Contents"));
    auto* text = named(new QTextEdit, "referenceText", ReferenceWindow::tr("Rules"));
    text->setReadOnly(true);
    text->setFrameShape(QFrame::NoFrame);
    text->viewport()->setBackgroundRole(QPalette::AlternateBase);
    text->document()->setDocumentMargin(scaled(18));
    text->document()->setIndentWidth(scaled(20));
    text->setMarkdown(markdown);
    dress(text->document(), Theme::of(parent), index);

    QObject::connect(index, &QListWidget::currentItemChanged, text, [text](const QListWidgetItem* item) {
        const QTextBlock heading = text->document()->findBlockByNumber(item ? item->data(Qt::UserRole).toInt() : 0);
        text->verticalScrollBar()->setValue(
            qRound(text->document()->documentLayout()->blockBoundingRect(heading).top()));
    });
    const auto findFromTop = [=] {
        text->moveCursor(QTextCursor::Start);
        text->find(search->text());
    };
    QObject::connect(search, &QLineEdit::textEdited, text, findFromTop);
    QObject::connect(search, &QLineEdit::returnPressed, text, [=] {
        if (!text->find(search->text()))
            findFromTop();
    });

    QWidget* side = boxed(column({search, index}));
    side->setFixedWidth(scaled(210));
    fill(window, row({side, {text, 1}}, 10), 10, 10);
    window->resize(QSize(scaled(1060), scaled(760)).boundedTo(parent->window()->size() * 0.94));
    window->show();
}

} // namespace wt
