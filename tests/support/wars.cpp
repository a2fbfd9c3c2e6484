#include "tests/support/wars.h"

#include "core/campaign/heraldry.h"
#include "core/campaign/map/map_edits.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/regrouping.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/decisions.h"
#include "core/campaign/war/players.h"
#include "core/campaign/war/prisoners.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/sieges.h"
#include "core/campaign/war/supply.h"
#include "core/systems/engagements.h"
#include "core/systems/pitched/umpire.h"
#include "tests/support/scratch.h"

namespace wt::test {
namespace {

ArmyId raise(Draft& draft, const QString& name, FactionId faction, PlaceId place, int soldiers,
             const QString& commander)
{
    const ArmyId army = draft.add(Army{.name = name, .faction = faction, .place = place});
    draft.armies.edit(army).units = {{.id = draft.newId<Unit>(), .name = "Spears", .soldiers = soldiers - soldiers / 4},
                                     {.id = draft.newId<Unit>(), .name = "Bows", .soldiers = soldiers / 4}};
    Leader leader{.name = commander, .faction = faction, .army = army, .hesitation = 6};
    for (const char* ability : {"Will", "Perception", "Health", "Steel", "Command", "Strategy"})
        leader.abilities.set(ability, {.exponent = 4});
    draft.armies.edit(army).commander = draft.add(leader);
    return army;
}

template <class T>
Id<T> any(const Campaign& campaign, Generator& generator)
{
    const Table<T>& table = campaign.all<T>();
    return table.empty() ? Id<T>() : std::next(table.begin(), generator.below(static_cast<int>(table.size())))->id;
}

void decideAtRandom(Draft& draft, Generator& generator)
{
    const Decision decision = *draft.decisions.begin();
    const int choice = isMeeting(decision.kind) ? generator.below(6) : 0;
    if (choice < 2)
        return decideByDefault(draft, decision.id);
    if (choice == 2)
        return withdraw(draft, decision.id, generator.below(2) == 0);
    const Encounter met = encounterOf(draft, decision.army);
    if (met.battle)
        return joinBattle(draft, met.battle, decision.army, generator.below(2));
    if (choice == 3) {
        const BattleId battle = startBattle(draft, planFor(draft, met));
        pitched::Umpire umpire(draft, battle);
        umpire.editSetup([&](pitched::Setup& setup) {
            for (pitched::Side& side : setup.sides) {
                side.muster.strategy.thrown = {2};
                side.intent = static_cast<pitched::Intent>(generator.below(3));
            }
        });
        umpire.resolve();
        return umpire.rule({.kind = pitched::RulingKind::Scene,
                            .settings = {{pitched::Target::Disposition, generator.below(2), generator.below(2)}}});
    }
    const Verdict verdict{static_cast<Aim>(generator.die(3)),
                          {generator.below(101) / 100.0, generator.below(101) / 100.0}};
    const Result result = declaredResult(draft, planFor(draft, met), generator.below(2), verdict);
    applyAftermath(draft, result, proposeAftermath(draft, result));
}

void turnBattle(Draft& draft, BattleId id, Generator& generator)
{
    const Battle battle = draft.battles[id];
    if (!battle.isOpen())
        reopenBattle(draft, id);
    else if (battle.stage == Stage::Decided)
        closeBattle(draft, id);
    else if (generator.below(3) == 0)
        (generator.below(2) == 0 ? leaveBattle : changeSides)(draft, id,
                                                              battle.sides[generator.below(2)].armies.back());
    else
        pitched::Umpire(draft, id).end({pitched::Cause::Concession, generator.below(2)});
}

} // namespace

void addSmallWar(Draft& draft)
{
    draft.editSettings().seed = 7;
    const FactionId aldmark = draft.add(newFaction(draft, "Aldmark"));
    const FactionId vessary = draft.add(newFaction(draft, "Vessar"));
    draft.factions.edit(aldmark).runByPlayers = true;
    const auto place = [&](const char* name, FactionId holder, int fort, Point at) {
        return draft.add(Place{.name = name, .holder = holder, .fortBuilt = fort, .fort = fort, .position = at});
    };
    const std::array places{place("Aldgate", aldmark, 8, {100, 300}), place("Ford", aldmark, 0, {350, 330}),
                            place("Karsk", vessary, 6, {600, 300}), place("Vessary", vessary, 8, {900, 450}),
                            place("Mill", {}, 0, {350, 80})};
    for (const auto& [from, to, days] : {std::array{0, 1, 4}, {1, 2, 4}, {2, 3, 6}, {0, 4, 5}, {4, 2, 5}})
        draft.add(Route{.from = places[from], .to = places[to], .days = days});
    raise(draft, "Host", aldmark, places[0], 1000, "Ysolde");
    const ArmyId garrison = raise(draft, "Garrison", vessary, places[2], 200, "Orm");
    draft.armies.edit(garrison).inside = true;
    raise(draft, "Relief", vessary, places[3], 2000, "Duke");
}

void addSiegeOfKarsk(Draft& draft)
{
    addSmallWar(draft);
    placeArmy(draft, idOf<Army>(draft, "Host"), idOf<Place>(draft, "Karsk"));
    laySiege(draft, idOf<Army>(draft, "Host"));
}

void withReliefComing(Draft& draft)
{
    addSiegeOfKarsk(draft);
    orderMarch(draft, idOf<Army>(draft, "Relief"), {{idOf<Place>(draft, "Karsk")}});
}

void addGridWar(Draft& draft, int columns, int rows, int factions, int armies, Generator& generator)
{
    draft.editSettings().seed = generator.below(1'000'000);
    std::vector<FactionId> sides(factions);
    std::ranges::generate(sides,
                          [&] { return draft.add(newFaction(draft, "Faction " + QString::number(draft.lastId))); });
    draft.factions.edit(sides[0]).runByPlayers = true;
    std::vector<PlaceId> places;
    for (int i = 0; i < columns * rows; ++i) {
        const int column = i % columns;
        const int row = i / columns;
        const int fort = generator.below(2) * generator.die(9);
        places.push_back(draft.add(Place{.name = QStringLiteral("Place %1.").arg(i),
                                         .holder = sides[column * factions / columns],
                                         .fortBuilt = fort,
                                         .fort = fort,
                                         .position = Point{column * 200.0, row * 170.0}}));
        for (const int neighbour : {column > 0 ? i - 1 : -1, i - columns}) {
            if (neighbour >= 0)
                draft.add(Route{.from = places[neighbour], .to = places[i], .days = 1 + generator.die(5)});
        }
    }
    for (int i = 0; i < armies; ++i) {
        const PlaceId home = places[generator.below(columns * rows)];
        raise(draft, QStringLiteral("Army %1.").arg(i), draft.places[home].holder, home, 50 + generator.below(7000),
              QStringLiteral("Leader %1.").arg(i));
    }
}

void randomWarDeed(Draft& draft, Generator& generator)
{
    if (!draft.decisions.empty() && generator.below(8) > 0)
        return decideAtRandom(draft, generator);
    const ArmyId army = any<Army>(draft, generator);
    const PlaceId place = any<Place>(draft, generator);
    const SiegeId siege = any<Siege>(draft, generator);
    const FactionId faction = any<Faction>(draft, generator);
    const int number = generator.below(1000);
    const std::vector<std::function<void()>> deeds{
        [&] { turnBack(draft, army); },
        [&] { halt(draft, army); },
        [&] { placeArmy(draft, army, place); },
        [&] { setInside(draft, army, number % 3 > 0); },
        [&] { splitArmy(draft, army, {.troops = {{draft.armies[army].units.front().id, number}}}); },
        [&] { mergeArmies(draft, army, partnersOf(draft, army).empty() ? army : partnersOf(draft, army).front()); },
        [&] { setBombarding(draft, siege, true); },
        [&] { buildLines(draft, siege, 1 + number % 2); },
        [&] { setStores(draft, place, number % 10); },
        [&] { setSupplies(draft, army, number % 5); },
        [&] { setKnowledge(draft, army, static_cast<Knowledge>(number % 3)); },
        [&] {
            setRelation(draft, faction, any<Faction>(draft, generator), static_cast<Relation>(std::min(number % 5, 2)));
        },
        [&] { setApart(draft, any<Prisoners>(draft, generator), 1 + number); },
        [&] { settlePrisoners(draft, any<Prisoners>(draft, generator), static_cast<Fate>(1 + number % 5)); },
        [&] { number % 3 == 0 ? remove(draft, any<Route>(draft, generator)) : void(); },
    };
    const int kind = generator.below(10);
    if (kind < 3)
        orderMarch(draft, army, {{place}, number % 4 == 0});
    else if (kind < 6)
        advance(draft, 1 + number % 20);
    else if (kind < 7)
        turnBattle(draft, any<Battle>(draft, generator), generator);
    else
        deeds[generator.below(static_cast<int>(deeds.size()))]();
}

} // namespace wt::test
