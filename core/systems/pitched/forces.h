#pragma once

#include "core/campaign/campaign.h"
#include "core/systems/common/roll_call.h"
#include "core/systems/pitched/fight.h"

/// From the campaign's armies to a battle's own copy of them.
namespace wt::pitched {

/// Keeps the table's cards and orders pointing at the same leaders and units under their other names.
void renameOnTable(Table& table, const Setup& before, const Setup& after);

/// Brings the fight up to date with the campaign's armies, leaders and walls, with a step in the log where one is due.
void followCampaign(const Campaign& campaign, const Battle& battle, Fight& fight);

} // namespace wt::pitched
