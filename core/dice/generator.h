#pragma once

#include <cstdint>
#include <initializer_list>

namespace wt {

/// SplitMix64. Unlike the standard distributions, it gives the same dice for a seed with every compiler.
class Generator {
public:
    explicit constexpr Generator(std::uint64_t seed) : m_state(seed) {}

    /// A stream of its own for one occasion, so that a roll does not depend on what was rolled before it.
    constexpr Generator(std::uint64_t seed, std::initializer_list<std::int64_t> occasion) : m_state(seed)
    {
        for (const std::int64_t part : occasion)
            m_state = next() ^ static_cast<std::uint64_t>(part);
        m_state = next();
    }

    constexpr std::uint64_t next()
    {
        std::uint64_t z = m_state += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    /// From 0 to `count` - 1.
    constexpr int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
    constexpr int die(int sides) { return 1 + below(sides); }

private:
    std::uint64_t m_state;
};

} // namespace wt
