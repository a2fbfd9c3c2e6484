#pragma once

#include "core/exchange/imports/import_report.h"
#include "core/exchange/imports/parcel.h"

namespace wt {

/// Files that go into a campaign together.
struct Import {
    std::vector<Parcel> parcels;
    bool overwrites = false; ///< The files replace the GM's own edits.
};

/// `chronicle` gives the entries that the campaign has, and is called only for a campaign export.
/// Throws an Error that names the file.
ImportReport takeIn(Draft& draft, const Import& files, const std::function<std::vector<Entry>()>& chronicle);

} // namespace wt
