#pragma once

#include "core/dice/spread.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

/// The dice of A Song of Ice and Fire: the best of some d6, summed.
namespace wt::sifrp {

inline constexpr int mostTestDice = 30;
inline constexpr int mostModifier = 999;
inline constexpr int mostDegrees = 4;

struct Pool {
    int test = 0;
    int bonus = 0;
    int lostDice = 0; ///< Each -1D.
    int modifier = 0;

    constexpr int testDice() const { return std::clamp(test, 0, mostTestDice); }
    constexpr int rolled() const { return testDice() + std::clamp(bonus, 0, testDice()); }
    constexpr int kept() const { return std::clamp(testDice() - lostDice, 0, testDice()); }
    constexpr int added() const { return std::clamp(modifier, -mostModifier, mostModifier); }

    /// -1D, so many times: the same dice are rolled, and fewer kept.
    constexpr Pool lessDice(int count = 1) const { return {test, bonus, lostDice + count, modifier}; }
    /// -1B, so many times. With no bonus die to remove, it is -1D.
    constexpr Pool lessBonus(int count = 1) const
    {
        const int removed = std::min(count, bonus);
        return {test, bonus - removed, lostDice + count - removed, modifier};
    }

    bool operator==(const Pool&) const = default;
};

/// Takes "4D+1B+2", "3d - 1D" and "4D-1B", and a bare "4" as test dice.
std::optional<Pool> parsePool(std::string_view text);
std::string toString(const Pool& pool);

/// Every face rolled, kept or not.
std::vector<int> roll(const Pool& pool, Generator& generator);
/// The total, with the modifier.
int scoreOf(const Pool& pool, std::span<const int> faces);
const Spread& spreadOf(const Pool& pool);

/// 0 for a failure.
constexpr int degreesOf(int total, int target)
{
    return total < target ? 0 : std::min(mostDegrees, 1 + (total - target) / 5);
}

constexpr bool isCriticalFailure(int total, int target)
{
    return total <= target - 5;
}

/// What an assistant adds to the total.
constexpr int assistanceOf(int rank)
{
    return std::max(1, rank / 2);
}

constexpr int damageDealt(int damage, int degrees, int armour, int piercing = 0)
{
    return std::max(0, damage * degrees - std::max(0, armour - piercing));
}

} // namespace wt::sifrp
