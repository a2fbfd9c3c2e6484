#include "ui/print/markdown_pages.h"

#include "ui/paper/tables.h"

#include <QTextDocument>
#include <QTextList>
#include <QTextTable>

#include <span>

namespace wt::paper {
namespace {

constexpr int longestCell = 150; ///< In characters.

struct Block {
    Words words;
    int heading = 0;
    int depth = 0;
    QString mark;
    Rows table;
};

Words wordsOf(const QTextBlock& block)
{
    Words words;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QTextCharFormat format = part.fragment().charFormat();
        const QString text = format.isImageFormat() ? QString() : part.fragment().text();
        QTextCharFormat emphasis;
        if (format.fontWeight() > QFont::Medium)
            emphasis.setFontWeight(QFont::Bold);
        if (format.fontItalic())
            emphasis.setFontItalic(true);
        if (format.fontStrikeOut())
            emphasis.setFontStrikeOut(true);
        if (emphasis.propertyCount() > 0)
            words.emphasis << QTextLayout::FormatRange{int(words.text.size()), int(text.size()), emphasis};
        words.text += text;
    }
    return words;
}

Block blockOf(const QTextTable& table)
{
    Rows rows(table.rows());
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column)
            rows[row].push_back(wordsOf(table.cellAt(row, column).firstCursorPosition().block()));
    }
    return {.table = rows};
}

Block blockOf(const QTextBlock& text)
{
    const QTextBlockFormat format = text.blockFormat();
    Block block{wordsOf(text), format.headingLevel(), format.intProperty(QTextFormat::BlockQuoteLevel)};
    if (const QTextList* list = text.textList()) {
        block.depth += list->format().indent();
        block.mark = list->format().style() == QTextListFormat::ListDecimal ? list->itemText(text) : "•";
    }
    return block;
}

std::vector<Block> parse(const QString& markdown)
{
    QTextDocument document;
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    std::vector<Block> blocks;
    for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
        if (const auto* table = qobject_cast<QTextTable*>(part.currentFrame()))
            blocks.push_back(blockOf(*table));
        else if (!part.currentBlock().text().isEmpty())
            blocks.push_back(blockOf(part.currentBlock()));
    }
    return blocks;
}

/// Terms with long explanations read better, and take less room, as paragraphs.
bool isGlossary(const Rows& rows)
{
    return rows.size() > 1 && rows.front().size() == 2 &&
           std::all_of(rows.begin() + 1, rows.end(),
                       [](const auto& row) { return row[1].text.size() > longestCell && row[1].emphasis.isEmpty(); });
}

void addGlossary(Flow& flow, const Rows& rows)
{
    for (const auto& row : std::span(rows).subspan(1))
        flow.paragraph(Words(Fact{row[0].text, row[1].text}));
}

void add(Flow& flow, const Block& block)
{
    if (isGlossary(block.table))
        addGlossary(flow, block.table);
    else if (!block.table.empty())
        addTable(flow, block.table);
    else if (block.heading > 2)
        flow.subheading(block.words.text);
    else if (block.heading > 0)
        flow.heading(block.words.text);
    else
        flow.item(block.mark, block.words, flow.type(), std::min(block.depth, 8) * (2.6 + flow.gap() * 1.6));
}

void pour(Booklet& booklet, const QString& markdown, const Fact& aside, qreal points, int columns)
{
    std::vector<Block> blocks = parse(markdown);
    Flow flow(booklet, points);
    const bool hasTitle = !blocks.empty() && blocks.front().heading > 0;
    flow.masthead(glyph("icons/swords"), hasTitle ? blocks.front().words.text : booklet.title, aside);
    const auto isWide = [&](const Block& block) {
        return !block.table.empty() && block.table.front().size() > 4 &&
               fullWidthOf(block.table) > flow.widthOf(columns) * 1.3;
    };
    int now = 1;
    for (auto first = blocks.begin() + (hasTitle ? 1 : 0); first != blocks.end();) {
        const auto last = std::find_if(first + 1, blocks.end(), [](const Block& block) { return block.heading > 0; });
        const int wanted = first->heading == 0 || std::any_of(first, last, isWide) ? 1 : columns;
        if (std::exchange(now, wanted) != wanted)
            flow.setColumns(wanted);
        for (; first != last; ++first)
            add(flow, *first);
    }
    flow.finish();
}

} // namespace

void addProse(Booklet& booklet, const QString& markdown, const Fact& aside)
{
    pour(booklet, markdown, aside, 11, 1);
}

void addReference(Booklet& booklet, const QString& markdown, const Fact& aside)
{
    pour(booklet, markdown, aside, leastPoints, 2);
}

} // namespace wt::paper
