#include "core/campaign/roster_guards.h"

#include "core/base/error.h"

#include <QCoreApplication>

namespace wt {
namespace {

[[noreturn]] void refuse(const QString& name, const Battle& battle)
{
    throw Error(QCoreApplication::translate("Roster", "%1 is needed in “%2”. Close or remove that battle first.")
                    .arg(name, battle.name));
}

} // namespace

void requireSpare(const Campaign& campaign, ArmyId army)
{
    if (const Battle* battle = openBattleOf(campaign, army))
        refuse(campaign.nameOf(army), *battle);
}

void requireSpare(const Campaign& campaign, PlaceId place)
{
    for (const Battle& battle : campaign.battles) {
        if (battle.isOpen() && battle.place == place)
            refuse(campaign.nameOf(place), battle);
    }
}

void requireSpare(const Campaign& campaign, const Army& army, const Unit& unit)
{
    const Battle* battle = openBattleOf(campaign, army.id);
    if (battle && (battle->stage != Stage::Muster || soldiersOf(army.units) == unit.soldiers))
        refuse(unit.name, *battle);
}

void requireSpare(const Campaign& campaign, const Leader& leader)
{
    const Battle* battle = openBattleOf(campaign, leader.army);
    const auto canStandIn = [&](const Leader* other) {
        return other->id != leader.id && other->status == LeaderStatus::Active;
    };
    if (battle &&
        (battle->stage != Stage::Muster || std::ranges::none_of(leadersOf(campaign, leader.army), canStandIn)))
        refuse(leader.name, *battle);
}

} // namespace wt
