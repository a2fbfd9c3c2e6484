#pragma once

#include "core/rules/common/tempers.h"

namespace wt::council {

inline constexpr int cardCount = 8;
inline constexpr int scriptLength = 3;
inline constexpr int scriptCount = cardCount * cardCount * cardCount;

/// Three cards as the digits of one number, the first card highest.
using Script = int;

constexpr int cardOf(Script script, int slot)
{
    return script >> 3 * (scriptLength - 1 - slot) & (cardCount - 1);
}

constexpr Script scriptOf(int first, int second, int third)
{
    return (first * cardCount + second) * cardCount + third;
}

/// Who makes a side's choices in a battle that the computer plays.
struct Commander {
    enum class Kind {
        Random,  ///< Draws each card evenly.
        Fixed,   ///< Repeats `script`.
        Steady,  ///< Mixes the scripts that suit its army, the same way in every exchange, until it despairs.
        Council, ///< Searches for the best mix in each exchange.
    };

    Kind kind = Kind::Steady;
    Temperament temperament = Temperament::Balanced;
    Script script = 0;

    bool operator==(const Commander&) const = default;
};
using Commanders = std::array<Commander, 2>;

constexpr Tempers tempersOf(const Commanders& commanders)
{
    return {commanders[0].temperament, commanders[1].temperament};
}

} // namespace wt::council
