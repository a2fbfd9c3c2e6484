#pragma once

#include "core/campaign/draft.h"

/// The GM's own hand in the chronicle. New entries are written with `writeEntry`.
namespace wt {

inline constexpr QLatin1String ownEntryKind("gm.entry");
inline constexpr QLatin1String gameNightKind("gm.game-night");
inline constexpr QLatin1String recapKind("gm.recap");

/// `evening` is the real date, as it should be shown. The entry also notes how far each open battle has come.
void markGameNight(Draft& draft, const QString& evening);
/// How many parts the record of that battle had on that game night. Nothing if it was over by then.
std::optional<int> partsByGameNight(const Entry& night, BattleId battle);

/// Whether the GM wrote it, and so may delete it.
bool isGmsOwn(const Entry& entry);

// These also take an appointment, as an entry under its id.
/// Gives one of the GM's own entries new words, subjects and so on. Dated ahead, it waits for its day.
void rewriteEntry(Draft& draft, const Entry& entry);
void showEntry(Draft& draft, Entry entry, bool playersKnow);
void rankEntry(Draft& draft, Entry entry, bool story);
void removeEntry(Draft& draft, const Entry& entry);

} // namespace wt
