#pragma once

#include "core/report/annals.h"

/// "Previously": what the table hears at the start of an evening.
namespace wt {

/// Where a recap starts.
struct Since {
    Day day = -mostDay;
    std::optional<Entry> night; ///< The game night of that day, if the recap starts with one.
};

/// `annals` need hold only the entries since then, bookkeeping included.
Writing recapOf(const Annals& annals, const Since& since);

/// Tells one recap from another among those that the GM has edited.
QString recapKey(const Since& since, bool forPlayers);
/// Keeps the GM's own wording as an entry, in place of `earlier` if there is one.
void keepRecap(Draft& draft, EntryId earlier, const QString& key, const Writing& writing);
void dropRecap(Draft& draft, EntryId kept);
QString keyOfKeptRecap(const Entry& kept);
Writing keptRecap(const Entry& kept);

} // namespace wt
