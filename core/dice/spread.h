#pragma once

#include "core/dice/chances.h"
#include "core/dice/generator.h"

#include <array>
#include <atomic>

namespace wt {

/// Chances that can also be drawn from, in one look-up and with the same result on every platform.
class Spread : public Chances {
public:
    explicit Spread(Chances chances);

    /// More luck never scores less, so two pools that are given the same luck can be compared closely.
    int scoreAt(std::uint32_t luck) const
    {
        const int guide = m_guide[luck >> guideShift];
        if (guide >= 0) [[likely]]
            return least() + guide;
        const Step* step = &m_steps[~guide];
        while (luck > step->last)
            ++step;
        return step->score;
    }
    int draw(Generator& generator) const { return scoreAt(static_cast<std::uint32_t>(generator.next() >> 32)); }

private:
    struct Step {
        std::uint32_t last; ///< The most luck that gives this score.
        int score;
    };
    static constexpr int guideShift = 23;

    std::vector<Step> m_steps;
    /// By luck's top bits: the score above the least where they settle it, or else the complement of the first step.
    std::array<std::int16_t, 1 << (32 - guideShift)> m_guide{};
};

/// Works out each pool's spread once. Any thread may ask, and none ever waits.
class SpreadCache {
public:
    constexpr SpreadCache() = default;
    SpreadCache(const SpreadCache&) = delete;
    SpreadCache& operator=(const SpreadCache&) = delete;
    ~SpreadCache();

    /// `work` gives the chances for a key that has not been met.
    const Spread& find(std::uint32_t key, Chances (*work)(std::uint32_t key))
    {
        for (const Entry* entry = chainOf(key).load(std::memory_order_acquire); entry; entry = entry->next) {
            if (entry->key == key) [[likely]]
                return entry->spread;
        }
        return add(key, work);
    }

private:
    struct Entry {
        std::uint32_t key;
        const Entry* next;
        Spread spread;
    };
    static constexpr int chainBits = 12;

    std::atomic<const Entry*>& chainOf(std::uint32_t key) { return m_chains[(key * 0x9e3779b1U) >> (32 - chainBits)]; }
    const Spread& add(std::uint32_t key, Chances (*work)(std::uint32_t key));

    std::array<std::atomic<const Entry*>, 1 << chainBits> m_chains{};
};

} // namespace wt
