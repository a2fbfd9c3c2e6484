#include "core/systems/sample_battles.h"

#include "core/systems/battles.h"
#include "core/systems/pitched/house_rules.h"
#include "core/systems/pitched/questions.h"
#include "core/systems/pitched/umpire.h"

namespace wt {
namespace pitched {
namespace {

struct Turn {
    Action action;
    Throws rolled;
};

void fightExchange(Umpire& umpire, const std::vector<std::array<Turn, 2>>& volleys)
{
    for (const int s : bothSides) {
        for (int slot = 0; slot < volleysPerExchange; ++slot)
            umpire.setCard(s, slot, {volleys[slot][s].action});
        umpire.lock(s);
    }
    for (const std::array<Turn, 2>& turns : volleys) {
        if (momentOf(umpire.fight()) == Moment::Over)
            return;
        umpire.reveal();
        for (const int s : bothSides)
            umpire.editOrder(s, [&](Order& order) { order.rolled = turns[s].rolled; });
        umpire.resolve();
    }
}

} // namespace
} // namespace pitched

BattleId fightHeronFord(Draft& draft, ArmyId van, ArmyId host, PlaceId ford)
{
    using namespace pitched;
    const BattleId battle = startBattle(draft, {.name = "The battle of Heron Ford",
                                                .system = systemId,
                                                .armies = {{{van}, {host}}},
                                                .place = ford,
                                                .wallsHeldBy = 1});
    Umpire umpire(draft, battle);
    umpire.editSetup([](Setup& setup) {
        auto& [cindral, merrowmark] = setup.sides;
        setup.occasion = Occasion::SetPiece;
        cindral.stakes = "The ford, and its tolls.";
        cindral.muster.strategy.thrown = {3};
        cindral.muster.provisions = {.test = {"Margrave Hask", "Resources"}, .amount = 3, .thrown = {4}};
        merrowmark.stakes = "The water meadows as far as Kestrel Gate.";
        merrowmark.fortIsObjective = false;
        merrowmark.muster.strategy.thrown = {3};
        merrowmark.muster.extras = {
            {.test = {"Isaude Varr", "Oratory"}, .ob = 5, .what = "A speech from the toll-house roof", .thrown = {3}}};
    });
    umpire.resolve();
    fightExchange(umpire, {{{{Action::Attack, {.test = {7}}}, {Action::Defend, {.test = {4, 1}}}}},
                           {{{Action::Flank, {.test = {7}}}, {Action::Counterattack, {.attack = {4}, .defence = {4}}}}},
                           {{{Action::Attack, {}}, {Action::Ritual, {.test = {4}}}}}});
    umpire.rule({.kind = RulingKind::Scene,
                 .text = "Tam Reedwater swims the river by night and cuts the Margrave's horse lines.",
                 .settings = {{Target::CarriedOb, 0, 1}}});
    fightExchange(umpire, {{{{Action::Counterattack, {}}, {Action::Feint, {.test = {3}}}}},
                           {{{Action::Attack, {.test = {3}}}, {Action::Attack, {.test = {6}}}}},
                           {{{Action::Retreat, {.test = {2}}}, {Action::Flank, {.test = {9}}}}}});
    draft.battles.edit(battle).compromise = "The Margrave keeps his banners, and carries his dead home unhindered.";
    return battle;
}

void prepareKestrelGate(Draft& draft, BattleId battle)
{
    using namespace pitched;
    Umpire umpire(draft, battle);
    umpire.editSetup([](Setup& setup) {
        auto& [merrowmark, cindral] = setup.sides;
        merrowmark.stakes = "The gate, and the road to Emberhall.";
        merrowmark.muster.provisions = {.test = {"Mother Quill", "Logistics"}, .amount = 2};
        cindral.stakes = "To hold until the Green Muster comes.";
    });
    umpire.setHabits(1, {.programRolls = true});
}

} // namespace wt
