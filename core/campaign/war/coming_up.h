#pragma once

#include "core/campaign/campaign.h"

namespace wt {

struct Upcoming {
    Day day = 0;
    Phrase phrase;
    qint64 subject = 0; ///< The army, place, leader or appointment that it is about.
    bool stops = false; ///< The calendar will stop for it.
};

/// What is due if no order changes, the soonest first. It rolls no dice, so it gives none away.
/// Beyond the first `most`, it has only the GM's own entries.
std::vector<Upcoming> comingUp(const Campaign& campaign, std::size_t most);

} // namespace wt
