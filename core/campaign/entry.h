#pragma once

#include "core/campaign/things.h"

namespace wt {

/// A sentence as data. It becomes words, in the reader's language, only when it is shown: see core/report/phrases.h.
struct Phrase {
    QString kind;
    QStringList args;
    std::optional<int> count; ///< Chooses the plural.

    bool operator==(const Phrase&) const = default;
};

/// An argument that stands for the phrase of that kind, so that it too is translated only when it is shown.
inline QString term(const QString& kind)
{
    return QChar(QChar::ObjectReplacementCharacter) + kind;
}

/// One line of the chronicle.
struct Entry {
    EntryId id;
    Day day = 0;
    Phrase phrase;
    std::vector<qint64> subjects; ///< The ids of what it is about.
    bool story = false;           ///< A march, a battle or a capture, rather than a corrected name.
    bool playersKnow = false;

    bool operator==(const Entry&) const = default;
};

template <class... Ids>
std::vector<qint64> subjects(Ids... ids)
{
    std::vector<qint64> values{ids.value...};
    std::erase(values, 0);
    return values;
}

} // namespace wt
