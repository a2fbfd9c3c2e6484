#pragma once

#include "core/rules/pitched/play.h"
#include "core/rules/pitched/request.h"

#include <algorithm>

/// What each side rolls in a volley, from the state at its start.
namespace wt::pitched {

inline constexpr int hardestRepairOb = 5;

inline Penalty penaltyFor(const Setup& setup, const State& state, int s, const Play& play)
{
    const SideState& side = state.sides[s];
    Penalty penalty{.carried = side.carriedOb, .ruling = play.rulingOb};
    for (const Deployment::Part& part : play.troops.parts)
        penalty.exhaustion =
            std::max(penalty.exhaustion, side.units[part.unit].penalty(part.soldiers, part.ofSoldiers));
    const std::optional<Phase> phase = setup.clock.phaseOf(state.volley);
    const int byDay = play.troops.daySight ? sightPenalty(Sight::Day, play.action, phase) : 0;
    const int byNight = play.troops.nightSight ? sightPenalty(Sight::Night, play.action, phase) : 0;
    penalty.sight = std::max(0, std::max(byDay, byNight) - play.sightRelief);
    penalty.wounds = play.skill.feelsWounds ? side.leaders[play.leader].wounds.obPenalty() : 0;
    return penalty;
}

constexpr bool earnsUnitBonus(Action action, Roll roll, const Deployment& troops)
{
    switch (action) {
    case Action::Attack:
        return troops.formation;
    case Action::Flank:
        return troops.flankTraining >= 0;
    case Action::Retreat:
        return true;
    case Action::Counterattack:
        return roll == Roll::Attack ? troops.shield : troops.armour;
    case Action::Feint:
        return troops.skirmish;
    default:
        return false;
    }
}

/// `roll` is Test, or one of a Counterattack's two pools.
inline Request requestFor(const Setup& setup, const State& state, int s, const Play& play, Action enemy, Roll roll)
{
    const SideState& side = state.sides[s];
    const bool isVersus = meetingOf(play.action, enemy) == Meeting::Versus;
    Request request{.side = s,
                    .roll = roll,
                    .leader = play.leader,
                    .terms = {ownDice(play.skill, side.leaders[play.leader].wounds), side.carriedDice, play.rulingDice},
                    .penalty = penaltyFor(setup, state, s, play),
                    .untrained = play.skill.untrained,
                    .lack = play.skill.known ? Lack::Nothing : Lack::Ability};
    Terms& terms = request.terms;
    switch (play.action) {
    case Action::Flank:
        terms.flank = 2;
        [[fallthrough]];
    case Action::Attack:
        terms.monsters = play.troops.monsters ? 1 : 0;
        break;
    case Action::Defend:
        if (isVersus)
            terms.fort = std::min(side.fort(), play.fortDice);
        else
            request.baseOb = std::min(side.walls + 1, hardestRepairOb);
        break;
    case Action::Counterattack: {
        const int dice = terms.total();
        const int defence = std::min(dice, enemy == Action::Hesitate ? 1 : std::max(1, play.defenceDice));
        terms.otherPool = roll == Roll::Attack ? -defence : defence - dice;
        break;
    }
    case Action::Coerce:
        if (enemy == Action::Hesitate)
            terms.shaken = std::max(0, setup.armySize(enemyOf(s)) - state.sides[enemyOf(s)].disposition);
        if (!isVersus)
            request.baseOb = play.ob;
        break;
    case Action::Ritual:
        request.baseOb = play.ob;
        break;
    default:
        break;
    }
    if (earnsUnitBonus(play.action, roll, play.troops))
        terms.troops = std::min(play.troops.size, side.disposition);
    return request;
}

/// The Steel test that a Coerce forces on side `s`'s commander.
inline Request steelRequest(const Setup& setup, const State& state, int s, int margin)
{
    const SideState& side = state.sides[s];
    Request request{.side = s, .roll = Roll::Steel, .baseOb = margin, .lack = Lack::Ability};
    if (side.leaders.empty())
        return request;
    const Leader& commander = setup.sides[s].forces.leaders[side.commander];
    const bw::Skill steel = bw::skillFor({.ability = "Steel"}, commander.abilities);
    const std::optional<int> hesitation = hesitationOf(commander.hesitation, commander.abilities);
    request.leader = side.commander;
    request.terms.own = ownDice(steel, side.leaders[side.commander].wounds);
    request.baseOb = hesitation.value_or(0) + margin;
    request.lack = !steel.known ? Lack::Ability : !hesitation ? Lack::Hesitation : Lack::Nothing;
    return request;
}

} // namespace wt::pitched
