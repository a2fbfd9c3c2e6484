#include "core/rules/common/abilities.h"

#include "core/rules/common/names.h"

#include <algorithm>
#include <array>

namespace wt::bw {

Abilities::Abilities(std::initializer_list<Ability> abilities)
{
    for (const Ability& ability : abilities)
        set(ability.name, ability.rating);
}

std::optional<Rating> Abilities::find(std::string_view name) const
{
    if (const int index = indexOfName(m_all, name); index >= 0)
        return m_all[index].rating;
    const std::vector<std::string> parts = partsOf(name);
    if (parts.size() != 2)
        return std::nullopt;
    const std::optional<Rating> first = find(parts[0]);
    const std::optional<Rating> second = find(parts[1]);
    if (!first || !second)
        return std::nullopt;
    return Rating{std::min(first->shade, second->shade), (first->exponent + second->exponent) / 2};
}

void Abilities::set(std::string_view name, Rating rating)
{
    remove(name);
    m_all.insert(std::ranges::upper_bound(m_all, name, {}, [](const Ability& a) { return std::string_view(a.name); }),
                 {std::string(name), rating});
}

void Abilities::remove(std::string_view name)
{
    std::erase_if(m_all, [&](const Ability& ability) { return sameName(ability.name, name); });
}

std::vector<std::string> partsOf(std::string_view ability)
{
    const std::size_t slash = ability.find('/');
    if (slash == std::string_view::npos || !isStat(ability.substr(0, slash)) || !isStat(ability.substr(slash + 1)))
        return {std::string(ability)};
    return {std::string(ability.substr(0, slash)), std::string(ability.substr(slash + 1))};
}

bool isStat(std::string_view ability)
{
    return containsName(stats, ability);
}

bool isAlwaysOpenEnded(std::string_view ability)
{
    return containsName(std::array{"Steel", "Faith", "Astrology", "Sorcery", "Voice of Thunder", "War Engineer",
                                   "Hallmaster", "Excavation", "Drunking", "Rune Casting", "Bastions of Hatred"},
                        ability);
}

bool ignoresWounds(std::string_view ability)
{
    return containsName(std::array{"Health", "Circles", "Resources"}, ability);
}

bool isNeverUntrained(std::string_view ability)
{
    return containsName(std::array{"Steel", "Circles"}, ability);
}

std::string_view rootOf(std::string_view skill)
{
    if (containsName(std::array{"Command", "Conspicuous", "Oratory"}, skill))
        return "Will";
    if (containsName(
            std::array{"Logistics", "Engineering", "Fortifications", "Artillerist", "Siege Engineer", "Sorcery"},
            skill))
        return "Perception";
    if (containsName(std::array{"Strategy", "Tactics", "Survival"}, skill))
        return "Will/Perception";
    if (containsName(std::array{"Trapper", "Munitions", "Rude Carpentry"}, skill))
        return "Perception/Agility";
    if (containsName(std::array{"Links", "Voice of Thunder"}, skill))
        return "Will/Forte";
    return {};
}

std::optional<int> hesitationOf(std::optional<int> entered, const Abilities& abilities)
{
    if (entered)
        return entered;
    const std::optional<Rating> will = abilities.find("Will");
    return will ? std::optional(std::max(0, 10 - will->exponent)) : std::nullopt;
}

bool isIncapacitated(const Abilities& abilities, const Wounds& wounds)
{
    return wounds[Severity::Mortal] > 0 || std::ranges::any_of(abilities.all(), [&](const Ability& ability) {
               const int exponent = ability.rating.exponent;
               return isStat(ability.name) && exponent > 0 && wounds.diceLost(exponent) == exponent;
           });
}

} // namespace wt::bw
