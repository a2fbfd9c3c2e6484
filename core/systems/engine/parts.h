#pragma once

#include "core/rules/engine/referee.h"
#include "core/systems/common/habits.h"
#include "core/systems/common/landing.h"
#include "core/systems/engine/boxed.h"

/// What a battle's record holds: a footing, a table, and its steps.
namespace wt::engine {

inline constexpr int mostSteps = 5000;

/// Who fights, and on what terms.
struct Footing {
    Hosts sides;
    Boxed terms;

    bool operator==(const Footing&) const = default;
};

/// A battle at one moment.
struct Position {
    Footing footing;
    Boxed state;

    const Hosts& sides() const { return footing.sides; }
};

enum class RulingKind { Note, Scene, Override, Ending, Campaign, Attempt };

constexpr auto idsOf(RulingKind)
{
    return std::array{"note", "scene", "override", "ending", "campaign", "attempt"};
}

struct Setting {
    std::string dial;
    int value = 0;

    bool operator==(const Setting&) const = default;
};

/// A leader tries to defy their wounds.
struct Attempt {
    int side = 0;
    std::string leader;
    Mettle mettle = Mettle::ShrugOff;
    bool artha = false;           ///< A Fate or Persona point, in place of the Health test.
    std::optional<int> successes; ///< Nothing, for the program to roll.
    int day = 0;

    bool operator==(const Attempt&) const = default;
};

/// A step that is not one of the system's own.
struct Ruling {
    RulingKind kind = RulingKind::Note;
    std::string text;
    std::vector<Setting> settings;
    std::vector<Harm> harms;
    std::optional<Outcome> outcome; ///< An ending without one lets the fighting go on.
    std::optional<Footing> footing; ///< What the campaign has made of the sides.
    std::optional<Attempt> attempt;

    bool operator==(const Ruling&) const = default;
};

/// Kept as it was resolved, so that a later change to a rule does not rewrite a battle.
struct Step {
    Boxed orders;
    std::optional<Ruling> ruling;
    Report report;
    Boxed state;                    ///< Afterwards.
    std::optional<Footing> footing; ///< Afterwards, if it has changed.
    Effects effects;

    bool operator==(const Step&) const = default;
};

/// Orders that were retaken, to be offered again when their moment comes back.
struct Kept {
    int stage = 0;
    int turn = 0;
    Boxed orders;

    bool operator==(const Kept&) const = default;
};

/// All that lies on the table and has not been resolved.
struct Table {
    Boxed orders;
    std::vector<Roll> rolls;         ///< Those that the orders have called for so far.
    std::optional<Saying> objection; ///< Why the orders cannot be carried out as they are.
    std::array<Habits, 2> habits;
    std::vector<Kept> kept;
    qint64 seed = 0;
    int retakes = 0; ///< A step that is retaken gets new dice. One that is undone does not.

    bool operator==(const Table&) const = default;
};

} // namespace wt::engine
