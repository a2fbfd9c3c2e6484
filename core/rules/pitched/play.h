#pragma once

#include "core/rules/pitched/ranks.h"
#include "core/rules/pitched/request.h"

namespace wt::pitched {

inline constexpr int leastCoerceOb = 4;
inline constexpr int ritualOb = 3;

/// What a leader brings to a test, after wounds.
struct Effort {
    int leader = -1;
    bw::OwnDice own;
    int woundOb = 0;
    bool untrained = false;
    Lack lack = Lack::Ability;
};

/// What a volley may need to know of a side, whatever it plays.
struct Host {
    Effort steel; ///< Its commander's.
    int hesitation = 0;
    int armySize = 0;
    bool fortIsObjective = false;
};

/// An order reduced to numbers, as things stand at the start of its volley.
struct Play {
    Action action = Action::Hesitate;
    Host host;
    Effort effort;
    Turnout troops;
    Strain strain;
    int defenceDice = 1;
    int fortDice = mostPoints;
    int ob = 0;
    bool isSpell = false;
    int rulingDice = 0;
    int rulingOb = 0;
};

/// Of a Coerce or a Ritual for which the GM names none.
constexpr int usualOb(Action action)
{
    return action == Action::Coerce ? leastCoerceOb : ritualOb;
}

/// With the stand-in for a rating that nobody has given, where the setup allows one.
bw::Skill skillIn(const Setup& setup, int side, int leader, const bw::Test& test);
Effort effortOf(int leader, const bw::Skill& skill, const bw::Wounds& wounds);
Host hostOf(const Setup& setup, const SideState& now, int side);

// These throw RuleError.
Turnout deploy(const Setup& setup, int side, const Troops& troops);
/// Those whom the order tires.
Contingents fieldedBy(const Ranks& ranks, const SideState& now, const Order& order);
Play playFor(const Setup& setup, const State& state, int side, const Order& order);
/// The position of a leader who is there to act. No name is the commander's.
int findLeader(const Setup& setup, const State& state, int side, const std::string& name);

} // namespace wt::pitched
