#pragma once

#include "core/campaign/draft.h"

#include <QSet>

/// Wounded soldiers and leaders getting better, and what it costs an army at the muster until they do.
namespace wt {

/// When it heals, or its Health test falls due. Nothing while it waits for treatment, or for its battle to end.
std::optional<Day> dueDayOf(const Campaign& campaign, const Wound& wound);
/// Starts or stops the healing of one of a leader's wounds, by its place in their list.
void setTreated(Draft& draft, LeaderId leader, int wound, bool treated);
/// Removes a wound whose test was called for on that day.
void healWound(Draft& draft, LeaderId leader, bw::Severity severity, Day tested);

/// The supplied days until more of an army's wounded return, and until the last do. Nothing if it has none.
struct Convalescence {
    int daysToNext = 0;
    int daysToLast = 0;
};
std::optional<Convalescence> convalescenceOf(const Campaign& campaign, const Army& army);

/// A day's healing. The battles of the `embattled` armies see to their leaders' lesser wounds themselves.
void recover(Draft& draft, const QSet<ArmyId>& embattled);

/// What the campaign takes from a side's starting disposition.
struct Hardship {
    QString reason;
    int disposition = 0; ///< Below 0.
};

/// The worst forced march and hunger among those armies, and the wounded of them all.
std::vector<Hardship> hardshipsOf(const Campaign& campaign, const std::vector<ArmyId>& armies);

} // namespace wt
