#pragma once

#include "core/dice/burning_wheel.h"

#include <functional>

namespace wt {

enum class Artha { Fate, Deeds };

/// What a test has taken so far, before its roll and after.
struct ArthaSpent {
    bool fate = false;
    int deeds = 0;
};

/// On a roll that has been made. Each spending gets a generator of its own. Throws Error past what a test can take.
void spendArtha(Artha artha, ArthaSpent spent, const bw::Pool& pool, bw::Throw& thrown,
                const std::function<Generator(int)>& generatorFor);

} // namespace wt
