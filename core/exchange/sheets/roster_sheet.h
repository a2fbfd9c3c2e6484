#pragma once

#include "core/campaign/campaign.h"
#include "core/exchange/entrants.h"
#include "core/exchange/sheets/sheet.h"

namespace wt {

/// Throws an Error that names a missing column, or a bad cell by its row and column.
Entrants readEntrants(const Sheet& sheet);

/// One row for each unit, as CSV.
QByteArray exportRoster(const Campaign& campaign);

} // namespace wt
