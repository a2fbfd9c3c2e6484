#pragma once

#include "core/campaign/draft.h"

/// A battle's life in the campaign, whatever its system.
namespace wt {

struct BattlePlan {
    QString name; ///< Left empty, one is made from the place or the sides.
    QString system;
    std::array<std::vector<ArmyId>, 2> armies;
    PlaceId place;
    std::optional<int> wallsHeldBy;
};

/// Throws Error if an army is empty, or is fighting already.
BattleId startBattle(Draft& draft, const BattlePlan& plan);

struct QuickSide {
    QString name;
    int soldiers = 0;
};

/// Raises a faction and an army for each side, and starts their battle.
BattleId startQuickBattle(Draft& draft, const QString& system, const std::array<QuickSide, 2>& sides);

void joinBattle(Draft& draft, BattleId battle, ArmyId army, int side);
/// Moves a decided battle to the past.
void closeBattle(Draft& draft, BattleId battle);
void reopenBattle(Draft& draft, BattleId battle);
/// Its wounds and wall damage stay.
void removeBattle(Draft& draft, BattleId battle);

/// Lets each open battle follow what the draft has changed since `before`.
void updateOpenBattles(Draft& draft, const Campaign& before);

/// The battle, its place and its armies, as the subjects of an entry.
std::vector<qint64> subjectsOf(const Battle& battle);

} // namespace wt
