#include "core/rules/pitched/trials.h"

#include "core/rules/pitched/play.h"
#include "core/rules/pitched/rule_error.h"

#include <utility>

namespace wt::pitched {
namespace {

int obOf(const Attempt& order)
{
    if (const std::optional<int> ob = fixedOb(order.purpose))
        return *ob;
    if (order.trial.ob < 1 || order.trial.ob > greatestPrayerOb)
        throw RuleError(Fault::PrayerTooGreat, order.side, {}, greatestPrayerOb);
    return order.trial.ob;
}

} // namespace

Request trialRequest(const Setup& setup, const State& state, int side, Roll roll, const bw::Test& test,
                     std::optional<int> ob)
{
    Request request{.side = side, .roll = roll, .untrained = test.untrained, .baseOb = ob, .lack = Lack::Ability};
    if (test.leader.empty() && (test.ability.empty() || state.sides[side].leaders.empty()))
        return request;
    if (test.forks.size() > mostAids || test.helpers.size() > mostAids)
        throw RuleError(Fault::TooManyAids, side, {}, mostAids);
    request.leader = findLeader(setup, state, side, test.leader);
    const bw::Skill skill = skillIn(setup, side, request.leader, test);
    const bw::Wounds& wounds = state.sides[side].leaders[request.leader].wounds;
    request.terms.own = ownDice(skill, wounds);
    request.penalty.wounds = ob && skill.feelsWounds ? wounds.obPenalty() : 0;
    request.untrained = skill.untrained;
    request.lack = skill.known ? Lack::Nothing : Lack::Ability;
    return request;
}

bool mayAttempt(const LeaderState& leader, Purpose purpose)
{
    const bw::Wounds& wounds = leader.wounds;
    if (leader.presence != Presence::Present)
        return false;
    switch (purpose) {
    case Purpose::ShrugOff:
        return wounds.obPenalty() > 0;
    case Purpose::GritTeeth:
        return wounds.mayGritTeeth();
    case Purpose::HealLight:
        return leader.healthTests > 0 && wounds[bw::Severity::Light] > 0;
    case Purpose::Prayer:
        break;
    }
    return true;
}

void attempt(const Setup& setup, State& state, Attempt& order, TableDice& dice, Report& report)
{
    bw::Test& test = order.trial.test;
    SideState& side = state.sides[order.side];
    const int index = findLeader(setup, state, order.side, test.leader);
    LeaderState& leader = side.leaders[index];
    if (!mayAttempt(leader, order.purpose))
        throw RuleError(Fault::NothingToRecover, order.side, setup.sides[order.side].forces.leaders[index].name);
    if (order.purpose != Purpose::Prayer)
        test.ability = "Health";
    order.artha = order.artha && order.purpose <= Purpose::GritTeeth;

    int margin = 0;
    if (!order.artha) {
        const Request request = trialRequest(setup, state, order.side, Roll::Attempt, test, obOf(order));
        const int successes = dice.take(request, order.trial.thrown).successes;
        report.rolled(request, successes);
        margin = successes - request.ob();
    }
    const bool passed = margin >= 0;
    report.add({passed ? Happening::AttemptPassed : Happening::AttemptFailed, order.side, std::abs(margin), 0, index});
    switch (order.purpose) {
    case Purpose::ShrugOff:
        leader.wounds.shruggedOff = passed;
        break;
    case Purpose::GritTeeth:
        leader.wounds.teethGritted = passed;
        break;
    case Purpose::HealLight:
        --leader.healthTests;
        leader.wounds[bw::Severity::Light] -= passed ? 1 : 0;
        break;
    case Purpose::Prayer:
        if (!passed && order.failureHesitates && !std::exchange(side.hesitates, true))
            report.add({Happening::WillHesitate, order.side});
    }
}

} // namespace wt::pitched
