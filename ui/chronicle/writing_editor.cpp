#include "ui/chronicle/writing_editor.h"

#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QTextBlock>
#include <QTextList>

namespace wt {

WritingEditor::WritingEditor(QWidget* parent) : Committing(parent), m_dark(Theme::of(this).dark)
{
    setAcceptRichText(false);
    setFrameShape(QFrame::NoFrame);
    viewport()->setBackgroundRole(QPalette::AlternateBase);
    document()->setDocumentMargin(scaled(20));
    document()->setIndentWidth(scaled(22));
    document()->setModified(false);
}

void WritingEditor::display(const Writing& writing)
{
    if (!isBeingTyped() && writing != this->writing())
        write(writing);
}

Writing WritingEditor::writing() const
{
    Writing all;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const int level = block.blockFormat().headingLevel();
        const Block::Kind plain = block.textList() ? Block::Item : Block::Paragraph;
        if (!block.text().trimmed().isEmpty())
            all.push_back({level > 0 ? static_cast<Block::Kind>(level - 1) : plain, block.text()});
    }
    return all;
}

bool WritingEditor::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && std::exchange(m_dark, Theme::of(this).dark) != Theme::of(this).dark) {
        commit();
        write(writing());
    }
    return Committing::event(event);
}

void WritingEditor::keyPressEvent(QKeyEvent* event)
{
    QTextCursor cursor = textCursor();
    const bool endsHeading = cursor.blockFormat().headingLevel() > 0 && cursor.atBlockEnd() && !cursor.hasSelection();
    if (!endsHeading || !event->matches(QKeySequence::InsertParagraphSeparator)) {
        QTextEdit::keyPressEvent(event);
        return;
    }
    cursor.insertBlock();
    dress(cursor, Block::Paragraph);
    setTextCursor(cursor);
}

void WritingEditor::write(const Writing& writing)
{
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    QTextList* list = nullptr;
    for (const Block& block : writing) {
        if (&block != &writing.front())
            cursor.insertBlock({});
        dress(cursor, block.kind);
        if (block.kind != Block::Item)
            list = nullptr;
        else if (list)
            list->add(cursor.block());
        else
            list = cursor.createList(QTextListFormat::ListDisc);
        cursor.insertText(block.text);
    }
    cursor.endEditBlock();
    document()->clearUndoRedoStacks();
    document()->setModified(false);
    moveCursor(QTextCursor::Start);
}

void WritingEditor::dress(QTextCursor& cursor, Block::Kind kind) const
{
    const bool isHeading = kind <= Block::Subheading;
    QTextBlockFormat block;
    // Qt drops the font after a block that has any level, even 0.
    if (isHeading)
        block.setHeadingLevel(kind + 1);
    block.setTopMargin(scaled(kind == Block::Heading ? 26 : kind == Block::Subheading ? 14 : 5));
    QFont font = displayFont(std::array{2.3, 1.7, 1.35, 1.3}[std::min(kind, Block::Paragraph)]);
    if (!isHeading)
        font.setWeight(QFont::Normal);
    QTextCharFormat text;
    text.setFont(font);
    text.setForeground(kind == Block::Subheading ? Theme::of(this).accent : Theme::of(this).text);
    cursor.setBlockFormat(block);
    cursor.setBlockCharFormat(text);
    cursor.setCharFormat(text);
}

} // namespace wt
