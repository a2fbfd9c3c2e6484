#include "tests/support/two_armies.h"

#include "core/campaign/heraldry.h"
#include "core/systems/battles.h"
#include "tests/support/scratch.h"

namespace wt::test {
namespace {

ArmyId raiseArmy(Draft& draft, const QString& name, FactionId faction, PlaceId place, std::vector<Unit> units)
{
    for (Unit& unit : units)
        unit.id = draft.newId<Unit>();
    return draft.add(Army{.name = name, .faction = faction, .units = units, .place = place});
}

void appoint(Draft& draft, ArmyId army, const QString& name, const QString& abilities)
{
    Leader leader{.name = name, .faction = draft.armies[army].faction, .army = army, .hesitation = 6};
    for (const QString& ability : abilities.split(", "))
        leader.abilities.set(ability.section(u' ', 0, -2).toStdString(),
                             *bw::parseRating(ability.section(u' ', -1).toStdString()));
    const LeaderId id = draft.add(leader);
    if (!draft.armies[army].commander)
        draft.armies.edit(army).commander = id;
}

} // namespace

void addTwoArmies(Draft& draft)
{
    const FactionId aldmark = draft.add(newFaction(draft, "Aldmark"));
    const FactionId karsk = draft.add(newFaction(draft, "Karsk"));
    const PlaceId town = draft.add(Place{.name = "Karsk", .holder = karsk, .fortBuilt = 7, .fort = 7});
    const ArmyId host = raiseArmy(draft, "Host", aldmark, town,
                                  {{.name = "Pikes", .soldiers = 900, .training = {"formation", "armour"}},
                                   {.name = "Lances", .soldiers = 50, .size = 5, .training = {"mounted"}}});
    appoint(draft, host, "Ysolde", "Command B5, Steel B6, Strategy B4, Health B5, Will B4, Tactics B3");
    appoint(draft, host, "Bren", "Conspicuous B4, Command B3, Tactics B5, Riding B7");
    appoint(draft, host, "Maud", "Logistics B5, Rituals B4, Circles B5, Sorcery B4");
    const ArmyId garrison =
        raiseArmy(draft, "Garrison", karsk, town, {{.name = "Wall guard", .soldiers = 200, .training = {"armour"}}});
    appoint(draft, garrison, "Oder", "Fortifications B4, Steel B7, Strategy B6, Command B4, Health B4");
    const ArmyId relief =
        raiseArmy(draft, "Relief", karsk, {}, {{.name = "Spears", .soldiers = 1200, .training = {"formation"}}});
    appoint(draft, relief, "Orrin", "Command B6");
}

void addStorming(Draft& draft)
{
    addTwoArmies(draft);
    startBattle(draft, {.system = "pitched-battle",
                        .armies = {{{idOf<Army>(draft, "Host")}, {idOf<Army>(draft, "Garrison")}}},
                        .place = idOf<Place>(draft, "Karsk"),
                        .wallsHeldBy = 1});
}

} // namespace wt::test
