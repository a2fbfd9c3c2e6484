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

    /// Calls `visit` with every score that can come up, and its chance.
    template <class Visit>
    void forEach(Visit visit) const
    {
        for (int packed = m_spread.least(); packed <= m_spread.most(); ++packed) {
            if (const double chance = m_spread.chanceOf(packed); chance > 0)
                visit(unpacked(packed), chance);
        }
    }

private:
    ScoreSpread(const Pool& pool, int watched)
        : m_spread(detail::spreadWatching(pool, watched)), m_shift(watched > 0 ? detail::onesBits : 0)
    {
    }

    Score unpacked(int packed) const { return {packed >> m_shift, packed & ((1 << m_shift) - 1)}; }

    const Spread& m_spread;
    int m_shift;
};

} // namespace wt::bw
