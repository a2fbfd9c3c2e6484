#pragma once

#include "core/rules/engine/saying.h"

namespace wt::engine {

inline constexpr std::array bothSides{0, 1};
inline constexpr int nobody = -1;

constexpr int enemyOf(int side)
{
    return 1 - side;
}

/// The ways in which a leader can defy their wounds. Only the GM's word lets the incapacitated go on.
enum class Mettle { ShrugOff, GritTeeth, GoOn };

constexpr auto idsOf(Mettle)
{
    return std::array{"shrug-off", "grit-teeth", "go-on"};
}

struct Defiance {
    int leader = 0; ///< Their place in the side's list.
    Mettle mettle = Mettle::ShrugOff;
    int day = 0; ///< The campaign's. It lasts until that night.

    bool operator==(const Defiance&) const = default;
};

/// One side as the campaign has it.
struct Host {
    std::string name;
    force::Forces forces;
    force::NameList away; ///< Leaders who are dead, captive or gone.
    int walls = 0;
    int hardship = 0; ///< The points that hunger, forced marches and wounds cost it.
    std::vector<Defiance> defiances;

    /// These take one of the side's own list.
    bool defies(const force::Leader& leader, Mettle mettle) const;
    bw::Wounds woundsOf(const force::Leader& leader) const;
    /// Whether there is anything for them to gain by it.
    bool mayDefy(const force::Leader& leader, Mettle mettle) const;
    /// Incapacitated, and not allowed to go on.
    bool isDown(const force::Leader& leader) const;
    /// Null for someone who is not there.
    const force::Leader* present(std::string_view leader) const;
    /// Those of `among` who are there, or with no list everyone. The commander comes first.
    std::vector<force::Actor> actors(const force::NameList* among = nullptr) const;

    bool operator==(const Host&) const = default;
};
using Hosts = std::array<Host, 2>;

/// Walls of strength 1 to 10, on the scale of 1 to 3 that these systems use.
constexpr int coverOf(int walls)
{
    return walls >= 7 ? 3 : (walls + 2) / 3;
}

enum class Cause { Fought, Conceded, Declared };

constexpr auto idsOf(Cause)
{
    return std::array{"fought", "conceded", "declared"};
}

struct Outcome {
    std::optional<int> winner;
    Cause cause = Cause::Fought;

    bool operator==(const Outcome&) const = default;
};

/// How far a battle has come. Every system's state has one.
struct Course {
    int stage = 0;      ///< The kind of step that is due, as the system's own enum.
    bool begun = false; ///< Until then its terms can be edited.
    int turn = 0;       ///< Volleys, turns, rounds or encounters that are over.
    std::optional<Outcome> outcome;

    template <class Stage>
    void goTo(Stage next)
    {
        stage = static_cast<int>(next);
    }
    bool operator==(const Course&) const = default;
};

} // namespace wt::engine
