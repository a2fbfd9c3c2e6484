#pragma once

#include "core/rules/pitched/orders.h"

namespace wt::pitched {

/// The troops of an order, with all about them that stays the same from volley to volley.
struct Deployment {
    struct Part {
        int unit = 0;
        int soldiers = 0;
        int ofSoldiers = 0;
    };
    std::vector<Part> parts;
    int size = 0; ///< Before the cap of current disposition.
    bool wholeArmy = false;
    bool monsters = false;
    // Of those fielded, or of the whole army where nobody is.
    bool daySight = false;
    bool nightSight = false;
    // What every soldier fielded has.
    bool formation = false;
    bool skirmish = false;
    bool shield = false;
    bool armour = false;
    int flankTraining = -1; ///< Its place in the table.
};

/// An order with its names looked up, as a volley is fought from it.
struct Play {
    Action action = Action::Hesitate;
    int leader = -1;
    bw::Skill skill;
    Deployment troops;
    int defenceDice = 1;
    int fortDice = mostPoints;
    int ob = 0;
    bool isSpell = false;
    int sightRelief = 0;
    int rulingDice = 0;
    int rulingOb = 0;
};

inline constexpr int leastCoerceOb = 4;
inline constexpr int ritualOb = 3;

// These throw RuleError.
Deployment deploy(const Setup& setup, int side, const Troops& troops);
Play playFor(const Setup& setup, const State& state, int side, const Order& order);
/// The position of a leader who is there to act. No name is the commander's.
int findLeader(const Setup& setup, const State& state, int side, const std::string& name);

} // namespace wt::pitched
