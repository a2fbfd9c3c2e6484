#include "core/rules/pitched/play.h"

#include "core/rules/common/names.h"
#include "core/rules/pitched/rule_error.h"

namespace wt::pitched {
namespace {

std::vector<Deployment::Part> partsOf(const std::vector<Unit>& units, int side, const Troops& troops)
{
    std::vector<Deployment::Part> parts;
    for (int i = 0; troops.all && i < std::ssize(units); ++i)
        parts.push_back({i, units[i].soldiers, units[i].soldiers});
    for (const Detachment& detachment : troops.parts) {
        const int unit = indexOfName(units, detachment.name);
        if (unit < 0)
            throw RuleError(Fault::NoSuchUnit, side, detachment.name);
        if (std::ranges::count(parts, unit, &Deployment::Part::unit) > 0)
            throw RuleError(Fault::UnitTwice, side, detachment.name);
        const int soldiers = units[unit].soldiers;
        if (detachment.soldiers > soldiers)
            throw RuleError(Fault::TooFewSoldiers, side, detachment.name, soldiers);
        parts.push_back({unit, detachment.soldiers.value_or(soldiers), soldiers});
    }
    std::erase_if(parts, [](const Deployment::Part& part) { return part.soldiers == 0; });
    return parts;
}

} // namespace

Deployment deploy(const Setup& setup, int side, const Troops& troops)
{
    const std::vector<Unit>& units = setup.sides[side].forces.units;
    Deployment fielded{.parts = partsOf(units, side, troops)};
    const auto noteSight = [&](const Unit& unit) {
        fielded.daySight |= unit.soldiers > 0 && unit.sight == Sight::Day;
        fielded.nightSight |= unit.soldiers > 0 && unit.sight == Sight::Night;
    };
    if (fielded.parts.empty()) {
        std::ranges::for_each(units, noteSight);
        return fielded;
    }

    SizeTally tally(setup.tables.sizes);
    for (const Deployment::Part& part : fielded.parts) {
        const Unit& unit = units[part.unit];
        tally.add(part.soldiers, unit.soldiers, unit.size);
        fielded.monsters |= unit.monsters;
        noteSight(unit);
    }
    fielded.size = std::min(tally.size(), setup.armySize(side));
    fielded.wholeArmy = tally.soldiers() == soldiersOf(units);

    const auto allHave = [&](std::string_view training) {
        return std::ranges::all_of(fielded.parts,
                                   [&](const auto& part) { return containsName(units[part.unit].training, training); });
    };
    fielded.formation = allHave("formation");
    fielded.skirmish = allHave("skirmish");
    fielded.shield = allHave("shield");
    fielded.armour = allHave("armour");
    const NameList& flanking = setup.tables.flankTrainings;
    if (const auto shared = std::ranges::find_if(flanking, allHave); shared != flanking.end())
        fielded.flankTraining = static_cast<int>(shared - flanking.begin());
    return fielded;
}

Play playFor(const Setup& setup, const State& state, int side, const Order& order)
{
    if (state.sides[side].hesitates)
        return {};
    if (!order.action || order.action == Action::Hesitate)
        throw RuleError(Fault::NoAction, side);
    if (order.test.forks.size() > mostAids || order.test.helpers.size() > mostAids)
        throw RuleError(Fault::TooManyAids, side, {}, mostAids);
    const Action action = *order.action;
    const int leader = findLeader(setup, state, side, order.test.leader);
    const bool isSpell = action == Action::Ritual && order.spell;
    Play play{.action = action,
              .leader = leader,
              .skill = skillFor(order.test, setup.sides[side].forces.leaders[leader].abilities),
              .troops = deploy(setup, side, action == Action::Coerce ? Troops() : order.troops),
              .defenceDice = order.defenceDice,
              .fortDice = order.fortDice.value_or(mostPoints),
              .ob = action == Action::Coerce ? std::max(leastCoerceOb, order.ob.value_or(0))
                    : isSpell                ? order.ob.value_or(ritualOb)
                                             : ritualOb,
              .isSpell = isSpell,
              .sightRelief = order.sightRelief,
              .rulingDice = order.rulingDice,
              .rulingOb = order.rulingOb};
    if (needsTroops(action) && play.troops.parts.empty())
        throw RuleError(Fault::NoTroops, side);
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
