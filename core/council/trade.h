#pragma once

#include "core/council/commander.h"

namespace wt::council {

/// The strength that the enemy, and the side itself, can expect to lose in a volley. A gain makes it negative.
struct Trade {
    double dealt = 0;
    double taken = 0;

    bool operator==(const Trade&) const = default;
};

/// By the side's own card, then by the enemy's.
using TradeTable = std::array<std::array<Trade, cardCount>, cardCount>;

} // namespace wt::council
