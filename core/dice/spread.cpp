#include "core/dice/spread.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace wt {

Spread::Spread(Chances chances) : Chances(std::move(chances))
{
    constexpr std::uint64_t everyLuck = std::uint64_t{1} << 32;
    double sum = 0;
    std::uint64_t taken = 0;
    for (int score = least(); score <= most(); ++score) {
        sum += chanceOf(score);
        const std::uint64_t bound = std::min(everyLuck, static_cast<std::uint64_t>(sum * everyLuck));
        if (bound > std::exchange(taken, bound))
            m_steps.push_back({static_cast<std::uint32_t>(bound - 1), score});
    }
    m_steps.back().last = std::numeric_limits<std::uint32_t>::max();

    int step = 0;
    for (std::uint32_t top = 0; top < m_guide.size(); ++top) {
        while (m_steps[step].last < top << guideShift)
            ++step;
        const int above = m_steps[step].score - least();
        const bool isSettled =
            m_steps[step].last >= ((top + 1) << guideShift) - 1 && std::in_range<std::int16_t>(above);
        m_guide[top] = static_cast<std::int16_t>(isSettled ? above : ~step);
    }
}

SpreadCache::~SpreadCache()
{
    for (const std::atomic<const Entry*>& chain : m_chains) {
        for (const Entry* entry = chain; entry;)
            delete std::exchange(entry, entry->next);
    }
}

const Spread& SpreadCache::add(std::uint32_t key, Chances (*work)(std::uint32_t key))
{
    // Two threads may both add a key. Their spreads are equal, and both last as long as the cache.
    std::atomic<const Entry*>& chain = chainOf(key);
    auto* entry = new Entry{key, chain.load(), Spread(work(key))};
    while (!chain.compare_exchange_weak(entry->next, entry)) {
    }
    return entry->spread;
}

} // namespace wt
