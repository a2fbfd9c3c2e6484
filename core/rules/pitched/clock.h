#pragma once

#include "core/rules/common/troops.h"
#include "core/rules/pitched/actions.h"

#include <optional>

namespace wt::pitched {

enum class Phase { Morning, Afternoon, Evening, Night };
enum class Scale { Day, Hours, Days };

/// Volleys are counted from 0 through the whole battle.
struct Clock {
    Scale scale = Scale::Day;
    Phase firstPhase = Phase::Morning;
    int volleyDays = 7;

    constexpr std::optional<Phase> phaseOf(int volley) const
    {
        if (scale == Scale::Days)
            return std::nullopt;
        const int ofDay = (scale == Scale::Day ? volley : volley / volleysPerExchange) % 3;
        return static_cast<Phase>((static_cast<int>(firstPhase) + ofDay) % 4);
    }

    constexpr int volleysPerNight() const { return scale == Scale::Days ? 1 : scale == Scale::Day ? 3 : 9; }
    constexpr bool nightFallsAfter(int volley) const { return (volley + 1) % volleysPerNight() == 0; }
    constexpr int daysTakenBy(int volleys) const
    {
        return scale == Scale::Days ? volleys * volleyDays : volleys / volleysPerNight();
    }

    bool operator==(const Clock&) const = default;
};

constexpr int sightPenalty(Sight sight, Action action, std::optional<Phase> phase)
{
    if (sight == Sight::Day && kindOf(action) == ActionKind::Aggressive)
        return phase == Phase::Evening ? 2 : phase == Phase::Night ? 4 : 0;
    if (sight == Sight::Night)
        return phase == Phase::Morning ? 1 : phase == Phase::Afternoon ? 2 : 0;
    return 0;
}

} // namespace wt::pitched
