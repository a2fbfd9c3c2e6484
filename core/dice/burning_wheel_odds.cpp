#include "core/dice/burning_wheel_odds.h"

namespace wt::bw {
namespace {

/// Of one die, scored as `success` for each success and `one` for a 1 on its first throw.
Chances chancesOfDie(const Pool& pool, int success, int one)
{
    Chances die(0, {0});
    double reached = 1;
    for (int sixes = 0; reached >= Chances::negligible; ++sixes) {
        for (int face = 1; face <= (pool.open ? 5 : 6); ++face) {
            const int successes = sixes + (succeeds(face, pool.shade) ? 1 : 0);
            die.add(successes * success + (face == 1 && sixes == 0 ? one : 0), reached / 6);
        }
        reached = pool.open ? reached / 6 : 0;
    }
    return die;
}

} // namespace

Chances chancesOf(const Pool& pool)
{
    return pool.dice * chancesOfDie(pool, 1, 0);
}

Chances detail::chancesOfKey(std::uint32_t key)
{
    constexpr int success = 1 << onesBits;
    const int watched = static_cast<int>(key % success);
    const int rest = static_cast<int>(key / success);
    const Pool plain{rest / 8 - watched, static_cast<Shade>(rest % 8 / 2), rest % 2 == 1};
    if (watched == 0)
        return chancesOf(plain);
    return watched * chancesOfDie(plain, success, 1) + spreadOf(plain).mapped([](int n) { return n * success; });
}

} // namespace wt::bw
