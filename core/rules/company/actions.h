#pragma once

#include "core/rules/engine/host.h"

/// Company Battle's tables.
namespace wt::company {

using namespace engine;

inline constexpr int volleysPerExchange = 3;
inline constexpr int mostFortification = 3;
inline constexpr int mostPositionValue = 3;

enum class Action { Advance, Charge, Flank, Hold, Rally, Scout, Skirmish, Withdraw, Hesitate };
inline constexpr int cardCount = 8;

constexpr auto idsOf(Action)
{
    return std::array{"advance", "charge", "flank", "hold", "rally", "scout", "skirmish", "withdraw", "hesitate"};
}

constexpr bool isVersus(Action own, Action enemy)
{
    constexpr std::array<std::string_view, cardCount> matrix{"VIVIIVVV", "IIIVIIVV", "VIVVIVVV", "IVVIIVVI",
                                                             "IIIIVIVI", "VIVVIVVV", "VVVVVVII", "VVVIIVII"};
    return own != Action::Hesitate && enemy != Action::Hesitate &&
           matrix[static_cast<int>(own)][static_cast<int>(enemy)] == 'V';
}

/// These leave a position, and settle a tie by a test between two characters.
constexpr bool moves(Action action)
{
    return action == Action::Advance || action == Action::Flank || action == Action::Withdraw;
}

constexpr int fatigueOf(Action action)
{
    return action == Action::Charge ? 2 : action == Action::Skirmish ? 1 : 0;
}

/// Against an enemy who hesitates, it is the action's lowest.
constexpr int independentOb(Action own, Action enemy, int positionValue, int enemyFortification)
{
    switch (own) {
    case Action::Advance:
        return std::max(1, positionValue);
    case Action::Charge:
        return 2 + enemyFortification;
    case Action::Flank:
        return enemy == Action::Rally ? 3 : 2;
    case Action::Rally:
        return enemy == Action::Advance ? 2 : enemy == Action::Charge ? 3 : enemy == Action::Flank ? 4 : 1;
    case Action::Withdraw:
        return enemy == Action::Hold ? 2 : enemy == Action::Rally || enemy == Action::Skirmish ? 3 : 1;
    case Action::Scout:
    case Action::Skirmish:
        return 2;
    default:
        return 1;
    }
}

constexpr int shotOb(int enemyFortification)
{
    return 2 + enemyFortification;
}

/// What successes can be spent on.
enum class Option {
    Loss,
    Strike,
    StrikeDie,
    Steel,
    Shot,
    Fight,
    Fortify,
    DigIn,
    Hinder,
    ChargeDie,
    AdvanceDie,
    AimDie,
    ActionDie,
    Special
};

constexpr auto idsOf(Option)
{
    return std::array{"loss",   "strike", "strike-die", "steel",       "shot",    "fight",      "fortify",
                      "dig-in", "hinder", "charge-die", "advance-die", "aim-die", "action-die", "special"};
}

constexpr int priceOf(Option option)
{
    return option == Option::Shot || option == Option::Fight   ? 3
           : option == Option::Loss || option == Option::DigIn ? 2
                                                               : 1;
}

std::span<const Option> menuOf(Action action);
const force::NameList& companySkillsOf(Action action);
/// Its company skills, for an action that lists none.
const force::NameList& individualSkillsOf(Action action);
const force::NameList& missileSkills();

/// To a company's starting disposition.
enum class Bonus {
    Position,
    Outnumber,
    OutnumberVastly,
    Infiltration,
    Equipment,
    Tools,
    Mobility,
    Training,
    VastTraining
};

constexpr auto idsOf(Bonus)
{
    return std::array{"superior-position",     "outnumber",          "outnumber-vastly",
                      "superior-infiltration", "superior-equipment", "right-tools",
                      "greater-mobility",      "superior-training",  "vastly-superior-training"};
}

inline constexpr int contactBonus = 2;

/// Nothing for one that a greater of its kind replaces.
constexpr int worthOf(Bonus bonus, Flags<Bonus> all)
{
    if (!all.has(bonus) || (bonus == Bonus::Outnumber && all.has(Bonus::OutnumberVastly)) ||
        (bonus == Bonus::Training && all.has(Bonus::VastTraining)))
        return 0;
    return bonus == Bonus::OutnumberVastly || bonus == Bonus::VastTraining ? 2 : 1;
}

} // namespace wt::company
