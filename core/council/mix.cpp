#include "core/council/mix.h"

#include <algorithm>
#include <numeric>

namespace wt::council {

ByScript softened(const ByScript& worths, float softness)
{
    // (1 + x/16)^16 stands in for exp(x), whose last digit differs between libraries.
    const float best = std::ranges::max(worths);
    const float steepness = 1 / (16 * softness);
    ByScript amounts;
    for (Script script = 0; script < scriptCount; ++script) {
        float amount = 1 + (worths[script] - best) * steepness;
        amount = amount < 0.5F ? 0 : amount;
        amount *= amount;
        amount *= amount;
        amount *= amount;
        amounts[script] = amount * amount;
    }
    const float scale = 1 / std::accumulate(amounts.begin(), amounts.end(), 0.0F);
    for (float& amount : amounts)
        amount *= scale;
    return amounts;
}

void blend(ByScript& average, const ByScript& latest, float share)
{
    for (Script script = 0; script < scriptCount; ++script)
        average[script] += (latest[script] - average[script]) * share;
}

Spread mixOf(const ByScript& shares)
{
    return Spread({0, {shares.begin(), shares.end()}});
}

} // namespace wt::council
