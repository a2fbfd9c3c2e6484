#pragma once

#include "core/campaign/draft.h"
#include "core/report/writing.h"

namespace wt {

/// All that is known of a war's past, to the GM or to the players. Exports, careers and recaps read nothing else.
struct Annals {
    Campaign campaign;
    std::vector<Entry> entries; ///< The earliest first.
    Draft::RecordSource record;
};

/// The same annals with every secret taken out.
Annals forPlayers(const Annals& annals);

/// An entry as a sentence, with its full stop. The GM's own words stay as they are.
QString sentenceOf(const Entry& entry);
/// "Won by Aldmark", or how far an open battle has come.
QString outcomeOf(const Battle& battle);

/// The entries under their dates. One about a battle that has a number in `anchors` leads there.
Writing daysOf(const Annals& annals, const QHash<BattleId, int>& anchors = {});
/// Its particulars, its graph and its log.
Writing reportOf(const Annals& annals, BattleId battle);
/// The days, each battle's report, and the notes on everything.
Writing chronicleOf(const Annals& annals);

} // namespace wt
