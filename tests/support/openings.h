#pragma once

#include "core/council/pitched/opening.h"

/// Pitched Battles before their first volley, for trying commanders on.
namespace wt::test {

/// Two equal armies at disposition 14: three units of 700, three leaders, and palisades.
pitched::Opening mirrorOpening();

enum class Quirk { Lopsided, Besieged, NightSighted, OneLeader };
inline constexpr std::array quirks{Quirk::Lopsided, Quirk::Besieged, Quirk::NightSighted, Quirk::OneLeader};

pitched::Opening randomOpening(std::uint64_t seed, Quirk quirk);

} // namespace wt::test
