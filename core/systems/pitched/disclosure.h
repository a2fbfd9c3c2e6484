#pragma once

#include "core/campaign/campaign.h"
#include "core/systems/pitched/fight.h"

namespace wt::pitched {

/// The battle with every secret taken out: unrevealed scripts, the GM's notes and reasons, hidden leaders, and the
/// units, abilities, wounds and pools of any side that is not the players'. What was seen at the table stays.
///
/// With a `scripter`, it is for whoever scripts that side, who knows it as their own and sees its script.
Fight disclose(const Campaign& campaign, const Fight& fight, std::optional<int> scripter = {});

} // namespace wt::pitched
