#pragma once

#include "core/campaign/aftermath/aftermath.h"

namespace wt {

/// What a closed battle keeps: the terms, and what they were applied to.
struct AppliedAftermath {
    Aftermath terms;
    Day day = 0;
    std::vector<Army> armies;    ///< In the order of the terms.
    std::vector<Leader> leaders; ///< Likewise, and with only what the terms can change.
    int fort = 0;
    FactionId holder;
    std::optional<Siege> siege;
    std::vector<EntryId> entries; ///< What the chronicle was told, which is untrue once it is taken back.
    KeptAftermathId id;
};

/// Nothing for a battle that is open, or was closed without one. Throws Error if it is damaged.
std::optional<AppliedAftermath> appliedAftermathOf(const Campaign& campaign, const Battle& battle);
void keepAftermath(Campaign& campaign, BattleId battle, AppliedAftermath applied);
void forgetAftermath(Campaign& campaign, BattleId battle);

/// How many of those who are gone came from the unit's earlier wounded.
int takenFromWounded(const Unit& before, const Casualties& casualties);

} // namespace wt
