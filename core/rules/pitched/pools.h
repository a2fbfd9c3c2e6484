#pragma once

#include "core/rules/pitched/play.h"

#include <algorithm>

/// What each side rolls in a volley, from the state at its start.
namespace wt::pitched {

inline constexpr int hardestRepairOb = 5;

constexpr bool earnsUnitBonus(Action action, Roll roll, const Turnout& troops)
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

constexpr int unitDice(Action action, Roll roll, const Turnout& troops, int disposition)
{
    return earnsUnitBonus(action, roll, troops) ? std::min(troops.size, disposition) : 0;
}

constexpr int monsterDice(Action action, const Turnout& troops)
{
    return kindOf(action) == ActionKind::Aggressive && troops.monsters ? 1 : 0;
}

/// One side as it enters a volley.
struct Entrant {
    int side;
    const Standing& standing;
    const Play& play;
};

/// `roll` is Test, or one of a Counterattack's two pools.
inline Request requestFor(const Entrant& own, const Entrant& enemy, Roll roll)
{
    const Standing& side = own.standing;
    const Play& play = own.play;
    const bool isVersus = meetingOf(play.action, enemy.play.action) == Meeting::Versus;
    const bool isUnopposed = enemy.play.action == Action::Hesitate;
    Request request{
        .side = own.side,
        .roll = roll,
        .leader = play.effort.leader,
        .terms = {play.effort.own, side.carriedDice, play.rulingDice},
        .penalty = {play.strain.exhaustion, play.strain.sight, play.effort.woundOb, side.carriedOb, play.rulingOb},
        .untrained = play.effort.untrained,
        .lack = play.effort.lack};
    Terms& terms = request.terms;
    switch (play.action) {
    case Action::Flank:
        terms.flank = 2;
        break;
    case Action::Defend:
        if (isVersus)
            terms.fort = std::min(side.fort(), play.fortDice);
        else
            request.baseOb = std::min(side.walls + 1, hardestRepairOb);
        break;
    case Action::Counterattack: {
        const int dice = terms.total();
        const int defence = std::min(dice, isUnopposed ? 1 : std::max(1, play.defenceDice));
        terms.otherPool = roll == Roll::Attack ? -defence : defence - dice;
        break;
    }
    case Action::Coerce:
        if (isUnopposed)
            terms.shaken = std::max(0, enemy.play.host.armySize - enemy.standing.disposition);
        if (!isVersus)
            request.baseOb = play.ob;
        break;
    case Action::Ritual:
        request.baseOb = play.ob;
        break;
    default:
        break;
    }
    terms.monsters = monsterDice(play.action, play.troops);
    terms.troops = unitDice(play.action, roll, play.troops, side.disposition);
    return request;
}

/// The Steel test that a Coerce forces on a side's commander.
inline Request steelRequest(int side, const Host& host, int margin)
{
    return {.side = side,
            .roll = Roll::Steel,
            .leader = host.steel.leader,
            .terms = {host.steel.own},
            .baseOb = host.hesitation + margin,
            .lack = host.steel.lack};
}

} // namespace wt::pitched
