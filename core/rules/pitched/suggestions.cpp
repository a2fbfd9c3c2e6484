#include "core/rules/pitched/suggestions.h"

#include "core/rules/common/names.h"
#include "core/rules/pitched/pools.h"

#include <map>

namespace wt::pitched {
namespace {

/// The sets of units worth fielding together: those that share a training, and each by itself.
std::vector<std::vector<int>> groupsOf(const Setup& setup, const std::vector<Unit>& units, Action action)
{
    std::vector<NameList> wanted;
    if (action == Action::Attack)
        wanted = {{"formation"}};
    else if (action == Action::Feint)
        wanted = {{"skirmish"}};
    else if (action == Action::Counterattack)
        wanted = {{"shield", "armour"}, {"shield"}, {"armour"}};
    for (const std::string& training : action == Action::Flank ? setup.tables.flankTrainings : NameList())
        wanted.push_back({training});

    std::vector<std::vector<int>> groups;
    groups.reserve(units.size() + wanted.size());
    for (int i = 0; i < std::ssize(units); ++i)
        groups.push_back({i});
    for (const NameList& trainings : wanted) {
        std::vector<int>& group = groups.emplace_back();
        for (int i = 0; i < std::ssize(units); ++i) {
            if (std::ranges::all_of(trainings,
                                    [&](const std::string& t) { return containsName(units[i].training, t); }))
                group.push_back(i);
        }
    }
    return groups;
}

enum class Portion { Third, Half, Fresh, Whole };

Troops portionOf(const std::vector<Unit>& units, const SideState& side, const std::vector<int>& group, Portion portion)
{
    Troops troops;
    for (const int i : group) {
        const int all = units[i].soldiers;
        const int fresh = side.units[i].fresh(all);
        const int soldiers = std::array{std::min(fresh, all / 3), std::min(fresh, all / 2), fresh,
                                        all}[static_cast<std::size_t>(portion)];
        if (soldiers > 0)
            troops.parts.push_back({units[i].name, soldiers < all ? std::optional(soldiers) : std::nullopt});
    }
    return troops;
}

/// In dice. A success lost to a penalty costs about two.
int worthOf(const Setup& setup, const State& state, int side, Action action, const Troops& troops)
{
    const Play play{.action = action, .leader = state.sides[side].commander, .troops = deploy(setup, side, troops)};
    const auto worth = [&](Roll roll) {
        const Request request = requestFor(setup, state, side, play, Action::Attack, roll);
        return request.terms.troops + request.terms.monsters - 2 * (request.penalty.exhaustion + request.penalty.sight);
    };
    return action == Action::Counterattack ? worth(Roll::Attack) + worth(Roll::Defence) : worth(Roll::Test);
}

} // namespace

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
    const std::vector<Unit>& units = setup.sides[side].forces.units;
    // In an exchange's last volley there is nothing to keep soldiers fresh for.
    std::array portions{Portion::Third, Portion::Half, Portion::Fresh, Portion::Whole};
    if (state.slot() == volleysPerExchange - 1)
        std::ranges::reverse(portions);
    const std::vector<std::vector<int>> groups = groupsOf(setup, units, action);
    Troops best;
    std::optional<int> bestWorth;
    for (const Portion portion : portions) {
        for (const std::vector<int>& group : groups) {
            Troops troops = portionOf(units, state.sides[side], group, portion);
            if (troops.parts.empty())
                continue;
            if (const int worth = worthOf(setup, state, side, action, troops); worth > bestWorth) {
                bestWorth = worth;
                best = std::move(troops);
            }
        }
    }
    return best;
}

Order suggestedOrder(const Setup& setup, const State& state, int side, Action action, const std::string& leader)
{
    return {.action = action,
            .test = bestTest(setup, state, side, setup.tables.abilities[indexOf(action)], leader),
            .troops = bestTroops(setup, state, side, action)};
}

int commonHesitation(const Forces& forces)
{
    constexpr int ordinary = 6;
    std::map<int, int> counts;
    for (const Leader& leader : forces.leaders) {
        if (const std::optional<int> hesitation = hesitationOf(leader.hesitation, leader.abilities))
            ++counts[*hesitation];
    }
    const auto most = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return most == counts.end() ? ordinary : std::max(1, most->first);
}

} // namespace wt::pitched
