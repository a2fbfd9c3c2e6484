#pragma once

#include "core/report/annals.h"

namespace wt {

enum class ExportFormat { Markdown, Html, Json, Csv };

/// As HTML, or else as Markdown.
QByteArray exported(const Writing& writing, ExportFormat format);
/// One battle or, with none, the whole chronicle. Json is a battle file.
QByteArray exported(const Annals& annals, BattleId battle, ExportFormat format);

/// The latest battle of that name, whatever its case and accents. Throws Error if there is none.
BattleId battleNamed(const Campaign& campaign, const QString& name);

} // namespace wt
