#include "core/report/writing.h"

#include "core/base/markdown.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace wt {
namespace {

struct Writings {
    Q_DECLARE_TR_FUNCTIONS(Writings)
};

constexpr const char* styleSheet = R"(
:root { color-scheme: light dark; --ground: #f8f4ea; --ink: #26221b; --muted: #665f52; --gold: #855a08; --line: #c2b8a2; }
@media screen and (prefers-color-scheme: dark) {
  :root { --ground: #191c22; --ink: #ece7dc; --muted: #a0a8b6; --gold: #e6bb5f; --line: #424a59; }
}
body { max-width: 44rem; margin: 3rem auto; padding: 0 1.2rem; background: var(--ground); color: var(--ink);
  font: 1.1rem/1.5 "Linux Libertine O", Georgia, serif; overflow-wrap: break-word; }
h1 { font-size: 2.6rem; line-height: 1.1; margin: 0 0 .5rem; }
h2 { margin: 2.6rem 0 .6rem; padding-bottom: .2rem; border-bottom: 3px double var(--line); }
h3 { margin: 1.4rem 0 .3rem; color: var(--gold); font-size: 1.15rem; }
h2, h3 { break-after: avoid; }
p { margin: .5rem 0; }
ul { margin: .3rem 0; padding-left: 1.3rem; }
li::marker { color: var(--side, var(--gold)); }
a { color: inherit; text-decoration-color: var(--gold); }
small { display: block; color: var(--muted); }
.ruling { color: var(--gold); font-size: .85em; white-space: nowrap; }
svg { width: 100%; margin-top: 1rem; font: 13px sans-serif; }
svg text { fill: var(--ink); }
svg line { stroke: var(--line); }
)";

bool isListed(const Block& block)
{
    return block.kind == Block::Item || block.kind == Block::Ruling || block.kind == Block::Aside;
}

QString rulingMark()
{
    return Writings::tr("§ ruling");
}

QString lineOf(const Block& block)
{
    return block.kind == Block::Ruling ? block.text + u' ' + rulingMark() : block.text;
}

QStringList linesOf(const std::vector<Curve>& curves)
{
    QStringList lines;
    for (const Curve& curve : curves) {
        QStringList values;
        for (const int value : curve.values)
            values << number(value);
        lines << Writings::tr("%1: %2").arg(curve.name, values.join(" → "));
    }
    return lines;
}

/// A colour comes from the file, and goes into a style.
QString safeColour(const QString& colour)
{
    static const QRegularExpression hex(R"(^#[0-9a-fA-F]{6}\z)");
    return hex.match(colour).hasMatch() ? colour : "gray";
}

QString svgOf(const Block& graph)
{
    constexpr int left = 6;
    constexpr int width = 600;
    constexpr int top = 46;
    constexpr int height = 110;
    int highest = 1;
    for (const Curve& curve : graph.curves)
        highest = std::max(highest, std::ranges::max(curve.values));
    QString svg = QStringLiteral(R"(<svg viewBox="0 0 640 164" role="img" aria-label="%1">)"
                                 R"(<line x1="6" y1="156" x2="606" y2="156"/>)")
                      .arg(graph.text.toHtmlEscaped());
    int row = 0;
    for (const Curve& curve : graph.curves) {
        const auto steps = std::max<qsizetype>(1, std::ssize(curve.values) - 1);
        QStringList points;
        for (const int value : curve.values)
            points << QStringLiteral("%1,%2")
                          .arg(left + width * points.size() / steps)
                          .arg(top + height - height * value / highest);
        const QString pen = QStringLiteral(R"(fill="none" stroke="%1" stroke-width="2.5" stroke-dasharray="%2")")
                                .arg(safeColour(curve.colour), row % 2 == 0 ? "none" : "7 4");
        const int y = 10 + 18 * row++;
        const QString legend = Writings::tr("%1: from %2 to %3")
                                   .arg(curve.name, number(curve.values.front()), number(curve.values.back()));
        svg += QStringLiteral(R"(<polyline points="%1" %2/><path d="M6 %3h29" %2/><text x="42" y="%4">%5</text>)")
                   .arg(points.join(u' '), pen, QString::number(y), QString::number(y + 4), legend.toHtmlEscaped());
    }
    return svg + "</svg>";
}

QString htmlOf(const Block& block)
{
    QString text = block.text.toHtmlEscaped();
    const QString anchor = QString::number(block.anchor);
    switch (block.kind) {
    case Block::Title:
        return "<h1>" + text + "</h1>";
    case Block::Heading:
        return (block.anchor ? "<h2 id=\"part-" + anchor + "\">" : QString("<h2>")) + text + "</h2>";
    case Block::Subheading:
        return "<h3>" + text + "</h3>";
    case Block::Paragraph:
        return "<p>" + text + "</p>";
    case Block::Graph:
        return svgOf(block);
    case Block::Aside:
        return "<li style=\"list-style: none\"><small>" + text + "</small></li>";
    case Block::Ruling:
        text += " <span class=\"ruling\">" + rulingMark().toHtmlEscaped() + "</span>";
        break;
    case Block::Item:
        break;
    }
    if (block.anchor)
        text = "<a href=\"#part-" + anchor + "\">" + text + "</a>";
    return (block.colour.isEmpty() ? QString("<li>") : "<li style=\"--side: " + safeColour(block.colour) + "\">") +
           text + "</li>";
}

} // namespace

QString toMarkdown(const Writing& writing)
{
    Markdown markdown;
    QStringList items;
    const auto endList = [&] {
        if (!items.isEmpty())
            markdown.bullets(std::exchange(items, {}));
    };
    for (const Block& block : writing) {
        if (block.kind == Block::Aside && !items.isEmpty()) {
            items.last() += " (" + block.text + u')';
        } else if (isListed(block)) {
            items << lineOf(block);
        } else {
            endList();
            if (block.kind <= Block::Subheading)
                markdown.heading(1 + block.kind, block.text);
            else
                markdown.paragraph(block.text);
            items = linesOf(block.curves);
        }
    }
    endList();
    return markdown.text();
}

QString toHtml(const Writing& writing)
{
    QString html = QStringLiteral("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                                  "<title>%1</title>\n<style>%2</style>\n</head>\n<body>\n")
                       .arg(writing.empty() ? QString() : writing.front().text.toHtmlEscaped(), styleSheet);
    bool isInList = false;
    for (const Block& block : writing) {
        if (std::exchange(isInList, isListed(block)) != isListed(block))
            html += isInList ? "<ul>\n" : "</ul>\n";
        html += htmlOf(block) + u'\n';
    }
    return html + (isInList ? "</ul>\n" : "") + "</body>\n</html>\n";
}

QString toPlainText(const Writing& writing)
{
    QStringList lines;
    for (const Block& block : writing) {
        if (block.kind <= Block::Subheading && !lines.isEmpty())
            lines << QString();
        lines << (block.kind == Block::Aside ? "    " + block.text : lineOf(block)) << linesOf(block.curves);
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace wt
