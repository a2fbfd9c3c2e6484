#pragma once

#include "core/campaign/draft.h"
#include "core/store/row.h"

/// Between a campaign's things and its rows.
namespace wt {

/// The rows that turn `before` into `draft`. Throws Error for a value that could not be read back.
Rows changedRows(const Campaign& before, const Draft& draft);

/// Throws Error for a table of so many rows, or a row of so many bytes, that it would be refused on opening.
void requireWithinLimits(std::size_t rows, qsizetype bodyBytes);

/// Puts a row of one of the campaign's tables in place, and passes over any other. Throws Error for a bad body.
void applyRow(Campaign& campaign, const Row& row);

bool isTableOfThings(const QString& name);

} // namespace wt
