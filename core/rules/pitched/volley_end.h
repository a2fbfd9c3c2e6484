#pragma once

#include "core/rules/pitched/events.h"
#include "core/rules/pitched/play.h"

#include <algorithm>
#include <utility>

/// What follows every volley, whatever was played.
namespace wt::pitched {

constexpr std::optional<bw::Severity> woundFor(int dispositionLost, const HouseRules& rules)
{
    if (dispositionLost < 2)
        return std::nullopt;
    const bw::Severity worst = rules.mortalWounds ? bw::Severity::Mortal : bw::Severity::Traumatic;
    return static_cast<bw::Severity>(std::min(dispositionLost / 2 - 1, static_cast<int>(worst)));
}

inline void tire(SideState& side, const Deployment& troops)
{
    for (const Deployment::Part& part : troops.parts) {
        Fatigue& fatigue = side.units[part.unit];
        const int fresh = std::min(part.soldiers, fatigue.fresh(part.ofSoldiers));
        const int again = std::min(part.soldiers - fresh, fatigue.once);
        fatigue = {fatigue.once + fresh - again, fatigue.twice + again};
    }
}

template <class Log>
void nightfall(State& state, Log& log)
{
    log.add({Happening::Nightfall});
    for (const int s : bothSides) {
        int index = 0;
        for (LeaderState& leader : state.sides[s].leaders) {
            const int healed = std::exchange(leader.wounds[bw::Severity::Superficial], 0);
            if (healed > 0 && leader.presence == Presence::Present)
                log.add({Happening::SuperficialHealed, s, healed, 0, index});
            leader.wounds.shruggedOff = leader.wounds.teethGritted = false;
            leader.healthTests = leader.wounds[bw::Severity::Light];
            ++index;
        }
    }
}

template <class Log>
void endVolley(const Setup& setup, State& state, Log& log)
{
    const bool nightFalls = setup.clock.nightFallsAfter(state.volley++) && !state.outcome;
    for (const int s : bothSides) {
        SideState& side = state.sides[s];
        side.hesitates = side.hesitates && !state.outcome;
        if (side.hesitates)
            log.add({Happening::WillHesitate, s});
        if (state.slot() == 0)
            std::ranges::fill(side.units, Fatigue{});
        for (LeaderState& leader : side.leaders)
            leader.healthTests = 0;
    }
    if (nightFalls)
        nightfall(state, log);
    if (state.outcome)
        log.add({Happening::Ended});
}

} // namespace wt::pitched
