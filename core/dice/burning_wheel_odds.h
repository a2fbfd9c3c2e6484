#pragma once

#include "core/dice/burning_wheel.h"
#include "core/dice/spread.h"

#include <algorithm>

namespace wt::bw {

/// Of a pool's successes, worked out anew.
Chances chancesOf(const Pool& pool);

namespace detail {

inline constexpr int onesBits = 4;
inline constinit SpreadCache spreads;

/// With any dice watched, the scores are packed.
Chances chancesOfKey(std::uint32_t key);

inline const Spread& spreadWatching(const Pool& pool, int watched)
{
    const int kind = static_cast<int>(pool.shade) * 2 + (pool.open ? 1 : 0);
    return spreads.find(static_cast<std::uint32_t>((pool.dice * 8 + kind) << onesBits | watched), chancesOfKey);
}

} // namespace detail

/// Of a pool's successes.
inline const Spread& spreadOf(const Pool& pool)
{
    return detail::spreadWatching(pool, 0);
}

/// Of a pool's successes together with the 1s on its watched dice, of which there are at most 15.
class ScoreSpread {
public:
    explicit ScoreSpread(const Pool& pool)
        : ScoreSpread(pool, std::min({pool.watched, pool.dice, (1 << detail::onesBits) - 1}))
    {
    }

    Score scoreAt(std::uint32_t luck) const { return unpacked(m_spread.scoreAt(luck)); }
    Score draw(Generator& generator) const { return unpacked(m_spread.draw(generator)); }

    /// Each score as one number, for those who go through them all.
    const Spread& packed() const { return m_spread; }
    Score unpacked(int packed) const { return {packed >> m_shift, packed & ((1 << m_shift) - 1)}; }

private:
    ScoreSpread(const Pool& pool, int watched)
        : m_spread(detail::spreadWatching(pool, watched)), m_shift(watched > 0 ? detail::onesBits : 0)
    {
    }

    const Spread& m_spread;
    int m_shift;
};

} // namespace wt::bw
