#pragma once

#include "core/dice/chances.h"

#include <optional>

namespace wt::council {

/// What is shown beside a roll, in any system.
struct RollOdds {
    Chances scores;
    std::optional<double> pass; ///< Nothing for a roll that neither passes nor fails.
    std::optional<int> needed;  ///< The least score that passes, where no other roll has a say.

    static RollOdds against(const Chances& scores, int needed) { return {scores, scores.atLeast(needed), needed}; }
    bool operator==(const RollOdds&) const = default;
};

} // namespace wt::council
