#include "core/rules/pitched/setup.h"

namespace wt::pitched {

const NamesByAction& standardAbilities()
{
    static const NamesByAction abilities{{
        {"Command", "Voice of Thunder", "Links"},
        {"Conspicuous", "Artillerist", "Munitions", "Sorcery", "Siege Engineer", "War Engineer"},
        {"Steel"},
        {"Fortifications", "Engineering", "Logistics", "Survival", "Bastions of Hatred", "Hallmaster"},
        {"Strategy"},
        {"Tactics", "Trapper"},
        {"Circles"},
        {"Rituals", "Astrology", "Rune Casting", "Apothecary", "Surgery", "Logistics", "Drunking", "Sing", "Sorcery"},
    }};
    return abilities;
}

const NamesByAction& standardAids()
{
    static const NamesByAction aids{{
        {"Weapon skill", "Strategy", "Soldiering", "Tactics"},
        {"Weapon skill", "Command", "Driving", "Riding", "Strategy", "Tactics", "Excavation", "Tree Pulling"},
        {},
        {"Cartography", "Foraging", "Field Dressing", "Mending", "Munitions", "Oratory", "Rude Carpentry"},
        {"Weapon skill", "Tactics", "Logistics", "Meditation", "Observation"},
        {"Weapon skill", "Camouflage", "Climbing", "Stealthy", "Strategy Games"},
        {"Reputation", "Affiliation", "Named target", "Target's infamy", "Allies' settings"},
        {},
    }};
    return aids;
}

} // namespace wt::pitched
