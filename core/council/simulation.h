#pragma once

#include "core/dice/generator.h"

#include <array>
#include <atomic>
#include <functional>
#include <vector>

/// Many battles, of any system.
namespace wt::council {

/// A battle that nobody can finish stops after so many more volleys or rounds.
inline constexpr int longestBattle = 60;
/// Enough to put any chance within a point, 19 times in 20.
inline constexpr int forecastBattles = 10'000;

/// Only whole numbers, so that the sum does not depend on the order in which threads finish.
struct Tally {
    using Count = std::int64_t;
    static constexpr int wholeLoss = 1000;

    struct Risk {
        Count wounded = 0;
        Count gravely = 0; ///< By more than a scratch.

        bool operator==(const Risk&) const = default;
    };
    struct Side {
        Count wins = 0;          ///< With spoils.
        Count lost = 0;          ///< The sum of its shares of strength lost, in parts of `wholeLoss`.
        std::vector<Risk> risks; ///< By leader, as far as any has been hurt.

        void hurt(int leader, bool gravely);
        bool operator==(const Side&) const = default;
    };

    Count battles = 0;
    Count unfinished = 0;
    std::array<Count, longestBattle + 1> lengths{};
    std::array<Side, 2> sides;

    Count draws() const { return battles - sides[0].wins - sides[1].wins; }
    Count volleys() const;
    double shareOf(Count count) const;
    /// 1 for a win with spoils, 0 where the enemy takes them, and a half otherwise.
    double scoreOf(int side) const;
    /// How far either side's share of wins may be from its true chance, 19 times in 20.
    double margin() const;
    /// The length that this share of the battles did not exceed.
    int lengthAt(double share) const;

    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

/// Plays one battle, and counts all of it in the tally but `battles`. It belongs to one thread.
using Playout = std::function<void(Generator& generator, Tally& tally)>;
/// Makes a playout. It holds copies of all that it needs, and any thread may call it.
using Scenario = std::function<Playout()>;
using StopFlag = std::atomic<bool>;

struct Run {
    std::int64_t battles = forecastBattles;
    std::uint64_t seed = 0;
    int threads = 1;
    const StopFlag* stop = nullptr; ///< Once it is set, the battles played so far are returned.
};

/// Each battle has dice of its own, so the tally is the same on any number of threads.
Tally simulate(const Scenario& scenario, const Run& run);

} // namespace wt::council
