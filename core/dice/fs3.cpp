#include "core/dice/fs3.h"

namespace wt::fs3 {

std::vector<int> roll(const Pool& pool, Generator& generator)
{
    std::vector<int> faces(pool.rolled());
    std::ranges::generate(faces, [&] { return generator.die(8); });
    return faces;
}

int scoreOf(const Pool& pool, std::span<const int> faces)
{
    return static_cast<int>(std::ranges::count_if(faces, [&](int face) { return isHit(face, pool.edition); }));
}

const Spread& spreadOf(const Pool& pool)
{
    static constinit SpreadCache spreads;
    return spreads.find(pool.rolled() * 2 + static_cast<int>(pool.edition), [](std::uint32_t key) {
        Chances die(0, {0});
        for (int face = 1; face <= 8; ++face)
            die.add(isHit(face, static_cast<Edition>(key % 2)) ? 1 : 0, 1.0 / 8);
        return static_cast<int>(key / 2) * die;
    });
}

} // namespace wt::fs3
