#pragma once

#include "core/rules/common/temperament.h"

namespace wt {

/// By side.
using Tempers = std::array<Temperament, 2>;

/// Whether a commander gives the day up, with so much of its starting strength left against the enemy's.
constexpr bool despairs(Temperament temperament, int start, int left, int enemy)
{
    return temperament != Temperament::Rash && 2 * left <= start &&
           enemy >= (temperament == Temperament::Cautious ? 2 : 3) * left;
}

} // namespace wt
