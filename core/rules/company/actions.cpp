#include "core/rules/company/actions.h"

namespace wt::company {

std::span<const Option> menuOf(Action action)
{
    using enum Option;
    static const std::array<std::vector<Option>, cardCount + 1> menus{{
        {Loss},
        {Strike, StrikeDie, Steel, Fight},
        {Loss, ChargeDie, Special, Fight},
        {Fortify, Special},
        {DigIn, ActionDie, AimDie, Special},
        {},
        {Loss, Hinder, AdvanceDie, Shot, Special},
    }};
    return menus[static_cast<std::size_t>(action)];
}

const force::NameList& companySkillsOf(Action action)
{
    static const std::array<force::NameList, cardCount> skills{{
        {"Command", "Sing", "Conspicuous", "Intimidation"},
        {"Tactics", "Command", "Sing", "Conspicuous", "Intimidation"},
        {"Strategy", "Tactics", "Riding"},
        {"Command", "Conspicuous", "Intimidation", "Links"},
        {"Oratory", "Command", "Conspicuous", "Tactics"},
        {"Observation", "Stealthy", "Riding", "Inconspicuous", "Streetwise", "Hunting", "Tracking"},
        {"Command", "Conspicuous", "Tactics", "Links"},
        {"Tactics", "Strategy", "Command"},
    }};
    return skills.at(static_cast<std::size_t>(action));
}

const force::NameList& individualSkillsOf(Action action)
{
    static const std::array<force::NameList, cardCount> skills{{
        {"Soldiering", "Riding", "Stealthy", "Links", "Drum", "Horn", "Trumpet", "Flute"},
        {"Sword", "Spear", "Axe", "Mace", "Polearm", "Hammer", "Lance", "Staff", "Cudgel", "Knives", "Brawling"},
        {"Orienteering", "Stealthy"},
        {},
        {},
        {},
        {"Bow", "Crossbow", "Firearms", "Throwing", "Javelin", "Lance", "Riding"},
        {"Soldiering", "Stealthy", "Inconspicuous", "Riding", "Drum", "Horn", "Trumpet", "Flute"},
    }};
    const force::NameList& listed = skills.at(static_cast<std::size_t>(action));
    return listed.empty() ? companySkillsOf(action) : listed;
}

const force::NameList& missileSkills()
{
    static const force::NameList skills{"Bow", "Crossbow", "Firearms", "Throwing", "Javelin"};
    return skills;
}

} // namespace wt::company
