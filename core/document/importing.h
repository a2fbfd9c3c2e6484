#pragma once

#include "core/document/annals_of.h"
#include "core/exchange/imports/import.h"

namespace wt {

/// What `importInto` would do. Throws Error where that would fail.
ImportReport previewImport(const Document& document, const Import& files);
/// The one way in for every import. It is one undo step, or none if it fails or brings nothing new.
ImportReport importInto(Document& document, const Import& files);

/// The campaign as that reader may know it. The GM's is lossless.
QByteArray exportCampaign(const Document& document, Reader reader);

} // namespace wt
