#pragma once

#include "ui/help/pages.h"

namespace wt::help {

/// The text of a page from one heading to the next.
struct Section {
    QString page;
    QString pageTitle;
    QString heading;
    QString text;
};

/// Finds sections as the campaign's search finds entries: by the start of every word typed, in any order.
class PageSearch {
public:
    explicit PageSearch(const std::vector<Page>& pages);

    /// Those with the words in their heading come first, and among equals those of the page `near`.
    std::vector<Section> find(const QString& sought, const QString& near) const;

private:
    struct Entry {
        Section section;
        QString foldedHeading;
        QString foldedText;
    };

    std::vector<Entry> m_entries;
};

/// Whether a word of `text` starts with any of the words of `sought`.
bool startsAnyWord(const QString& sought, const QString& text);

} // namespace wt::help
