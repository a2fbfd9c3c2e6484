#pragma once

#include <array>

namespace wt {

/// How a leader's choices lean when the computer makes them.
enum class Temperament { Balanced, Rash, Cautious, Cunning };
inline constexpr std::array temperaments{Temperament::Balanced, Temperament::Rash, Temperament::Cautious,
                                         Temperament::Cunning};

} // namespace wt
