#pragma once

#include "core/rules/pitched/setup.h"

#include <compare>

namespace wt::pitched {

/// How many of a unit's soldiers have been fielded in this exchange.
struct Fatigue {
    int once = 0;
    int twice = 0;

    constexpr int fresh(int soldiers) const { return soldiers > once + twice ? soldiers - once - twice : 0; }
    /// The Ob penalty for fielding so many, the freshest first.
    constexpr int penalty(int fielded, int soldiers) const
    {
        return fielded <= fresh(soldiers) ? 0 : fielded <= fresh(soldiers) + once ? 1 : 2;
    }

    auto operator<=>(const Fatigue&) const = default;
};

enum class Presence { Present, Away, Dead };

struct LeaderState {
    bw::Wounds wounds;
    Presence presence = Presence::Present;
    int healthTests = 0; ///< Light wounds that may still test Health tonight.

    bool operator==(const LeaderState&) const = default;
};

/// All of a side that a clash reads and changes.
struct Standing {
    int start = 0;
    int disposition = 0;
    int startWalls = 0;
    int walls = 0; ///< As they stand, held or not.
    int carriedDice = 0;
    int carriedOb = 0;
    bool abandoned = false;
    bool hesitates = false; ///< In the coming volley.

    int fort() const { return abandoned ? 0 : walls; }
    int loss() const { return start - disposition; }
    auto operator<=>(const Standing&) const = default;
};

struct SideState : Standing {
    bool fieldWorks = false; ///< The walls were thrown up at the muster, and are not a place's own.
    int commander = 0;
    std::vector<Fatigue> units;
    std::vector<LeaderState> leaders;

    bool operator==(const SideState&) const = default;
};

enum class Cause { Disposition, Concession, Escape, Champions, Truce, SlipAway, Refusal, Peace, Declared };

struct Outcome {
    Cause cause = Cause::Disposition;
    std::optional<int> winner;
    bool hasSpoils = false;

    bool operator==(const Outcome&) const = default;
};

struct State {
    bool mustered = false;
    int volley = 0; ///< How many have been fought.
    std::array<SideState, 2> sides;
    std::optional<Outcome> outcome;

    int exchange() const { return volley / volleysPerExchange; }
    int slot() const { return volley % volleysPerExchange; }
    bool operator==(const State&) const = default;
};

/// Before the muster.
State openingState(const Setup& setup);
/// Makes room for units and leaders that have been added to a side, with the wounds that they bring.
void admit(SideState& side, const Forces& forces);
/// Whether every number is in its range, and every list fits the setup.
bool isSound(const Setup& setup, const State& state);

} // namespace wt::pitched
