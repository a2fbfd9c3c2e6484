#include "core/rules/common/test.h"

#include <algorithm>

namespace wt::bw {

Skill skillFor(const Test& test, const Abilities& abilities)
{
    const std::optional<Rating> rating = abilities.find(test.ability);
    Skill skill{.rating = rating.value_or(Rating{}),
                .known = rating.has_value(),
                .untrained = test.untrained && !isNeverUntrained(test.ability),
                .feelsWounds = !ignoresWounds(test.ability),
                .persona = std::min(test.persona, mostPersona),
                .deeds = std::min(test.deeds, mostDeeds),
                .bonusDice = test.bonusDice};
    skill.rating.open = skill.rating.open || isAlwaysOpenEnded(test.ability);
    for (const Aid& fork : test.forks)
        skill.forks += skill.untrained ? 0 : forkDice(fork.exponent);
    for (const Aid& helper : test.helpers)
        skill.help += helpDice(helper.exponent);
    return skill;
}

} // namespace wt::bw
