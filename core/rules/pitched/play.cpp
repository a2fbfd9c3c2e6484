#include "core/rules/pitched/play.h"

#include "core/rules/common/names.h"
#include "core/rules/pitched/rule_error.h"

namespace wt::pitched {

bw::Skill skillIn(const Setup& setup, int side, int leader, const bw::Test& test)
{
    bw::Skill skill = skillFor(test, setup.sides[side].forces.leaders[leader].abilities);
    if (!skill.known && setup.standIns) {
        skill.rating.exponent = standInExponent;
        skill.known = true;
    }
    return skill;
}

Effort effortOf(int leader, const bw::Skill& skill, const bw::Wounds& wounds)
{
    return {leader, ownDice(skill, wounds), skill.feelsWounds ? wounds.obPenalty() : 0, skill.untrained,
            skill.known ? Lack::Nothing : Lack::Ability};
}

Host hostOf(const Setup& setup, const SideState& now, int side)
{
    Host host{.armySize = setup.armySize(side), .fortIsObjective = setup.sides[side].fortIsObjective};
    if (now.leaders.empty())
        return host;
    const Leader& commander = setup.sides[side].forces.leaders[now.commander];
    const std::optional<int> hesitation = hesitationOf(commander.hesitation, commander.abilities);
    host.steel = effortOf(now.commander, skillIn(setup, side, now.commander, {.ability = "Steel"}),
                          now.leaders[now.commander].wounds);
    host.hesitation = hesitation.value_or(setup.standIns ? ordinaryHesitation : 0);
    if (host.steel.lack == Lack::Nothing && !hesitation && !setup.standIns)
        host.steel.lack = Lack::Hesitation;
    return host;
}

Turnout deploy(const Setup& setup, int side, const Troops& troops)
{
    const Ranks ranks(setup, side);
    return ranks.turnoutOf(ranks.find(troops));
}

Contingents fieldedBy(const Ranks& ranks, const SideState& now, const Order& order)
{
    return now.hesitates || order.action == Action::Coerce ? Contingents() : ranks.find(order.troops);
}

Play playFor(const Setup& setup, const State& state, int side, const Order& order)
{
    const SideState& now = state.sides[side];
    Play play{.host = hostOf(setup, now, side)};
    if (order.steel != bw::Test() && !now.leaders.empty()) {
        if (order.steel.forks.size() > mostAids || order.steel.helpers.size() > mostAids)
            throw RuleError(Fault::TooManyAids, side, {}, mostAids);
        play.host.steel.own =
            ownDice(skillIn(setup, side, now.commander, steelTestOf(order)), now.leaders[now.commander].wounds);
    }
    if (now.hesitates)
        return play;
    if (!order.action || order.action == Action::Hesitate)
        throw RuleError(Fault::NoAction, side);
    if (order.test.forks.size() > mostAids || order.test.helpers.size() > mostAids)
        throw RuleError(Fault::TooManyAids, side, {}, mostAids);
    play.action = *order.action;
    const int leader = findLeader(setup, state, side, order.test.leader);
    play.effort = effortOf(leader, skillIn(setup, side, leader, order.test), now.leaders[leader].wounds);

    const Ranks ranks(setup, side);
    const Contingents fielded = fieldedBy(ranks, now, order);
    if (needsTroops(play.action) && fielded.empty())
        throw RuleError(Fault::NoTroops, side);
    play.troops = ranks.turnoutOf(fielded);
    play.strain = ranks.strainOf(fielded, play.troops, now.units, state.volley, play.action);
    play.strain.sight = std::max(0, play.strain.sight - order.sightRelief);

    play.defenceDice = order.defenceDice;
    play.fortDice = order.fortDice.value_or(mostPoints);
    play.isSpell = play.action == Action::Ritual && order.spell;
    play.ob = usualOb(play.action);
    if (order.ob && (play.isSpell || (play.action == Action::Coerce && order.ob > leastCoerceOb)))
        play.ob = *order.ob;
    play.rulingDice = order.rulingDice;
    play.rulingOb = order.rulingOb;
    return play;
}

int findLeader(const Setup& setup, const State& state, int side, const std::string& name)
{
    const std::vector<Leader>& leaders = setup.sides[side].forces.leaders;
    const int leader = name.empty() && !leaders.empty() ? state.sides[side].commander : indexOfName(leaders, name);
    if (leader < 0)
        throw RuleError(Fault::NoSuchLeader, side, name);
    if (state.sides[side].leaders[leader].presence != Presence::Present)
        throw RuleError(Fault::LeaderGone, side, leaders[leader].name);
    return leader;
}

} // namespace wt::pitched
