#include "core/rules/pitched/ranks.h"

#include "core/rules/common/names.h"
#include "core/rules/pitched/pools.h"
#include "core/rules/pitched/rule_error.h"

#include <limits>

namespace wt::pitched {
namespace {

enum class Portion { Third, Half, Fresh, Whole };

int portionOf(int soldiers, const Fatigue& fatigue, Portion portion)
{
    const int fresh = fatigue.fresh(soldiers);
    return std::array{std::min(fresh, soldiers / 3), std::min(fresh, soldiers / 2), fresh,
                      soldiers}[static_cast<std::size_t>(portion)];
}

/// In dice. A success lost to a penalty costs about two.
int worthOf(Action action, const Turnout& troops, const Strain& strain, int disposition)
{
    const auto worth = [&](Roll roll) {
        return unitDice(action, roll, troops, disposition) + monsterDice(action, troops) -
               2 * (strain.exhaustion + strain.sight);
    };
    return action == Action::Counterattack ? worth(Roll::Attack) + worth(Roll::Defence) : worth(Roll::Test);
}

} // namespace

Ranks::Ranks(const Setup& setup, int side)
    : m_setup(&setup), m_units(&setup.sides[side].forces.units), m_side(side), m_armySize(setup.armySize(side)),
      m_soldiers(soldiersOf(*m_units)), m_flanks(setup.tables.flankTrainings.size())
{
    for (const Unit& unit : *m_units) {
        const Turnout alone{.monsters = unit.monsters,
                            .daySight = unit.soldiers > 0 && unit.sight == Sight::Day,
                            .nightSight = unit.soldiers > 0 && unit.sight == Sight::Night,
                            .formation = containsName(unit.training, "formation"),
                            .skirmish = containsName(unit.training, "skirmish"),
                            .shield = containsName(unit.training, "shield"),
                            .armour = containsName(unit.training, "armour")};
        m_alone.push_back(alone);
        m_nobody.daySight |= alone.daySight;
        m_nobody.nightSight |= alone.nightSight;
        for (std::size_t i = 0; i < m_flanks.size(); ++i)
            m_flanks[i].push_back(containsName(unit.training, setup.tables.flankTrainings[i]));
    }
}

Contingents Ranks::find(const Troops& troops) const
{
    const std::vector<Unit>& units = *m_units;
    Contingents fielded;
    for (int i = 0; troops.all && i < std::ssize(units); ++i)
        fielded.push_back({i, units[i].soldiers, units[i].soldiers});
    for (const Detachment& detachment : troops.parts) {
        const int unit = indexOfName(units, detachment.name);
        if (unit < 0)
            throw RuleError(Fault::NoSuchUnit, m_side, detachment.name);
        if (std::ranges::count(fielded, unit, &Contingent::unit) > 0)
            throw RuleError(Fault::UnitTwice, m_side, detachment.name);
        const int soldiers = units[unit].soldiers;
        if (detachment.soldiers > soldiers)
            throw RuleError(Fault::TooFewSoldiers, m_side, detachment.name, soldiers);
        fielded.push_back({unit, detachment.soldiers.value_or(soldiers), soldiers});
    }
    std::erase_if(fielded, [](const Contingent& part) { return part.soldiers == 0; });
    return fielded;
}

Troops Ranks::name(const Contingents& fielded) const
{
    Troops troops;
    for (const auto& [unit, soldiers, ofSoldiers] : fielded)
        troops.parts.push_back({(*m_units)[unit].name, soldiers < ofSoldiers ? std::optional(soldiers) : std::nullopt});
    return troops;
}

Turnout Ranks::turnoutOf(const Contingents& fielded) const
{
    if (fielded.empty())
        return m_nobody;
    Turnout all = m_alone[fielded.front().unit];
    SizeTally tally(m_setup->tables.sizes);
    for (const Contingent& part : fielded) {
        const Turnout& unit = m_alone[part.unit];
        tally.add(part.soldiers, part.ofSoldiers, (*m_units)[part.unit].size);
        all.monsters |= unit.monsters;
        all.daySight |= unit.daySight;
        all.nightSight |= unit.nightSight;
        all.formation &= unit.formation;
        all.skirmish &= unit.skirmish;
        all.shield &= unit.shield;
        all.armour &= unit.armour;
    }
    all.size = std::min(tally.size(), m_armySize);
    all.wholeArmy = tally.soldiers() == m_soldiers;
    const auto shared = std::ranges::find_if(m_flanks, [&](const std::vector<bool>& trained) {
        return std::ranges::all_of(fielded, [&](const Contingent& part) { return trained[part.unit]; });
    });
    all.flankTraining = shared == m_flanks.end() ? -1 : static_cast<int>(shared - m_flanks.begin());
    return all;
}

Strain Ranks::strainOf(const Contingents& fielded, const Turnout& turnout, std::span<const Fatigue> fatigue, int volley,
                       Action action) const
{
    const std::optional<Phase> phase = m_setup->clock.phaseOf(volley);
    Strain strain{.sight = std::max(turnout.daySight ? sightPenalty(Sight::Day, action, phase) : 0,
                                    turnout.nightSight ? sightPenalty(Sight::Night, action, phase) : 0)};
    for (const Contingent& part : fielded)
        strain.exhaustion = std::max(strain.exhaustion, fatigue[part.unit].penalty(part.soldiers, part.ofSoldiers));
    return strain;
}

/// The sets of units worth fielding together, beside each by itself: those that share a training.
std::vector<Ranks::Group> Ranks::groupsFor(Action action) const
{
    std::vector<Group> groups;
    const auto gather = [&](auto belongs) {
        Group& group = groups.emplace_back();
        for (int i = 0; i < std::ssize(m_alone); ++i) {
            if (belongs(i))
                group.push_back(i);
        }
    };
    if (action == Action::Attack) {
        gather([&](int i) { return m_alone[i].formation; });
    } else if (action == Action::Feint) {
        gather([&](int i) { return m_alone[i].skirmish; });
    } else if (action == Action::Retreat) {
        gather([](int) { return true; });
    } else if (action == Action::Counterattack) {
        gather([&](int i) { return m_alone[i].shield && m_alone[i].armour; });
        gather([&](int i) { return m_alone[i].shield; });
        gather([&](int i) { return m_alone[i].armour; });
    } else if (action == Action::Flank) {
        for (const std::vector<bool>& trained : m_flanks)
            gather([&](int i) { return trained[i]; });
    }
    return groups;
}

std::vector<Contingents> Ranks::bestByDisposition(std::span<const Fatigue> fatigue, int volley, Action action) const
{
    std::vector<Contingents> best(m_armySize + 1);
    if (!needsTroops(action))
        return best;
    std::vector<int> worths(best.size(), std::numeric_limits<int>::min());
    Contingents fielded;
    const auto weigh = [&](std::span<const int> group, Portion portion) {
        fielded.clear();
        for (const int i : group) {
            const int all = (*m_units)[i].soldiers;
            if (const int soldiers = portionOf(all, fatigue[i], portion); soldiers > 0)
                fielded.push_back({i, soldiers, all});
        }
        const Turnout turnout = turnoutOf(fielded);
        if (fielded.empty() || (action == Action::Retreat && turnout.wholeArmy))
            return;
        const Strain strain = strainOf(fielded, turnout, fatigue, volley, action);
        for (int disposition = 0; disposition <= m_armySize; ++disposition) {
            if (const int worth = worthOf(action, turnout, strain, disposition); worth > worths[disposition]) {
                worths[disposition] = worth;
                best[disposition] = fielded;
            }
        }
    };
    // In an exchange's last volley there is nothing to keep soldiers fresh for.
    std::array portions{Portion::Third, Portion::Half, Portion::Fresh, Portion::Whole};
    if (volley % volleysPerExchange == volleysPerExchange - 1)
        std::ranges::reverse(portions);
    const std::vector<Group> groups = groupsFor(action);
    for (const Portion portion : portions) {
        for (int i = 0; i < std::ssize(m_alone); ++i)
            weigh({&i, 1}, portion);
        for (const Group& group : groups)
            weigh(group, portion);
    }
    if (best.back().empty())
        std::ranges::fill(best, token(fatigue));
    return best;
}

Contingents Ranks::token(std::span<const Fatigue> fatigue) const
{
    Contingents spared;
    int mostFresh = -1;
    for (int i = 0; i < std::ssize(m_alone); ++i) {
        const int soldiers = (*m_units)[i].soldiers;
        if (soldiers > 0 && fatigue[i].fresh(soldiers) > mostFresh) {
            mostFresh = fatigue[i].fresh(soldiers);
            spared = {{i, 1, soldiers}};
        }
    }
    return spared;
}

void tire(std::span<Fatigue> units, const Contingents& fielded)
{
    for (const Contingent& part : fielded) {
        Fatigue& fatigue = units[part.unit];
        const int fresh = std::min(part.soldiers, fatigue.fresh(part.ofSoldiers));
        const int again = std::min(part.soldiers - fresh, fatigue.once);
        fatigue = {fatigue.once + fresh - again, fatigue.twice + again};
    }
}

} // namespace wt::pitched
