#include "core/council/pitched/staffs.h"

#include "core/rules/common/names.h"
#include "core/rules/pitched/suggestions.h"
#include "core/rules/pitched/volley_end.h"

namespace wt::pitched {

Staffs::Staffs(const Setup& setup, const State& state, int side)
    : m_leaderBytes(state.sides[side].leaders.size() * 2 * sizeof(LeaderState))
{
    const std::vector<Leader>& leaders = setup.sides[side].forces.leaders;
    const SideState& now = state.sides[side];
    const auto candidate = [&](int leader, const bw::Test& test) {
        return Candidate{leader, skillIn(setup, side, leader, test)};
    };
    for (const Action action : cards) {
        const NameList& abilities = setup.tables.abilities[indexOf(action)];
        std::vector<Candidate>& candidates = m_candidates[indexOf(action)];
        for (int i = 0; i < std::ssize(leaders); ++i) {
            for (const std::string& ability : abilities) {
                if (now.leaders[i].presence == Presence::Present && leaders[i].abilities.find(ability))
                    candidates.push_back(candidate(i, testOf(leaders[i], ability)));
            }
        }
        if (candidates.empty()) {
            const bw::Test test = bestTest(setup, state, side, abilities);
            candidates.push_back(candidate(findLeader(setup, state, side, test.leader), test));
        }
    }
    m_steel = candidate(now.commander, {.ability = "Steel"});
    m_first = staffOf(now.leaders);
}

Staffs::Staff* Staffs::afterWound(const Staff& staff, int leader, bw::Severity severity)
{
    std::vector<LeaderState> leaders = staff.leaders;
    ++leaders[leader].wounds[severity];
    return staffOf(std::move(leaders));
}

Staffs::Staff* Staffs::staffOf(std::vector<LeaderState> leaders)
{
    // Wounds that cost the same dice, now and after a night, are as good as the same.
    std::vector<int> key;
    key.reserve(leaders.size());
    for (LeaderState leader : leaders) {
        const int flags = (leader.wounds.shruggedOff ? 2 : 0) + (leader.wounds.teethGritted ? 1 : 0);
        const int superficial = passNight(leader);
        key.push_back((superficial * 64 + leader.wounds.diceLost(bw::mostExponent + 1)) * 4 + flags);
    }
    const auto [entry, isNew] = m_staffs.try_emplace(std::move(key));
    Staff& staff = entry->second;
    if (!isNew)
        return &staff;

    const auto effort = [&](const Candidate& who) {
        return effortOf(who.leader, who.skill, leaders[who.leader].wounds);
    };
    const auto net = [&](const Candidate& who) { return expectedNet(who.skill, leaders[who.leader].wounds); };
    for (std::size_t card = 0; card < cards.size(); ++card) {
        staff.efforts[card] = effort(*std::ranges::max_element(m_candidates[card], {}, net));
        if (m_first)
            staff.diceLost +=
                static_cast<float>(m_first->efforts[card].own.total() - staff.efforts[card].own.total()) / cards.size();
    }
    staff.steel = effort(m_steel);
    staff.leaders = leaders;
    m_first = m_first ? m_first : &staff;
    std::ranges::for_each(leaders, passNight);
    staff.afterNight = staffOf(std::move(leaders));
    return &staff;
}

} // namespace wt::pitched
