#pragma once

#include "core/campaign/draft.h"

/// Armies that stand together split, merge and hand over. No soldier, wound or ration is gained or lost by it.
namespace wt {

/// Some of a unit's fit soldiers, with their share of its wounded. All of them are the whole unit.
struct Draught {
    UnitId unit;
    int soldiers = 0;
};

struct SplitPlan {
    QString name; ///< Left empty, one is made.
    std::vector<Draught> troops;
    std::vector<LeaderId> leaders; ///< The first takes command.
};

/// The new army stands still, and keeps up any siege that the old one does.
ArmyId splitArmy(Draft& draft, ArmyId army, const SplitPlan& plan);
/// Splits off a garrison for the place where the army stands. `setInside` makes one of a whole army.
ArmyId leaveGarrison(Draft& draft, ArmyId army, SplitPlan plan);
/// `army` ceases to be. Parts of one unit become one again.
void mergeArmies(Draft& draft, ArmyId army, ArmyId into);
void handOver(Draft& draft, const Draught& troops, ArmyId to);
void handOver(Draft& draft, LeaderId leader, ArmyId to);

/// Those that it could merge with, or hand over to.
std::vector<ArmyId> partnersOf(const Campaign& campaign, ArmyId army);

} // namespace wt
