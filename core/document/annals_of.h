#pragma once

#include "core/document/document.h"
#include "core/report/annals.h"
#include "core/report/paper/dossier.h"

namespace wt {

/// The document's past as that reader may know it, with the entries that pass the filter, or with none.
/// It lasts no longer than the document.
Annals annalsOf(const Document& document, Reader reader, const std::optional<EntryFilter>& filter);

/// Replaces a file whole or not at all, and never the campaign's own. Throws Error.
void writeExport(const Document& document, const QString& path, const QByteArray& bytes);

} // namespace wt
