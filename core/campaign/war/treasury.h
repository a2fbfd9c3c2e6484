#pragma once

#include "core/campaign/draft.h"

/// Funds and counters.
namespace wt {

/// In dice. Below 0, the faction is in debt.
qint64 fundsOf(const Campaign& campaign, FactionId faction);
/// Adds a line to the ledger. Does nothing for no dice, or for no faction.
void pay(Draft& draft, FactionId faction, int dice, const Phrase& reason, BattleId battle = {});
/// The GM's own line.
void enterFunds(Draft& draft, FactionId faction, int dice, const QString& reason);
void remove(Draft& draft, PaymentId id);

/// With a name to be typed over.
CounterId addCounter(Draft& draft);
void revise(Draft& draft, const Counter& counter);
void remove(Draft& draft, CounterId id);

} // namespace wt
