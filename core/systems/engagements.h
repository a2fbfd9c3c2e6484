#pragma once

#include "core/campaign/war/meetings.h"
#include "core/systems/battles.h"

/// The battles that the map leads to, with both sides and the ground filled in.
namespace wt {

/// Against the enemies in the field, or if there are none against those behind the walls. A garrison sallies to join
/// its relief.
BattlePlan planFor(const Campaign& campaign, const Encounter& encounter);
/// Stormed today, or fought out over weeks. Throws Error if nobody mans the walls.
BattlePlan assaultPlan(const Campaign& campaign, SiegeId siege, bool overWeeks);
/// The garrison fights without its walls.
BattlePlan sallyPlan(const Campaign& campaign, SiegeId siege);

/// The leading besieger leaves that many soldiers to hold the garrison in, and the rest turn to meet the relief.
BattlePlan splitToMeetRelief(Draft& draft, const Encounter& relief, int soldiersLeft);

} // namespace wt
