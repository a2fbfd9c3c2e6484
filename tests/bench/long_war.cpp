#include "tests/bench/long_war.h"

#include "core/campaign/aftermath/applied.h"
#include "core/campaign/chronicle_edits.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/war/treasury.h"
#include "core/systems/battles.h"
#include "core/systems/pitched/umpire.h"
#include "tests/gui/support/map_hands.h"
#include "tests/support/told_war.h"
#include "tests/support/two_armies.h"

namespace wt::test {
namespace {

/// One battle of six volleys, with its aftermath, to stand for all.
Draft foughtBattle()
{
    Draft draft;
    addToldWar(draft);
    const BattleId battle = draft.battles.begin()->id;
    for (int volley = 2; volley < 6; ++volley)
        fightVolley(draft, battle, 5, 4);
    if (draft.battles[battle].stage < Stage::Decided)
        pitched::Umpire(draft, battle).end({pitched::Cause::Concession, 1});
    closeBattle(draft, battle);
    return draft;
}

void addPast(Draft& draft, int entries)
{
    const Draft model = foughtBattle();
    const Record record = model.record(model.battles.begin()->id);
    const AppliedAftermath aftermath = *appliedAftermathOf(model, *model.battles.begin());
    for (int i = 0; i < entries; ++i) {
        draft.editSettings().day = i * qint64{4000} / entries;
        const Army& army = draft.armies[nth(draft.armies, i)];
        const PlaceId place = nth(draft.places, i / 3);
        const QStringList names{army.name, draft.nameOf(place)};
        if (i % 50 == 0) {
            Battle battle = *model.battles.begin();
            battle.name = "The battle of " + names[1];
            battle.day = draft.today();
            battle.place = place;
            battle.sides[0].armies = {army.id};
            battle.sides[1].armies = {nth(draft.armies, i + 1)};
            battle.present = subjects(nth(draft.leaders, i / 50 % (entries / 500)), army.faction);
            battle.aftermath = {};
            const BattleId id = draft.add(battle);
            keepAftermath(draft, id, aftermath);
            draft.setRecord(id, record);
            draft.tell({"battle.drawn", {battle.name}}, subjects(id, place, army.id));
            pay(draft, army.faction, 1, {"gm.entry", {"Spoils"}}, id);
        } else if (i == entries - 101) {
            markGameNight(draft, "5 May");
        } else {
            Entry& entry =
                draft.log({i % 2 == 0 ? "march.arrived" : "march.ordered", names, 4}, subjects(army.id, place));
            entry.story = i % 3 != 0;
            entry.playersKnow = i % 4 == 0;
        }
    }
}

/// Within their own lands, so that time can pass without a meeting every day.
void sendArmiesRound(Draft& draft)
{
    Generator random(2);
    const Roads roads(draft);
    Lands lands = landsOf(draft);
    for (const Army& army : Table(draft.armies)) {
        const std::vector<PlaceId>& land = lands[army.faction];
        if (!army.way.empty())
            follow(draft, army.id, roads.find(draft, army, {{land[random.below(static_cast<int>(land.size()))]}}),
                   false);
    }
}

} // namespace

Lands landsOf(const Campaign& campaign)
{
    Lands lands;
    for (const Place& place : campaign.places)
        lands[place.holder].push_back(place.id);
    return lands;
}

void addLongWar(Draft& draft, int scale)
{
    draft.editSettings().seed = 1;
    addCrowdedMap(draft, 200 * scale, 50 * scale);
    draft.factions.edit(draft.factions.begin()->id).runByPlayers = true;
    addPast(draft, 10'000 * scale);
    sendArmiesRound(draft);
    addStorming(draft);
}

} // namespace wt::test
