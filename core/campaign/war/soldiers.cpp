#include "core/campaign/war/soldiers.h"

#include <cmath>
#include <numeric>

namespace wt {

std::vector<int> apportion(qint64 total, std::span<const int> weights)
{
    const qint64 sum = std::accumulate(weights.begin(), weights.end(), qint64{0});
    if (total >= sum)
        return {weights.begin(), weights.end()};
    std::vector<int> shares(weights.size());
    if (total <= 0)
        return shares;
    std::vector<std::pair<qint64, std::size_t>> remainders;
    qint64 left = total;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        shares[i] = static_cast<int>(total * weights[i] / sum);
        left -= shares[i];
        remainders.emplace_back(-(total * weights[i] % sum), i);
    }
    std::ranges::sort(remainders);
    for (qint64 i = 0; i < left; ++i)
        ++shares[remainders[i].second];
    return shares;
}

qint64 shareOf(qint64 soldiers, double share)
{
    return std::llround(static_cast<double>(soldiers) * std::clamp(share, 0.0, 1.0));
}

std::vector<int> fitOf(const std::vector<Unit>& units)
{
    std::vector<int> fit(units.size());
    std::ranges::transform(units, fit.begin(), &Unit::soldiers);
    return fit;
}

qint64 mouthsOf(const Unit& unit)
{
    return qint64{unit.soldiers} + unit.wounded;
}

qint64 mouthsOf(const std::vector<Unit>& units)
{
    qint64 mouths = 0;
    for (const Unit& unit : units)
        mouths += mouthsOf(unit);
    return mouths;
}

int loseShare(Draft& draft, ArmyId id, double share, qint64 Losses::* as)
{
    const qint64 lost = shareOf(soldiersOf(draft.armies[id].units), share);
    if (lost == 0)
        return 0;
    Army& army = draft.armies.edit(id);
    const std::vector<int> shares = apportion(lost, fitOf(army.units));
    for (std::size_t i = 0; i < shares.size(); ++i)
        army.units[i].soldiers -= shares[i];
    lossesOf(draft, army.faction).*as += lost;
    return static_cast<int>(lost);
}

Losses& lossesOf(Draft& draft, FactionId faction)
{
    return draft.factions.find(faction) ? draft.factions.edit(faction).losses : draft.editSettings().strayLosses;
}

void countWounded(Unit& unit)
{
    int left = unit.wounded;
    for (Convalescents& group : unit.mending) {
        group.soldiers = std::min(group.soldiers, left);
        left -= group.soldiers;
    }
    unit.mending.push_back({left, 0});
    std::erase_if(unit.mending, [](const Convalescents& group) { return group.soldiers == 0; });
}

std::vector<Convalescents> takeWounded(Unit& unit, int soldiers)
{
    countWounded(unit);
    std::vector<Convalescents> taken = unit.mending;
    std::vector<int> sizes(taken.size());
    std::ranges::transform(taken, sizes.begin(), &Convalescents::soldiers);
    const std::vector<int> shares = apportion(soldiers, sizes);
    for (std::size_t i = 0; i < shares.size(); ++i) {
        taken[i].soldiers = shares[i];
        unit.mending[i].soldiers -= shares[i];
        unit.wounded -= shares[i];
    }
    countWounded(unit);
    return taken;
}

void enrol(Army& army, Unit unit)
{
    countWounded(unit);
    const auto like = std::ranges::find_if(army.units, [&](const Unit& other) {
        return std::tie(other.name, other.arm, other.training, other.sight, other.monsters) ==
                   std::tie(unit.name, unit.arm, unit.training, unit.sight, unit.monsters) &&
               other.notes == unit.notes && mouthsOf(other) + mouthsOf(unit) <= mostSoldiers;
    });
    if (like == army.units.end())
        return army.units.push_back(std::move(unit));
    countWounded(*like);
    like->soldiers += unit.soldiers;
    like->wounded += unit.wounded;
    like->size = std::max(like->size, unit.size);
    like->mending.insert(like->mending.end(), unit.mending.begin(), unit.mending.end());
}

Census censusOf(const Campaign& campaign, std::optional<FactionId> faction)
{
    Census census;
    const auto counts = [&](FactionId of) { return !faction || *faction == of; };
    const auto addLosses = [&](FactionId of, const Losses& losses) {
        census.lost.dead += counts(of) ? losses.dead : 0;
        census.lost.scattered += counts(of) ? losses.scattered : 0;
    };
    for (const Army& army : campaign.armies) {
        if (!counts(army.faction))
            continue;
        census.fit += soldiersOf(army.units);
        census.wounded += mouthsOf(army.units) - soldiersOf(army.units);
    }
    for (const Prisoners& prisoners : campaign.prisoners)
        census.captured += prisoners.fate == Fate::Held && counts(prisoners.faction) ? mouthsOf(prisoners.units) : 0;
    for (const Faction& each : campaign.factions)
        addLosses(each.id, each.losses);
    addLosses({}, campaign.settings().strayLosses);
    return census;
}

} // namespace wt
