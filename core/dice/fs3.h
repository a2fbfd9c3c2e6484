#pragma once

#include "core/dice/spread.h"

#include <algorithm>

/// FS3's dice: a pool of d8, counting hits.
namespace wt::fs3 {

inline constexpr int mostDice = 20;

enum class Edition { V32, V33 };

struct Pool {
    int dice = 1; ///< As added up.
    Edition edition = Edition::V32;

    constexpr int rolled() const { return std::clamp(dice, 1, mostDice); }
    bool operator==(const Pool&) const = default;
};

constexpr bool isHit(int face, Edition edition)
{
    return face >= (edition == Edition::V32 ? 7 : 6);
}

std::vector<int> roll(const Pool& pool, Generator& generator);
/// The hits.
int scoreOf(const Pool& pool, std::span<const int> faces);
const Spread& spreadOf(const Pool& pool);

enum class Grade { Failure, Success, Good, Great, Amazing };

constexpr Grade gradeOf(int hits, Edition edition)
{
    if (hits <= 0)
        return Grade::Failure;
    return static_cast<Grade>(std::min(4, edition == Edition::V32 ? hits / 2 + 1 : (hits + 1) / 2));
}

enum class Victory { Draw, Marginal, Solid, Crushing };

/// Of a contest, for whichever side is `margin` hits ahead or behind.
constexpr Victory victoryOf(int margin, Edition edition)
{
    const int lead = margin < 0 ? -margin : margin;
    return static_cast<Victory>(std::min(3, edition == Edition::V32 && lead > 0 ? lead / 2 + 1 : lead));
}

} // namespace wt::fs3
