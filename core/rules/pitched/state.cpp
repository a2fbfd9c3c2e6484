#include "core/rules/pitched/state.h"

#include "core/rules/common/names.h"

namespace wt::pitched {

State openingState(const Setup& setup)
{
    State state;
    for (const int s : bothSides) {
        const Side& side = setup.sides[s];
        admit(state.sides[s], side.forces);
        state.sides[s].commander = std::max(0, indexOfName(side.forces.leaders, side.forces.commander));
        state.sides[s].startWalls = state.sides[s].walls = side.fort;
    }
    return state;
}

void admit(SideState& side, const Forces& forces)
{
    side.units.resize(forces.units.size());
    for (std::size_t i = side.leaders.size(); i < forces.leaders.size(); ++i) {
        LeaderState& leader = side.leaders.emplace_back();
        for (const bw::Severity wound : forces.leaders[i].wounds)
            ++leader.wounds[wound];
    }
}

bool isSound(const Setup& setup, const State& state)
{
    return std::ranges::all_of(bothSides, [&](int s) {
        const SideState& side = state.sides[s];
        const Forces& forces = setup.sides[s].forces;
        const bool fits = side.units.size() == forces.units.size() && side.leaders.size() == forces.leaders.size() &&
                          side.commander >= 0 &&
                          side.commander < std::max<std::ptrdiff_t>(1, std::ssize(forces.leaders));
        const bool stands = !state.mustered || (side.start >= 1 && (side.disposition > 0 || state.outcome));
        return fits && stands && side.disposition >= 0 && side.disposition <= side.start && side.walls >= 0 &&
               side.walls <= side.startWalls && side.carriedDice >= 0 && side.carriedOb >= 0;
    });
}

} // namespace wt::pitched
