#include "core/systems/common/habits.h"

#include "core/dice/generator.h"

namespace wt {

std::optional<std::pair<BattleId, int>> lastSeatOf(const Campaign& campaign, const Battle& battle, int side)
{
    std::optional<std::pair<BattleId, int>> last;
    for (const Battle& past : campaign.battles) {
        for (const int s : {0, 1}) {
            if (past.id != battle.id && past.system == battle.system && past.sides[s].name == battle.sides[side].name)
                last = {past.id, s};
        }
    }
    return last;
}

qint64 seedOf(const Campaign& campaign, BattleId battle)
{
    return static_cast<qint64>(Generator(campaign.settings().seed, {battle.value}).next() >> 16);
}

} // namespace wt
