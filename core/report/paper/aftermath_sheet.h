#pragma once

#include "core/campaign/campaign.h"
#include "core/systems/play_aids.h"

namespace wt {

/// What a battle left behind, in words. Until it is closed, and for the players, there is only its compromise.
struct AftermathSheet {
    Grid casualties; ///< Only its header if there were none.
    std::vector<Fact> facts;
};

AftermathSheet aftermathSheetOf(const Campaign& campaign, const Battle& battle);

} // namespace wt
