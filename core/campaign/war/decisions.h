#pragma once

#include "core/campaign/draft.h"

/// What the calendar has stopped for. Meetings are answered in meetings.h, and tests in trials.h.
namespace wt {

/// "The Van meets the River Host at Karsk"
Phrase headlineOf(const Campaign& campaign, const Decision& decision);
/// News that leaves nothing to choose: the GM has only to see it.
bool isNotice(DecisionKind kind);

/// Takes note of a notice, or lets a garrison hold out although its commander's Steel has failed.
void dismiss(Draft& draft, DecisionId decision);
void dismissNotices(Draft& draft);
/// The least drastic answer: tests are rolled, armies pass, a hostile destination is besieged or taken if it can be
/// without a fight, and a garrison yields on the terms proposed.
void decideByDefault(Draft& draft, DecisionId decision);
void decideAllByDefault(Draft& draft);

} // namespace wt
