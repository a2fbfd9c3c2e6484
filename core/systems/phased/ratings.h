#pragma once

#include "core/systems/phased/phased_system.h"

/// The stat blocks that the campaign keeps for its armies and leaders.
namespace wt::phased {

std::vector<RatingSpec> ratingSpecs();
/// Before the battle has begun, a side follows the campaign in all that a scenario does not give.
void readSide(const Campaign& campaign, const Host& host, bool keepsBlock, Side& side);
/// Afterwards an army that comes or goes brings or takes its Health.
void followSide(const Campaign& campaign, const Host& before, const Host& now, Side& side);
void rememberSide(Draft& draft, const Host& host, const Side& before, const Side& now, bool keepsBlock);

/// The Momentum that a side's first army takes to its next Phased Assault.
Flags<Boon> carriedBy(const Campaign& campaign, const Host& host);
void carryOn(Draft& draft, const Host& host, Flags<Boon> momentum);

} // namespace wt::phased
