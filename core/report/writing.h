#pragma once

#include <QString>

#include <vector>

namespace wt {

/// One side's fortunes through a battle.
struct Curve {
    QString name;
    QString colour;
    std::vector<int> values;

    bool operator==(const Curve&) const = default;
};

/// A piece of a chronicle, a report or a recap. Its text is plain, and stays as typed in every format.
struct Block {
    enum Kind { Title, Heading, Subheading, Paragraph, Item, Ruling, Aside, Graph };

    Kind kind = Paragraph;
    QString text;
    QString colour; ///< Of the side that an item is about.
    int anchor = 0; ///< A heading's number, or that of the heading that an item leads to.
    std::vector<Curve> curves;

    bool operator==(const Block&) const = default;
};
using Writing = std::vector<Block>;

QString toMarkdown(const Writing& writing);
/// One page that needs no other file.
QString toHtml(const Writing& writing);
/// For the clipboard.
QString toPlainText(const Writing& writing);

} // namespace wt
