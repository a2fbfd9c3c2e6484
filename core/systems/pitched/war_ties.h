#pragma once

#include "core/campaign/aftermath/aftermath.h"
#include "core/systems/pitched/fight.h"

/// What a Pitched Battle takes from the wider war, and what it tells the aftermath.
namespace wt::pitched {

/// The occasion, the clock of a long assault, and the besiegers' lines.
void takeGround(const Campaign& campaign, const Battle& battle, Setup& setup);
/// Keeps a side's adjustment at what forced marches, hunger and wounded cost it, unless the GM has given a reason of
/// their own. A number that the GM types over it holds until those hardships change.
void takeHardships(const Campaign& campaign, Side& side);

/// The army's units and leaders keep their positions, with no soldiers and away.
void letGo(Draft& draft, BattleId battle, ArmyId army);

Verdict verdictOf(const Fight& fight);

} // namespace wt::pitched
