#pragma once

#include "core/base/progress.h"
#include "core/campaign/draft.h"
#include "core/store/row.h"

/// Keeps the timeline's links and the search tables. They are derived from the other rows, in the same transaction, and
/// have no undo history of their own.
namespace wt {

class Database;

/// Either is null for an entry that is not there.
void indexEntry(Database& database, const Entry* before, const Entry* after);
/// Names, notes and battle logs. `rows` are those that turned `before` into `after`.
void indexThings(Database& database, const Campaign& before, const Draft& after, const Rows& rows);

/// Entries and logs are indexed in the language of whoever wrote them last.
bool isIndexedInOurLanguage(Database& database);
void indexAgain(Database& database, const std::vector<Entry>& entries, const Draft& campaign, const Progress& progress);

/// What was typed, as an FTS5 query for texts that hold the start of each word. Empty if it has no word.
QString matchFor(const QString& sought);

} // namespace wt
