#pragma once

#include "core/campaign/aftermath/aftermath.h"
#include "core/campaign/draft.h"

/// A battle's life in the campaign, whatever its system.
namespace wt {

struct BattlePlan {
    QString name;   ///< Left empty, one is made from the place or the sides.
    QString system; ///< Left empty, the campaign's usual one.
    std::array<std::vector<ArmyId>, 2> armies;
    PlaceId place;
    std::optional<int> wallsHeldBy;
    int volleyDays = 0; ///< For an assault fought out over weeks.
};

/// Throws Error if an army is empty, or is fighting already.
BattleId startBattle(Draft& draft, const BattlePlan& plan);

struct QuickSide {
    QString name;
    int soldiers = 0;
};

/// Raises a faction and an army for each side, and starts their battle.
BattleId startQuickBattle(Draft& draft, const QString& system, const std::array<QuickSide, 2>& sides);

void setPlayersKnow(Draft& draft, BattleId battle, bool known);
void setCompromise(Draft& draft, BattleId battle, const QString& terms);
void joinBattle(Draft& draft, BattleId battle, ArmyId army, int side);
/// It keeps its share of the losses so far. Throws Error for the last army of a side, which can only concede.
void leaveBattle(Draft& draft, BattleId battle, ArmyId army);
void changeSides(Draft& draft, BattleId battle, ArmyId army);

/// What the aftermath of a decided battle is proposed from.
Result resultOf(const Draft& draft, BattleId battle);
/// The same for a battle that is not fought out: the GM simply says how it went.
Result declaredResult(const Campaign& campaign, const BattlePlan& plan, std::optional<int> winner,
                      const Verdict& verdict);
/// Applies the aftermath just as it is proposed.
void closeBattle(Draft& draft, BattleId battle);
/// Takes its aftermath back, and returns what could not simply be put back.
QStringList reopenBattle(Draft& draft, BattleId battle);
/// Its wounds and wall damage stay.
void removeBattle(Draft& draft, BattleId battle);

/// Ends every edit: tidies the war, lets each open battle follow what the draft has changed since `before`, and lets
/// the days that battles have taken pass.
void updateOpenBattles(Draft& draft, const Campaign& before);

/// The battle, its place and its armies, as the subjects of an entry.
std::vector<qint64> subjectsOf(const Battle& battle);

} // namespace wt
