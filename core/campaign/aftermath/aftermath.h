#pragma once

#include "core/campaign/draft.h"

/// How every battle, declared result and surrender ends: one proposal, which the GM edits and then applies.
namespace wt {

/// What the winner takes.
enum class Aim { None, DriveOff, Capture, Kill };

/// What a battle system says of a battle, as it stands.
struct Verdict {
    Aim aim = Aim::None;
    std::array<double, 2> lost{}; ///< The share of its strength that each side has lost.
    /// For a system that has its own shares of soldiers hurt, and of the hurt who die.
    std::optional<std::array<double, 2>> hurt;
    std::optional<std::array<double, 2>> deadOfHurt;
    /// For a system that knows which units took those losses.
    std::map<UnitId, int> hurtOfUnits;
    int funds = 0;                   ///< For the winner.
    std::array<bool, 2> leftField{}; ///< By a retreat, or by slipping away.
    std::array<int, 2> walls{};      ///< What is left of the fortification that each side holds.
    std::optional<int> prisoners;    ///< How many of the loser's wounded are taken, for a system that counts them.
    std::array<bool, 2> surrendered{};
    std::array<bool, 2> leadersTaken{};
    std::vector<std::pair<QString, int>> counters; ///< Those to move, by name.
};

struct Result {
    Battle battle; ///< It has no id if it was not fought out.
    Verdict verdict;
    bool yielded = false;
};

/// All come from the fit, and beyond those from the unit's earlier wounded.
struct Casualties {
    UnitId unit;
    int wounded = 0;
    int dead = 0;
    int captured = 0;
    int scattered = 0;

    qint64 gone() const { return qint64{dead} + captured + scattered; }
    bool operator==(const Casualties&) const = default;
};

struct ArmyLot {
    ArmyId army;
    int side = 0;
    std::vector<Casualties> units;
    PlaceId fallsBackTo; ///< Its own place means behind the walls. Nothing to stay.

    bool operator==(const ArmyLot&) const = default;
};

struct LeaderLot {
    LeaderId leader;
    int side = 0;
    LeaderStatus status = LeaderStatus::Active;
    std::optional<bw::Severity> wound; ///< Beyond those that the battle has dealt already.
    bool treated = true;

    bool operator==(const LeaderLot&) const = default;
};

struct CounterChange {
    CounterId counter;
    int by = 0;

    bool operator==(const CounterChange&) const = default;
};

struct Aftermath {
    std::vector<ArmyLot> armies;
    std::vector<LeaderLot> leaders;
    std::array<int, 2> funds{};
    int fort = 0;
    FactionId holder;
    std::vector<CounterChange> counters;
    QString compromise;

    bool operator==(const Aftermath&) const = default;
};

/// The garrison gives the place up, and goes into captivity.
Result yieldOf(const Campaign& campaign, SiegeId siege);

Aftermath proposeAftermath(const Campaign& campaign, const Result& result);
/// What was applied before the battle was reopened, if that still fits those who fought it.
std::optional<Aftermath> formerAftermath(const Campaign& campaign, const Result& result);
/// The share of an army's fit soldiers that the rules have hurt.
double shareHurt(const Campaign& campaign, const Result& result, ArmyId army);
/// Also closes the battle. An army with nobody left ceases to be. Throws Error for numbers that do not add up.
void applyAftermath(Draft& draft, const Result& result, const Aftermath& aftermath);
/// Takes back what a closed battle's aftermath did, as far as later events allow. Returns a sentence for each thing
/// that could not simply be put back.
QStringList takeBackAftermath(Draft& draft, BattleId battle);

} // namespace wt
