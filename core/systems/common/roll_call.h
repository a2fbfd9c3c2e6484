#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/common/forces.h"

namespace wt {

/// `known`, brought up to date with its armies. Nobody changes position: a unit that is gone has no soldiers.
force::Forces forcesFrom(const Campaign& campaign, force::Forces known);
/// Forgets which of the campaign's things they stand for.
void untie(force::Forces& forces);

/// Whether all its armies are the players' own.
bool isPlayersSide(const Campaign& campaign, const force::Forces& forces);
/// Whether the players may not know who this leader is. Deleting a hidden leader does not unmask them.
bool isHiddenLeader(const Campaign& campaign, force::Source leader);

} // namespace wt
