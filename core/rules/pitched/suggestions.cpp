#include "core/rules/pitched/suggestions.h"

#include "core/rules/common/names.h"
#include "core/rules/pitched/ranks.h"

#include <map>

namespace wt::pitched {

bw::Test bestTest(const Setup& setup, const State& state, int side, const NameList& abilities,
                  const std::string& leader)
{
    const std::vector<Leader>& leaders = setup.sides[side].forces.leaders;
    const SideState& now = state.sides[side];
    if (leaders.empty())
        return {};
    int named = indexOfName(leaders, leader);
    if (named >= 0 && now.leaders[named].presence != Presence::Present)
        named = -1;
    std::vector<Actor> actors;
    for (int i = 0; i < std::ssize(leaders); ++i) {
        if (now.leaders[i].presence == Presence::Present && (named < 0 || i == named))
            actors.push_back({&leaders[i], now.leaders[i].wounds});
    }
    return likeliestTest(actors, abilities)
        .value_or(
            testOf(leaders[named >= 0 ? named : now.commander], abilities.empty() ? std::string() : abilities.front()));
}

Troops bestTroops(const Setup& setup, const State& state, int side, Action action)
{
    if (action == Action::Retreat || !needsTroops(action) || state.sides[side].leaders.empty())
        return {.all = needsTroops(action)};
    const Ranks ranks(setup, side);
    const SideState& now = state.sides[side];
    const int disposition = std::min(now.disposition, ranks.armySize());
    return ranks.name(ranks.bestByDisposition(now.units, state.volley, action)[disposition]);
}

Order suggestedOrder(const Setup& setup, const State& state, int side, Action action, const std::string& leader)
{
    return {.action = action,
            .test = bestTest(setup, state, side, setup.tables.abilities[indexOf(action)], leader),
            .troops = bestTroops(setup, state, side, action)};
}

int commonHesitation(const Forces& forces)
{
    std::map<int, int> counts;
    for (const Leader& leader : forces.leaders) {
        if (const std::optional<int> hesitation = hesitationOf(leader.hesitation, leader.abilities))
            ++counts[*hesitation];
    }
    const auto most = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return most == counts.end() ? ordinaryHesitation : std::max(1, most->first);
}

} // namespace wt::pitched
