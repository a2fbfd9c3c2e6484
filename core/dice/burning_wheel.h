#pragma once

#include "core/dice/generator.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Burning Wheel's dice.
namespace wt::bw {

inline constexpr int mostExponent = 30;
inline constexpr int mostSuccesses = 999;

enum class Shade { Black, Grey, White };

constexpr bool succeeds(int face, Shade shade)
{
    return face >= 4 - static_cast<int>(shade);
}

/// A shade and an exponent: "B4". "B4!" is marked open-ended.
struct Rating {
    Shade shade = Shade::Black;
    int exponent = 0;
    bool open = false;

    bool operator==(const Rating&) const = default;
};

/// Takes "B4", "g 5", "W3!", and a bare "4" as black.
std::optional<Rating> parseRating(std::string_view text);
std::string toString(Rating rating);

struct Pool {
    int dice = 0;
    Shade shade = Shade::Black;
    bool open = false;
    /// How many of the dice are watched for 1s on their first throw.
    int watched = 0;

    bool operator==(const Pool&) const = default;
};

/// All that the rules need to know of a roll.
struct Score {
    int successes = 0;
    int ones = 0;
};

/// What is kept of a roll for the log alone.
struct Details {
    std::vector<int> faces; ///< Empty for dice rolled at the table.
    bool fate = false;
    int deedsRerolls = 0;

    bool operator==(const Details&) const = default;
};

/// A roll that may not have been made yet.
struct Throw {
    std::optional<int> successes;
    int ones = 0;
    Details details;

    bool byProgram() const { return !details.faces.empty(); }
    bool operator==(const Throw&) const = default;
};

Throw roll(const Pool& pool, Generator& generator);

/// Whether a Fate point could change these faces.
bool fateHelps(const Pool& pool, const Throw& thrown);
/// Opens the 6s, or rerolls one failed die if they were open already. Table dice are only marked.
void spendFate(const Pool& pool, Throw& thrown, Generator& generator);
/// A Deeds point: rerolls every failed die. Table dice are only marked.
void rerollFailures(const Pool& pool, Throw& thrown, Generator& generator);

} // namespace wt::bw
