#pragma once

#include "core/base/progress.h"

#include <QString>

namespace wt {

class Database;

/// Has `fill` make the file under another name, so that a crash cannot leave half of it under this one. Never
/// overwrites.
void makeWhole(const QString& path, const std::function<void(const QString& unfinished)>& fill);
/// Whether `makeWhole` gives such names.
bool isUnfinished(const QString& path);

/// Fills an empty file with all that `source` holds at one moment, durably. No edit can be committed while it reads,
/// so it calls `progress` every millisecond or so, and lets go at once if that throws.
void copyDatabase(Database& source, const QString& target, const Progress& progress);

} // namespace wt
