#include "core/council/tournament.h"

#include <numeric>

namespace wt::council {

std::vector<ExchangeLuck> evenLuck(int exchanges, std::uint64_t seed)
{
    // A Latin hypercube, over each half of each side's luck in each volley.
    std::vector<ExchangeLuck> all(exchanges);
    std::vector<std::uint64_t> strata(exchanges);
    std::iota(strata.begin(), strata.end(), 0);
    Generator generator(seed);
    for (int roll = 0; roll < scriptLength * 4; ++roll) {
        for (int i = exchanges - 1; i > 0; --i)
            std::swap(strata[i], strata[generator.below(i + 1)]);
        for (int i = 0; i < exchanges; ++i) {
            const std::uint64_t half = (strata[i] << 32 | generator.next() >> 32) / exchanges;
            all[i][roll / 4][roll % 2] |= half << (roll % 4 / 2 * 32);
        }
    }
    return all;
}

} // namespace wt::council
