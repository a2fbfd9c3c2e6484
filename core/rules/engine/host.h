#pragma once

#include "core/rules/engine/saying.h"

namespace wt::engine {

inline constexpr std::array bothSides{0, 1};
inline constexpr int nobody = -1;

constexpr int enemyOf(int side)
{
    return 1 - side;
}

/// One side as the campaign has it.
struct Host {
    std::string name;
    force::Forces forces;
    force::NameList away; ///< Leaders who are dead, captive or gone.
    int walls = 0;
    int hardship = 0; ///< The points that hunger, forced marches and wounds cost it.

    /// Null for someone who is not there.
    const force::Leader* present(std::string_view leader) const;
    /// Those of `among` who are there, or with no list everyone. The commander comes first.
    std::vector<force::Actor> actors(const force::NameList* among = nullptr) const;

    bool operator==(const Host&) const = default;
};
using Hosts = std::array<Host, 2>;

bw::Wounds woundsOf(const force::Leader& leader);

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
