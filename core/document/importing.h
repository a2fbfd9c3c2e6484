#pragma once

#include "core/document/annals_of.h"
#include "core/exchange/imports/import.h"

namespace wt {

struct ImportPreview {
    ImportReport report;
    Draft draft; ///< Only to be looked at: it cannot read battle records.
};

/// Work that finds what `importInto` would do, or with no document what it would do to a new campaign. It owns all
/// that it uses, so it may run on any thread. It throws Error where the import would fail.
std::function<ImportPreview()> previewOfImport(const Document* document, const Import& files);
/// The one way in for every import. After a backup, it is one undo step, or none if it fails or brings nothing new.
ImportReport importInto(Document& document, const Import& files, const Progress& progress = unwatched);

/// The campaign as that reader may know it. The GM's is lossless.
QByteArray exportCampaign(const Document& document, Reader reader);

} // namespace wt
