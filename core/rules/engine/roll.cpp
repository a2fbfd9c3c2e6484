#include "core/rules/engine/roll.h"

#include "core/dice/burning_wheel_odds.h"

namespace wt::engine {

bw::Throw throwOf(const Pool& pool, Generator& generator)
{
    const auto roll = [&]<class Dice>(const Dice& dice) -> bw::Throw {
        if constexpr (std::is_same_v<Dice, bw::Pool>) {
            return bw::roll(dice, generator);
        } else {
            using fs3::roll, sifrp::roll;
            std::vector<int> faces = roll(dice, generator);
            const int score = scoreOf(dice, faces);
            return {score, 0, {std::move(faces)}};
        }
    };
    return std::visit(roll, pool);
}

const Spread& spreadOf(const Pool& pool)
{
    using bw::spreadOf, fs3::spreadOf, sifrp::spreadOf;
    return std::visit([](const auto& dice) -> const Spread& { return spreadOf(dice); }, pool);
}

} // namespace wt::engine
