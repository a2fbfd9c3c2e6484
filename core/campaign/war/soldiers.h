#pragma once

#include "core/campaign/draft.h"

#include <span>

/// Counting soldiers, so that none is gained or lost.
namespace wt {

/// Shares `total` out in proportion to `weights`, by largest remainder. No share is more than its weight.
std::vector<int> apportion(qint64 total, std::span<const int> weights);
/// That share of a number of soldiers, to the nearest one.
qint64 shareOf(qint64 soldiers, double share);
std::vector<int> fitOf(const std::vector<Unit>& units);

/// The fit and the wounded.
qint64 mouthsOf(const Unit& unit);
qint64 mouthsOf(const std::vector<Unit>& units);

/// Takes a share of an army's fit soldiers for good, as dead or as scattered, and returns how many.
int loseShare(Draft& draft, ArmyId army, double share, qint64 Losses::* as);
Losses& lossesOf(Draft& draft, FactionId faction);

/// Makes a unit's `mending` add up to its `wounded`, which the GM may have edited.
void countWounded(Unit& unit);
/// Removes that many of a unit's wounded, evenly from all, and returns how far each had mended.
std::vector<Convalescents> takeWounded(Unit& unit, int soldiers);
/// Adds a unit to an army, as part of one just like it if there is one.
void enrol(Army& army, Unit unit);

/// Where all who were raised are now.
struct Census {
    qint64 fit = 0;
    qint64 wounded = 0;
    qint64 captured = 0;
    Losses lost;

    qint64 raised() const { return fit + wounded + captured + lost.dead + lost.scattered; }
};

/// Of one faction, or of all.
Census censusOf(const Campaign& campaign, std::optional<FactionId> faction = {});

} // namespace wt
