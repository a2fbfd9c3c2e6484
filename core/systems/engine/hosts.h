#pragma once

#include "core/campaign/campaign.h"
#include "core/systems/engine/fight.h"

/// Between a battle's sides and the campaign.
namespace wt::engine {

/// Reads the sides' armies again. Their lists only grow, so that a position names the same leader for good.
void updateHosts(const Campaign& campaign, const Battle& battle, bool begun, Hosts& sides);
/// Keeps the campaign's own account of a battle true.
void describeIn(Battle& battle, const Fight& fight);
/// Without the ids of the campaign that it was fought in.
Fight untied(const Fight& fight);

/// What a leader of `before` is called in `now`.
std::string renamed(const Host& before, const Host& now, const std::string& leader);
/// The campaign's own leader behind a name, if there is one.
const Leader* leaderBehind(const Campaign& campaign, const Host& host, const std::string& name);

/// A rating that has been entered, or else `usual`.
int ratingIn(const Ratings& ratings, const RatingSpec& spec, std::optional<int> usual = {});

} // namespace wt::engine
