#include "tests/support/any_battle.h"

#include "core/base/error.h"
#include "core/campaign/heraldry.h"
#include "core/systems/battalion/battalion_system.h"
#include "core/systems/battles.h"
#include "core/systems/clock/clock_system.h"
#include "core/systems/company/arrangement.h"
#include "core/systems/counsel.h"
#include "core/systems/engine/rulings.h"
#include "core/systems/engine/umpire.h"
#include "core/systems/phased/customs.h"
#include "core/systems/pitched/fight.h"
#include "core/systems/systems.h"
#include "tests/support/random_battle.h"

namespace wt::test {
namespace {

using engine::Umpire;

const engine::Rulebook* rulebookOf(const QString& system)
{
    const std::array all{&company::rulebook(), &battalion::rulebook(), &phased::rulebook(), &clock::rulebook()};
    const auto found = std::ranges::find(all, system, &engine::Rulebook::id);
    return found == all.end() ? nullptr : *found;
}

ArmyId addRandomArmy(Draft& draft, const QString& name, PlaceId place, Generator& random)
{
    Army army{.name = name, .faction = draft.add(newFaction(draft, name)), .place = place};
    for (int i = random.die(3); i > 0; --i) {
        army.units.push_back({.id = draft.newId<Unit>(),
                              .name = QStringLiteral("Unit %1").arg(i),
                              .arm = static_cast<Arm>(random.below(3)),
                              .soldiers = random.die(900),
                              .ratings = {{"mercenary", random.below(4) == 0},
                                          {"disciplined", random.below(4) == 0},
                                          {"morale", random.die(5)}}});
    }
    const ArmyId id = draft.add(army);
    for (int i = random.die(3); i > 0; --i) {
        Leader leader{.name = name + QString::number(i),
                      .faction = army.faction,
                      .army = id,
                      .hesitation = 3 + random.below(4),
                      .ratings = {{"warfare_rank", random.below(4)}}};
        for (const char* ability :
             {"Command", "Tactics", "Strategy", "Steel", "Forte", "Sword", "Observation", "Fortifications"})
            leader.abilities.set(ability, {static_cast<bw::Shade>(random.below(8) / 7), 2 + random.below(5)});
        draft.armies.edit(id).commander = draft.add(leader);
    }
    return id;
}

void varyTerms(Umpire& umpire, Generator& random)
{
    const engine::Rulebook* rulebook = &umpire.fight().rulebook();
    const engine::Hosts sides = umpire.fight().now().sides();
    const auto coin = [&] { return random.below(2) == 0; };
    if (rulebook == &company::rulebook()) {
        umpire.editTerms<company::Terms>([&](company::Terms& terms) {
            for (const int side : engine::bothSides) {
                if (sides[side].forces.leaders.size() < 2 || coin())
                    continue;
                company::addCompany(sides, side, terms);
                company::assign(sides[side].forces.leaders.back().name, static_cast<int>(terms.companies.size()) - 1,
                                true, terms);
            }
        });
    } else if (rulebook == &battalion::rulebook()) {
        umpire.editTerms<battalion::Terms>([&](battalion::Terms& terms) {
            terms.rules = {.edition = static_cast<fs3::Edition>(random.below(2)),
                           .modifiers = static_cast<battalion::Modifiers>(random.below(3)),
                           .usesField = coin()};
        });
    } else if (rulebook == &phased::rulebook() && coin()) {
        umpire.editTerms<phased::Terms>([&](phased::Terms& terms) {
            terms.attacker = random.below(2);
            phased::adopt(phased::templates().front(), terms);
            terms.approach = random.below(2);
            terms.heroLeads = coin();
        });
    } else if (rulebook == &clock::rulebook()) {
        umpire.editTerms<clock::Terms>(
            [&](clock::Terms& terms) { terms.parties.push_back({"Hired", true, 4, random.below(3) - 1}); });
    }
}

void meddleAtTable(Umpire& umpire, Generator& random)
{
    const engine::Fight fight = umpire.fight();
    const int side = random.below(2);
    const int move = random.below(12);
    if (move == 0 && fight.stepCount() > 0) {
        umpire.retake(random.below(fight.stepCount()));
    } else if (move <= 2) {
        const std::vector<engine::Dial> dials = dialsOf(fight.rulebook(), fight.now());
        const engine::Dial& dial = dials[random.below(static_cast<int>(dials.size()))];
        umpire.rule({engine::RulingKind::Override,
                     "Because",
                     {{dial.key, dial.least + random.below(std::min(12, dial.most - dial.least + 1))}}});
    } else if (move == 3) {
        umpire.rule({engine::RulingKind::Scene,
                     "A duel",
                     {},
                     {{side, fight.now().sides()[side].forces.leaders.back().name,
                       static_cast<engine::Fate>(random.below(3))}}});
    } else {
        umpire.setOrders(fight.rulebook().improvise(fight.now(), random,
                                                    {temperaments[random.below(4)], temperaments[random.below(4)]}));
        for (int asked = 0; asked < 200; ++asked) {
            const std::vector<engine::Roll> rolls = umpire.fight().table().rolls;
            const auto roll = std::ranges::find_if_not(rolls, &engine::Roll::isAnswered);
            if (roll == rolls.end())
                break;
            if (roll->answer.call.side == side || roll->lack != engine::Lack::Nothing)
                umpire.enter(roll->answer.call, engine::spreadOf(roll->pool).draw(random));
            else
                umpire.roll([&](const engine::Call& call) { return call.side != side; }, true);
        }
        umpire.resolve();
    }
}

/// Then the battle waits for the GM to find one, and cannot be played out.
bool lacksALeader(const pitched::Fight& fight)
{
    return std::ranges::any_of(fight.state().sides, [](const pitched::SideState& side) {
        return std::ranges::none_of(side.leaders,
                                    [](const auto& leader) { return leader.presence == pitched::Presence::Present; });
    });
}

} // namespace

BattleId addRandomBattle(Draft& draft, const QString& system, Generator& random)
{
    draft.editSettings().seed = random.below(1'000'000);
    const int walls = std::max(0, random.below(10) - 5);
    const PlaceId place = draft.add(Place{.name = "Town", .fortBuilt = walls, .fort = walls});
    const std::array armies{addRandomArmy(draft, "North", place, random), addRandomArmy(draft, "South", place, random)};
    addRandomArmy(draft, "Spare", {}, random);
    const BattleId battle = startBattle(draft, {.system = system,
                                                .armies = {{{armies[0]}, {armies[1]}}},
                                                .place = place,
                                                .wallsHeldBy = walls > 0 ? std::optional(1) : std::nullopt});
    if (const engine::Rulebook* rulebook = rulebookOf(system)) {
        Umpire umpire(*rulebook, draft, battle);
        varyTerms(umpire, random);
    }
    return battle;
}

void meddle(Draft& draft, BattleId battle, Generator& random)
{
    Draft tried = draft;
    const engine::Rulebook* rulebook = rulebookOf(draft.battles[battle].system);
    const ArmyId spare = std::ranges::find(draft.armies, "Spare", &Army::name)->id;
    try {
        if (!rulebook) {
            randomBattleMove(tried, battle, random);
            if (lacksALeader(pitched::Fight(tried.record(battle))))
                return;
        } else if (random.below(12) > 0) {
            Umpire umpire(*rulebook, tried, battle);
            meddleAtTable(umpire, random);
        } else if (openBattleOf(draft, spare)) {
            leaveBattle(tried, battle, spare);
        } else {
            joinBattle(tried, battle, spare, random.below(2));
        }
        updateOpenBattles(tried, draft);
        draft = tried;
    } catch (const Error& refusal) {
        if (refusal.message().contains("do not fit"))
            throw;
    }
}

void playToTheEnd(Draft& draft, BattleId battle)
{
    const QString system = draft.battles[battle].system;
    if (draft.battles[battle].stage >= Stage::Decided)
        return;
    if (const engine::Rulebook* rulebook = rulebookOf(system))
        Umpire(*rulebook, draft, battle).playOut();
    else
        systemOf(system).counsel().playOut(draft, battle, {});
}

} // namespace wt::test
