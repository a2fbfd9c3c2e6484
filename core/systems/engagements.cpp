#include "core/systems/engagements.h"

#include "core/base/error.h"
#include "core/campaign/map/regrouping.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/soldiers.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Engagements {
    Q_DECLARE_TR_FUNCTIONS(Engagements)
};

std::vector<ArmyId> fitGarrisonOf(const Campaign& campaign, PlaceId place)
{
    std::vector<ArmyId> garrison = garrisonOf(campaign, place);
    std::erase_if(garrison, [&](ArmyId army) { return soldiersOf(campaign.armies[army].units) == 0; });
    return garrison;
}

std::vector<ArmyId> defendersOf(const Campaign& campaign, PlaceId place)
{
    std::vector<ArmyId> garrison = fitGarrisonOf(campaign, place);
    if (garrison.empty())
        throw Error(Engagements::tr("Nobody mans the walls of %1, so it can only yield.").arg(campaign.nameOf(place)));
    return garrison;
}

} // namespace

BattlePlan planFor(const Campaign& campaign, const Encounter& encounter)
{
    BattlePlan plan{.armies = {encounter.friends, encounter.foes}, .place = encounter.place};
    const Army& army = campaign.armies[encounter.friends.front()];
    if (encounter.foes.empty()) {
        plan.armies[1] = encounter.garrison;
        plan.wallsHeldBy = 1;
    } else if (encounter.kind == DecisionKind::Relief) {
        plan.name = Engagements::tr("The relief of %1").arg(campaign.nameOf(encounter.place));
        std::ranges::copy_if(
            fitGarrisonOf(campaign, encounter.place), std::back_inserter(plan.armies[0]),
            [&](ArmyId inside) { return areFriends(campaign, army.faction, campaign.armies[inside].faction); });
    } else if (army.leg) {
        plan.name = Engagements::tr("The battle on the way to %1").arg(campaign.nameOf(army.leg->to));
    }
    return plan;
}

BattlePlan assaultPlan(const Campaign& campaign, SiegeId id, bool overWeeks)
{
    const Siege& siege = campaign.sieges[id];
    return {.armies = {siege.besiegers, defendersOf(campaign, siege.place)},
            .place = siege.place,
            .wallsHeldBy = 1,
            .volleyDays = overWeeks ? campaign.rules().assaultVolleyDays : 0};
}

BattlePlan sallyPlan(const Campaign& campaign, SiegeId id)
{
    const Siege& siege = campaign.sieges[id];
    return {.name = Engagements::tr("The sally from %1").arg(campaign.nameOf(siege.place)),
            .armies = {defendersOf(campaign, siege.place), siege.besiegers},
            .place = siege.place};
}

BattlePlan splitToMeetRelief(Draft& draft, const Encounter& relief, int soldiersLeft)
{
    const Army besieger = draft.armies[draft.sieges[relief.siege].besiegers.front()];
    const std::vector<int> shares = apportion(soldiersLeft, fitOf(besieger.units));
    SplitPlan split;
    for (std::size_t i = 0; i < shares.size(); ++i)
        split.troops.push_back({besieger.units[i].id, shares[i]});
    BattlePlan plan = planFor(draft, relief);
    plan.armies[0] = relief.friends;
    splitArmy(draft, besieger.id, split);
    return plan;
}

} // namespace wt
