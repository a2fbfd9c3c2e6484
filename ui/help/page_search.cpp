#include "ui/help/page_search.h"

#include "core/base/folding.h"

#include <QTextBlock>
#include <QTextDocument>

#include <algorithm>

namespace wt::help {
namespace {

/// Each word with the space before it, which is what ties it to the start of a word in a text.
QStringList wordStarts(const QString& sought)
{
    QStringList words = folded(sought).split(u' ', Qt::SkipEmptyParts);
    for (QString& word : words)
        word.prepend(u' ');
    return words;
}

std::vector<Section> sectionsOf(const Page& page)
{
    QTextDocument document;
    document.setMarkdown(page.markdown);
    std::vector<Section> sections;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (sections.empty() || block.blockFormat().headingLevel() > 0)
            sections.push_back({page.name, page.title, block.text(), {}});
        else
            sections.back().text += block.text().remove(QChar::ObjectReplacementCharacter) + u'\n';
    }
    return sections;
}

} // namespace

PageSearch::PageSearch(const std::vector<Page>& pages)
{
    for (const Page& page : pages) {
        for (const Section& section : sectionsOf(page))
            m_entries.push_back(
                {section, u' ' + folded(section.heading), u' ' + folded(section.heading + u' ' + section.text)});
    }
}

std::vector<Section> PageSearch::find(const QString& sought, const QString& near) const
{
    const QStringList words = wordStarts(sought);
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); });
    };
    std::vector<const Entry*> found;
    for (const Entry& entry : m_entries) {
        if (!words.isEmpty() && holdsAll(entry.foldedText))
            found.push_back(&entry);
    }
    std::ranges::stable_sort(found, std::greater(), [&](const Entry* entry) {
        return std::pair(holdsAll(entry->foldedHeading), entry->section.page == near);
    });
    std::vector<Section> sections;
    sections.reserve(found.size());
    for (const Entry* entry : found)
        sections.push_back(entry->section);
    return sections;
}

bool startsAnyWord(const QString& sought, const QString& text)
{
    const QString words = u' ' + folded(text);
    return std::ranges::any_of(wordStarts(sought), [&](const QString& word) { return words.contains(word); });
}

} // namespace wt::help
