#pragma once

#include <algorithm>
#include <array>

namespace wt::battalion {

inline constexpr int mostColumns = 41;
inline constexpr int mostRows = 31;

/// On a field of flat-topped hexes, whose odd columns stand half a hex lower.
struct Hex {
    int column = 0;
    int row = 0;

    bool operator==(const Hex&) const = default;
};

constexpr int distance(Hex a, Hex b)
{
    const auto size = [](int n) { return n < 0 ? -n : n; };
    const int across = a.column - b.column;
    const int down = (a.row - (a.column >> 1)) - (b.row - (b.column >> 1));
    return (size(across) + size(down) + size(across + down)) / 2;
}

constexpr std::array<Hex, 6> neighboursOf(Hex hex)
{
    const int low = hex.row + (hex.column & 1);
    return {{{hex.column + 1, low - 1},
             {hex.column + 1, low},
             {hex.column - 1, low - 1},
             {hex.column - 1, low},
             {hex.column, hex.row - 1},
             {hex.column, hex.row + 1}}};
}

struct Field {
    int columns = 15;
    int rows = 7;
    int gap = 4; ///< The least distance between the sides as they deploy.

    constexpr bool holds(Hex hex) const
    {
        return hex.column >= 0 && hex.column < columns && hex.row >= 0 && hex.row < rows;
    }
    /// The column nearest the enemy in which a side may deploy. The first side stands on the left.
    constexpr int frontOf(int side) const { return (columns - 1 - gap) / 2 + side * gap; }
    constexpr bool mayDeploy(int side, Hex hex) const
    {
        return holds(hex) && (side == 0 ? hex.column <= frontOf(0) : hex.column >= frontOf(1));
    }
    bool operator==(const Field&) const = default;
};

} // namespace wt::battalion
