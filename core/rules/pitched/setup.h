#pragma once

#include "core/rules/common/forces.h"
#include "core/rules/pitched/clock.h"

namespace wt::pitched {

using namespace force;
using force::Leader;
using force::Unit;

inline constexpr int mostVolleys = 3000;
inline constexpr int mostPoints = 999; ///< Of disposition, of an Ob, and of anything carried.
inline constexpr int strongestDayWorks = 5;
inline constexpr int ordinaryHesitation = 6;
inline constexpr int standInExponent = 4;

enum class FortWear { One, Each };

struct HouseRules {
    bool mortalWounds = false;
    FortWear fortWear = FortWear::One;
    bool freeEscape = false;

    bool operator==(const HouseRules&) const = default;
};

using NamesByAction = std::array<NameList, cards.size()>;

const NamesByAction& standardAbilities();
const NamesByAction& standardAids();

/// What a campaign may edit. The lists guide suggestions, and forbid nothing.
struct Tables {
    SizeTable sizes = standardSizes();
    NamesByAction abilities = standardAbilities();
    NamesByAction aids = standardAids(); ///< Typical FoRKs and help.
    NameList flankTrainings{"mounted", "explosives", "war-sorcery"};

    bool operator==(const Tables&) const = default;
};

/// A test outside the volleys, with its roll.
struct Trial {
    bw::Test test;
    int ob = 0;
    int amount = 0; ///< The size provisioned, or the strength built.
    std::string what;
    bw::Throw thrown;

    bool operator==(const Trial&) const = default;
};

struct Muster {
    Trial strategy;
    std::optional<Trial> provisions;
    std::optional<Trial> works;
    std::vector<Trial> extras;
    int adjustment = 0;
    std::string reason;

    bool operator==(const Muster&) const = default;
};

enum class Intent { DriveOff, Capture, Kill };

struct Side {
    std::string name;
    Intent intent = Intent::DriveOff;
    std::string stakes;
    Forces forces;
    int fort = 0;
    bool fortIsObjective = false;
    Muster muster;

    bool operator==(const Side&) const = default;
};

/// Only a set-piece battle can be declined. From the others, walking away is a surrender.
enum class Occasion { SetPiece, Siege, Skirmish, ChanceMeeting };

struct Setup {
    HouseRules rules;
    Clock clock;
    Occasion occasion = Occasion::SetPiece;
    Tables tables;
    std::array<Side, 2> sides;
    /// With nobody to ask, a rating that was never given is the stand-in, and a Hesitation the ordinary one.
    bool standIns = false;

    int armySize(int side) const { return sizeOfUnits(tables.sizes, sides[side].forces.units); }
    bool operator==(const Setup&) const = default;
};

} // namespace wt::pitched
