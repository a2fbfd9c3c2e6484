#pragma once

#include "core/systems/battalion/customs.h"

/// From the campaign's units and leaders to battalions and their officers, and back.
namespace wt::battalion {

std::vector<RatingSpec> ratingSpecs();

/// Five battalions for each side that has none, as far as its soldiers go, or one for each of its units.
void formMissingSides(const Campaign& campaign, const Hosts& sides, Terms& terms);
/// Follows names and head counts, and forms battalions of units that have come.
void followSides(const Campaign& campaign, const Hosts& before, const Hosts& now, bool begun, Terms& terms);
void rememberRatings(Draft& draft, const Hosts& sides, const Terms& before, const Terms& now);

/// With the ratings that the campaign has for them.
Officer officerFor(const Campaign& campaign, const Host& host, const std::string& name, const Officer& usual = {});
/// Takes half the soldiers of the side's largest.
void addBattalion(int side, Terms& terms);
/// Its soldiers go to another of its side.
void removeBattalion(int battalion, Terms& terms);

} // namespace wt::battalion
