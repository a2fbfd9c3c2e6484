#pragma once

#include "core/campaign/draft.h"
#include "core/systems/pitched/fight.h"

/// From a battle to the campaign.
namespace wt::pitched {

/// Lands the wounds, deaths and wall damage of the fight's last step, and notes in that step what it did.
void landLastStep(Draft& draft, BattleId battle, Fight& fight);

/// Puts the fight's record in the draft, and brings the campaign's summary of it up to date.
void save(Draft& draft, BattleId battle, const Fight& fight);

} // namespace wt::pitched
