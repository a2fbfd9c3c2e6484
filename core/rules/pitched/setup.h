#pragma once

#include "core/rules/common/test.h"
#include "core/rules/common/troops.h"
#include "core/rules/pitched/clock.h"

#include <cstdint>

namespace wt::pitched {

inline constexpr int mostUnits = 500;
inline constexpr int mostLeaders = 100;
inline constexpr int mostAids = 20;
inline constexpr int mostVolleys = 3000;
inline constexpr int mostPoints = 999; ///< Of disposition, of an Ob, and of anything carried.
inline constexpr int strongestDayWorks = 5;

enum class FortWear { One, Each };

struct HouseRules {
    bool mortalWounds = false;
    FortWear fortWear = FortWear::One;
    bool freeEscape = false;

    bool operator==(const HouseRules&) const = default;
};

using NameList = std::vector<std::string>;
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

/// The campaign's id for something, or 0. It means nothing to the rules.
using Source = std::int64_t;

struct Unit {
    std::string name;
    int soldiers = 0;
    int size = 0; ///< Set by hand, or 0.
    NameList training;
    Sight sight = Sight::Day;
    bool monsters = false;
    Source source = 0;

    bool operator==(const Unit&) const = default;
};

struct Leader {
    std::string name;
    bw::Abilities abilities;
    std::optional<int> hesitation;
    std::vector<bw::Severity> wounds; ///< Those brought to the battle.
    Source source = 0;

    bool operator==(const Leader&) const = default;
};

/// Who is on a side. Once a battle is mustered these lists only grow, so that a position names someone for good.
struct Forces {
    std::vector<Unit> units;
    std::vector<Leader> leaders;
    std::string commander; ///< Left empty, the first leader.
    std::vector<Source> armies;

    bool operator==(const Forces&) const = default;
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

    int armySize(int side) const { return sizeOfUnits(tables.sizes, sides[side].forces.units); }
    bool operator==(const Setup&) const = default;
};

} // namespace wt::pitched
