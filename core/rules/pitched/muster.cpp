#include "core/rules/pitched/muster.h"

#include "core/rules/common/names.h"
#include "core/rules/pitched/rule_error.h"
#include "core/rules/pitched/trials.h"

namespace wt::pitched {
namespace {

template <class AnyMuster>
auto& trialIn(AnyMuster& muster, const Request& request)
{
    switch (request.roll) {
    case Roll::Provisions:
        return muster.provisions.value();
    case Roll::Works:
        return muster.works.value();
    case Roll::Extra:
        return muster.extras.at(request.index);
    default:
        return muster.strategy;
    }
}

template <class Items>
void requireDistinct(const Items& items, int side)
{
    for (int i = 0; i < std::ssize(items); ++i) {
        if (indexOfName(items, items[i].name) != i)
            throw RuleError(Fault::NameTwice, side, items[i].name);
    }
}

class Mustering {
public:
    Mustering(Setup& setup, int side, TableDice& dice, Report& report)
        : m_setup(setup), m_state(openingState(setup)), m_side(side), m_dice(dice), m_report(report)
    {
    }

    int strategy(Trial& trial)
    {
        bw::Test test = trial.test;
        if (test.ability.empty())
            test.ability = "Strategy";
        const Request request = trialRequest(m_setup, m_state, m_side, Roll::Strategy, test, std::nullopt);
        const int successes = m_dice.take(request, trial.thrown).successes;
        m_report.rolled(request, successes);
        return gainFrom(request, trial, successes);
    }

    int provisions(Trial& trial)
    {
        const SizeTable& sizes = m_setup.tables.sizes;
        const int largest = std::min(m_setup.armySize(m_side), static_cast<int>(sizes.size()));
        if (trial.amount < 1 || trial.amount > largest)
            throw RuleError(Fault::ProvisionsTooLarge, m_side, {}, largest);
        const int ob = std::max(trial.ob, sizes[trial.amount - 1].provisionsOb);
        const int gained = attempt(trial, Roll::Provisions, ob);
        m_report.add({Happening::Provisioned, m_side, gained});
        return gained;
    }

    int works(Trial& trial)
    {
        const bool bought = sameName(trial.test.ability, "Resources");
        const int strongest = bought ? mostFortStrength : strongestDayWorks;
        if (trial.amount < 1 || trial.amount > strongest)
            throw RuleError(Fault::WorksTooStrong, m_side, {}, strongest);
        const int built = attempt(trial, Roll::Works, bought && trial.ob > 0 ? trial.ob : trial.amount);
        m_report.add({Happening::WorksBuilt, m_side, built});
        return built;
    }

    int extra(Trial& trial, int index)
    {
        if (trial.ob < 1)
            throw RuleError(Fault::NoObNamed, m_side);
        const int gained = attempt(trial, Roll::Extra, trial.ob, index);
        m_report.add({Happening::ExtraPassed, m_side, gained, index});
        return gained;
    }

private:
    /// Returns what it gains.
    int attempt(Trial& trial, Roll roll, int ob, int index = 0)
    {
        Request request = trialRequest(m_setup, m_state, m_side, roll, trial.test, ob);
        request.index = index;
        const int successes = m_dice.take(request, trial.thrown).successes;
        const int margin = successes - request.ob();
        m_report.rolled(request, successes);
        if (const auto earned = m_report.rolls.back().earned;
            margin < 0 && earned && sameName(trial.test.ability, "Resources"))
            m_report.add({Happening::Taxed, m_side, bw::resourcesTax(*earned, -margin), 0, request.leader});
        return gainFrom(request, trial, successes);
    }

    const Setup& m_setup;
    State m_state;
    int m_side;
    TableDice& m_dice;
    Report& m_report;
};

} // namespace

int MusterTotal::total() const
{
    return std::clamp(size + strategy + provisions + fort + extras + adjustment, 1, mostPoints);
}

void MusterTotal::add(Roll roll, int gain)
{
    if (roll == Roll::Works)
        fort = std::max(fort, gain);
    else
        (roll == Roll::Strategy ? strategy : roll == Roll::Provisions ? provisions : extras) += gain;
}

Standing MusterTotal::standing() const
{
    return {.start = total(), .disposition = total(), .startWalls = fort, .walls = fort};
}

int gainFrom(const Request& request, const Trial& trial, int successes)
{
    if (request.roll == Roll::Strategy)
        return request.net(successes);
    const int margin = successes - request.ob();
    return margin < 0 ? 0 : request.roll == Roll::Extra ? 1 + margin : trial.amount;
}

MusterTotal unrolledMuster(const Setup& setup, int side)
{
    const Side& own = setup.sides[side];
    return {.size = setup.armySize(side), .fort = own.fort, .adjustment = own.muster.adjustment};
}

Trial& trialFor(Muster& muster, const Request& request)
{
    return trialIn(muster, request);
}

const Trial& trialFor(const Muster& muster, const Request& request)
{
    return trialIn(muster, request);
}

MusterTotal musterSide(Setup& setup, int side, TableDice& dice, Report& report)
{
    Muster& plan = setup.sides[side].muster;
    Mustering mustering(setup, side, dice, report);
    MusterTotal parts = unrolledMuster(setup, side);
    parts.add(Roll::Strategy, mustering.strategy(plan.strategy));
    if (plan.provisions)
        parts.add(Roll::Provisions, mustering.provisions(*plan.provisions));
    if (plan.works)
        parts.add(Roll::Works, mustering.works(*plan.works));
    for (int i = 0; i < std::ssize(plan.extras); ++i)
        parts.add(Roll::Extra, mustering.extra(plan.extras[i], i));
    report.add({Happening::Mustered, side, parts.strategy, parts.total()});
    return parts;
}

void muster(Setup& setup, State& state, TableDice& dice, Report& report)
{
    state = openingState(setup);
    for (const int s : bothSides) {
        if (soldiersOf(setup.sides[s].forces.units) == 0)
            throw RuleError(Fault::NoSoldiers, s);
        const MusterTotal parts = musterSide(setup, s, dice, report);
        SideState& side = state.sides[s];
        static_cast<Standing&>(side) = parts.standing();
        side.fieldWorks = parts.fort > setup.sides[s].fort;
    }
    state.mustered = true;
}

void verifyForces(const Forces& forces, int side)
{
    if (forces.units.size() > mostUnits || forces.leaders.size() > mostLeaders)
        throw RuleError(Fault::TooManyForces, side);
    requireDistinct(forces.units, side);
    requireDistinct(forces.leaders, side);
    if (!forces.commander.empty() && indexOfName(forces.leaders, forces.commander) < 0)
        throw RuleError(Fault::NoSuchLeader, side, forces.commander);
}

} // namespace wt::pitched
