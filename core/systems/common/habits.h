#pragma once

#include "core/campaign/campaign.h"

namespace wt {

/// How a side is played at the table.
struct Habits {
    bool onPaper = false;
    bool programRolls = false;
    bool computer = false; ///< The council scripts for it.

    bool operator==(const Habits&) const = default;
};

/// The battle and the side in which a side of that name last fought in this one's system, to take its habits from.
std::optional<std::pair<BattleId, int>> lastSeatOf(const Campaign& campaign, const Battle& battle, int side);

/// The seed of a battle's own dice.
qint64 seedOf(const Campaign& campaign, BattleId battle);

} // namespace wt
