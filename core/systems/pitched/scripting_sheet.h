#pragma once

#include "core/campaign/campaign.h"
#include "core/systems/pitched/fight.h"
#include "core/systems/play_aids.h"

namespace wt::pitched {

inline constexpr int exchangesPerSheet = 3;

/// Whatever is empty is left for the pencil.
struct SheetVolley {
    QString time;
    QString light; ///< What that time of day costs.
    std::optional<Action> action;
    QString leader, units;
    QString attackDice, defenceDice;
    QString carriedDice, carriedOb;
    QString successes;
};

struct SheetLeader {
    QString name;
    std::vector<Talent> talents;
};

/// One side's scripting sheet. Of the enemy it holds the name and nothing else.
struct ScriptingSheet {
    QString side, enemy, battle;
    QString commander, intent, size, fort;
    int start = 0; ///< 0 before the muster.
    int disposition = 0;
    std::vector<SheetVolley> volleys; ///< From the first, and enough to fill whole sheets.
    std::vector<SheetLeader> leaders;
};

ScriptingSheet blankSheet();
/// For a battle that has yet to begin.
ScriptingSheet sheetOf(const Campaign& campaign, ArmyId army);
ScriptingSheet sheetOf(const Fight& fight, int side);

} // namespace wt::pitched
