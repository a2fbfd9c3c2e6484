#include "core/campaign/campaign.h"

#include "core/base/error.h"

#include <QCoreApplication>

namespace wt {

void throwNoSuchThing(qint64 id)
{
    throw Error(QCoreApplication::translate("Campaign", "The campaign no longer holds this (number %1).").arg(id));
}

std::vector<const Leader*> leadersOf(const Campaign& campaign, ArmyId army)
{
    const LeaderId commander = campaign.armies[army].commander;
    std::vector<const Leader*> leaders;
    for (const Leader& leader : campaign.leaders) {
        if (leader.army == army)
            leaders.insert(leader.id == commander ? leaders.begin() : leaders.end(), &leader);
    }
    return leaders;
}

const Battle* openBattleOf(const Campaign& campaign, ArmyId army)
{
    for (const Battle& battle : campaign.battles) {
        const auto holdsIt = [&](const BattleSide& side) { return std::ranges::count(side.armies, army) > 0; };
        if (battle.isOpen() && std::ranges::any_of(battle.sides, holdsIt))
            return &battle;
    }
    return nullptr;
}

int sizeOf(const Campaign& campaign, const Army& army)
{
    return army.units.empty() ? army.sizeSeen : sizeOfUnits(campaign.settings().sizes, army.units);
}

bw::Wounds tally(const std::vector<Wound>& wounds)
{
    bw::Wounds counted;
    for (const Wound& wound : wounds)
        ++counted[wound.severity];
    return counted;
}

} // namespace wt
