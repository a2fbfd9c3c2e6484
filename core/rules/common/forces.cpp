#include "core/rules/common/forces.h"

namespace wt::force {

double expectedNet(const bw::Skill& skill, const bw::Wounds& wounds)
{
    const double perDie = (3 + static_cast<int>(skill.rating.shade)) / (skill.rating.open ? 5.0 : 6.0);
    return ownDice(skill, wounds).total() * perDie / (skill.untrained ? 2 : 1) -
           (skill.feelsWounds ? wounds.obPenalty() : 0);
}

bw::Test testOf(const Leader& leader, const std::string& skill)
{
    const std::optional<bw::Rating> rating = leader.abilities.find(skill);
    const std::string_view root = bw::rootOf(skill);
    if (rating && rating->exponent == 0 && !root.empty())
        return {.leader = leader.name, .ability = std::string(root), .untrained = true, .skill = skill};
    return {.leader = leader.name, .ability = skill};
}

std::optional<bw::Test> likeliestTest(std::span<const Actor> actors, const NameList& abilities)
{
    std::optional<bw::Test> best;
    std::optional<double> bestNet;
    for (const auto& [leader, wounds] : actors) {
        for (const std::string& ability : abilities) {
            if (!leader->abilities.find(ability))
                continue;
            bw::Test test = testOf(*leader, ability);
            if (const double net = expectedNet(skillFor(test, leader->abilities), wounds); net > bestNet) {
                bestNet = net;
                best = std::move(test);
            }
        }
    }
    return best;
}

} // namespace wt::force
