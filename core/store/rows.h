#pragma once

#include "core/campaign/draft.h"
#include "core/store/row.h"

/// Between a campaign's things and its rows.
namespace wt {

/// The rows that turn `before` into `draft`. Throws Error for a value that could not be read back.
Rows changedRows(const Campaign& before, const Draft& draft);

/// Puts a row of one of the campaign's tables in place, and passes over any other. Throws Error for a bad body.
void applyRow(Campaign& campaign, const Row& row);

bool isTableOfThings(const QString& name);

} // namespace wt
