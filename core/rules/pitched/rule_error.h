#pragma once

#include <exception>
#include <string>

namespace wt::pitched {

enum class Fault {
    BattleOver,
    NotMustered,
    AlreadyMustered,
    TooManyVolleys,
    NoAction,
    NoSuchLeader,
    LeaderGone,
    TooManyAids,
    NoSuchUnit,
    UnitTwice,
    TooFewSoldiers,
    NoTroops,
    NoSoldiers,
    NameTwice,
    TooManyForces,
    ForcesShrink,
    ProvisionsTooLarge,
    WorksTooStrong,
    NoObNamed,
    NothingToRecover,
    PrayerTooGreat,
    NoSideNamed,
    NoSuchEnding,
    OutOfRange,
};

/// An order that the rules do not allow. The layers above put it into words.
struct RuleError : std::exception {
    explicit RuleError(Fault fault, int side = 0, std::string name = {}, int limit = 0)
        : fault(fault), side(side), name(std::move(name)), limit(limit)
    {
    }

    Fault fault;
    int side;
    std::string name;
    int limit;
};

} // namespace wt::pitched
