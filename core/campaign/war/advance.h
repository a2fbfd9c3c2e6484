#pragma once

#include "core/campaign/draft.h"

/// Time passing. A preview is one of these on a draft that is never committed: read its entries and decisions.
namespace wt {

inline constexpr int mostDaysAtOnce = 10'000;

/// A battle on the map that cannot rest yet, if there is one.
const Battle* battleInMidExchange(const Campaign& campaign);
/// Why the calendar cannot go on now, or nothing: a decision is pending, or a battle is in mid-exchange.
QString whyTimeStands(const Campaign& campaign);

/// Day by day, until those days have passed or the GM must decide something. Returns the days that passed.
int advance(Draft& draft, int days);
/// Until a decision, or an army at the end of its march. Throws Error if neither comes within two years.
int advanceToNextEvent(Draft& draft);

/// Lets the days that open battles have taken pass for the rest of the world. Only an army that arrives at a battle
/// pauses this; other decisions pile up until the exchange ends.
void passBattleDays(Draft& draft);
/// A battle between armies that are not on the map takes none of the world's time.
bool isOnMap(const Campaign& campaign, const Battle& battle);

/// The GM's own entry. One that is dated ahead waits as an appointment, and stops the calendar on its day.
void writeEntry(Draft& draft, Day day, const QString& text, std::vector<qint64> subjects, bool playersKnow);
void cancelAppointment(Draft& draft, AppointmentId appointment);

} // namespace wt
