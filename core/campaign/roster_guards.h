#pragma once

#include "core/campaign/campaign.h"

/// What an open battle cannot do without. Each throws an Error that names the battle.
namespace wt {

void requireSpare(const Campaign& campaign, ArmyId army);
void requireSpare(const Campaign& campaign, PlaceId place);
/// Until the first volley, all but an army's last unit and last leader may still go.
void requireSpare(const Campaign& campaign, const Army& army, const Unit& unit);
void requireSpare(const Campaign& campaign, const Leader& leader);

} // namespace wt
