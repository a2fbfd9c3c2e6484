#pragma once

#include "core/rules/pitched/state.h"

#include <variant>

namespace wt::pitched {

struct Detachment {
    std::string name;
    std::optional<int> soldiers; ///< Nothing for the whole unit.

    bool operator==(const Detachment&) const = default;
};

struct Troops {
    bool all = false;
    std::vector<Detachment> parts;

    bool operator==(const Troops&) const = default;
};

/// The rolls that one order can call for. `steel` is the enemy commander's, forced by this order's Coerce.
struct Throws {
    bw::Throw test;
    bw::Throw attack;
    bw::Throw defence;
    bw::Throw steel;

    bool operator==(const Throws&) const = default;
};

/// One side's part in a volley.
struct Order {
    std::optional<Action> action;
    bw::Test test;
    Troops troops;
    int defenceDice = 1;
    std::optional<int> fortDice;
    std::optional<int> ob;            ///< Of a Coerce, or of a spell.
    std::optional<std::string> spell; ///< Cast in place of a Ritual.
    int sightRelief = 0;              ///< Taken off the sight penalty, for traits or magic.
    int rulingDice = 0;
    int rulingOb = 0;
    std::string reason; ///< For those three.
    bw::Test steel;     ///< What its commander adds to a Steel test that the enemy forces.
    Throws rolled;

    bool operator==(const Order&) const = default;
};
using Volley = std::array<Order, 2>;

inline bw::Test steelTestOf(const Order& order)
{
    bw::Test test = order.steel;
    test.ability = "Steel";
    return test;
}

/// Closes the muster. Its rolls are in the Setup.
struct MusterCall {
    bool operator==(const MusterCall&) const = default;
};

enum class Purpose { ShrugOff, GritTeeth, HealLight, Prayer };

/// A leader's test before or between volleys.
struct Attempt {
    Purpose purpose = Purpose::ShrugOff;
    int side = 0;
    Trial trial;
    bool artha = false; ///< A Fate or Persona point, in place of the Health test.
    bool failureHesitates = false;

    bool operator==(const Attempt&) const = default;
};

enum class Target {
    Disposition,
    Start,
    Walls,
    Abandoned,
    CarriedDice,
    CarriedOb,
    Hesitates,
    Rested,
    Wounds,
    Presence,
    Commander
};

/// Sets one number or state.
struct Setting {
    Target target = Target::Disposition;
    int side = 0;
    int value = 0;
    std::string leader;
    bw::Severity severity = bw::Severity::Superficial; ///< Whose count is set.

    bool operator==(const Setting&) const = default;
};

enum class RulingKind {
    Override,
    Scene,
    Note,
    Parley,
    Spell,
    Mishap,
    Reinforcements, ///< Its forces are added.
    Campaign,       ///< What happened away from the table. Its forces replace the side's.
};

struct Ruling {
    RulingKind kind = RulingKind::Note;
    std::string text;
    std::vector<Setting> settings;
    std::array<std::optional<Forces>, 2> forces;
    std::array<std::optional<Intent>, 2> intents;

    bool operator==(const Ruling&) const = default;
};

/// An end that no volley brought about.
struct Ending {
    Cause cause = Cause::Truce;
    /// Who concedes, slips away, declines, or loses the duel or the GM's decision. Nobody: both, or neither.
    std::optional<int> side;
    std::string text;

    bool operator==(const Ending&) const = default;
};

using Orders = std::variant<MusterCall, Volley, Attempt, Ruling, Ending>;

} // namespace wt::pitched
