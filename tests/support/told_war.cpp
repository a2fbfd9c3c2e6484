#include "tests/support/told_war.h"

#include "core/campaign/chronicle_edits.h"
#include "core/campaign/war/advance.h"
#include "core/systems/battles.h"
#include "core/systems/pitched/umpire.h"
#include "tests/support/scratch.h"
#include "tests/support/two_armies.h"

namespace wt::test {

using pitched::Action;

void muster(Draft& draft, BattleId battle)
{
    pitched::Umpire umpire(draft, battle);
    umpire.editSetup([](pitched::Setup& setup) {
        for (pitched::Side& side : setup.sides)
            side.muster.strategy.thrown = {3};
    });
    umpire.resolve();
}

void fightVolley(Draft& draft, BattleId battle, int attack, int defence)
{
    pitched::Umpire umpire(draft, battle);
    for (int side = 0; side < 2 && umpire.fight().state().slot() == 0; ++side) {
        for (int slot = 0; slot < pitched::volleysPerExchange; ++slot)
            umpire.setCard(side, slot, {side == 0 ? Action::Attack : Action::Defend});
        umpire.lock(side);
    }
    umpire.reveal();
    umpire.editOrder(0, [&](pitched::Order& order) {
        order.test.persona = 1;
        order.rolled.test = {attack};
    });
    umpire.editOrder(1, [&](pitched::Order& order) { order.rolled.test = {defence}; });
    umpire.resolve();
}

void addToldWar(Draft& draft)
{
    addTwoArmies(draft);
    const ArmyId host = idOf<Army>(draft, "Host");
    const ArmyId garrison = idOf<Army>(draft, "Garrison");
    const PlaceId town = idOf<Place>(draft, "Karsk");
    const LeaderId ysolde = idOf<Leader>(draft, "Ysolde");
    draft.editSettings().name = "The Aldmark War";
    draft.factions.edit(idOf<Faction>(draft, "Aldmark")).runByPlayers = true;
    draft.leaders.edit(ysolde).player = "Anna";
    draft.armies.edit(garrison).knowledge = Knowledge::Known;
    draft.places.edit(town).notes = {"A city of tanners.", "The postern floods at high water."};
    const auto tell = [&](Day day, const Phrase& phrase, const std::vector<qint64>& about, bool playersKnow) {
        draft.editSettings().day = day;
        draft.tell(phrase, about).playersKnow = playersKnow;
    };
    tell(2, {"army.commander", {"Host", "Ysolde"}}, subjects(host, ysolde), true);
    markGameNight(draft, "5 May 2026");
    tell(3, {"march.ordered", {"Host", "Karsk"}, 9}, subjects(host, town), true);
    tell(12, {"march.arrived", {"Host", "Karsk"}}, subjects(host, town), true);
    tell(12, {"siege.begun", {"Host", "Karsk"}}, subjects(host, town), true);
    writeEntry(
        draft, 12,
        "The heralds ride up to the gate at dusk, and are sent back with their banners cut. All night the tanners "
        "can be heard hauling their vats up to the wall walk.",
        subjects(town), true);
    tell(20, {"march.ordered", {"Relief", "Karsk"}, 21}, subjects(idOf<Army>(draft, "Relief"), town), false);
    draft.log({"test.passed", {"Ysolde", "Foraging", "2", term("test.routine")}, 3}, subjects(ysolde, host))
        .playersKnow = true;
    draft.editSettings().day = 31;
    writeEntry(draft, 40, "The thaw breaks the river ice.", {}, false);

    const BattleId battle = startBattle(
        draft, {.system = "pitched-battle", .armies = {{{host}, {garrison}}}, .place = town, .wallsHeldBy = 1});
    muster(draft, battle);
    fightVolley(draft, battle, 7, 4);
    fightVolley(draft, battle, 8, 3);
}

} // namespace wt::test
