#include "core/systems/pitched/fight.h"

#include "core/base/error.h"
#include "core/rules/pitched/muster.h"
#include "core/rules/pitched/rulings.h"
#include "core/rules/pitched/step.h"
#include "core/systems/pitched/faults.h"
#include "core/systems/pitched/pitched_json.h"

namespace wt::pitched {
namespace {

[[noreturn]] void throwDamaged()
{
    throw Error(QCoreApplication::translate("Fight", "The battle's recorded results do not fit its orders."));
}

const Ruling* amendmentIn(const Step& step)
{
    const Ruling* ruling = std::get_if<Ruling>(&step.orders);
    return ruling && (ruling->forces[0] || ruling->forces[1] || ruling->intents[0] || ruling->intents[1]) ? ruling
                                                                                                          : nullptr;
}

/// Whether every position that the report names exists, so that reading it is safe.
bool fits(const Setup& setup, const State& before, const Step& step)
{
    const bool isVolley = std::holds_alternative<Volley>(step.orders);
    const Ruling* ruling = std::get_if<Ruling>(&step.orders);
    const auto exists = [&](int side, int leader) { return leader < std::ssize(setup.sides[side].forces.leaders); };
    const auto eventFits = [&](const Event& event) {
        const bool rollFits = event.what != Happening::Rolled || event.amount < std::ssize(step.report.rolls);
        const bool settingFits =
            event.what != Happening::Set || (ruling && event.amount < std::ssize(ruling->settings));
        return rollFits && settingFits && exists(event.side, event.leader) &&
               (event.what != Happening::Ended || step.state.outcome);
    };
    const auto rollFits = [&](const RollReport& roll) {
        const Request& request = roll.request;
        const Muster& muster = setup.sides[request.side].muster;
        const bool isThere = request.roll <= Roll::Steel        ? isVolley
                             : request.roll == Roll::Attempt    ? std::holds_alternative<Attempt>(step.orders)
                             : request.roll == Roll::Provisions ? muster.provisions.has_value()
                             : request.roll == Roll::Works
                                 ? muster.works.has_value()
                                 : request.roll == Roll::Strategy || request.index < std::ssize(muster.extras);
        return isThere && exists(request.side, request.leader);
    };
    const auto isScripted = [&](int side) {
        return !isVolley || before.sides[side].hesitates ||
               std::get<Volley>(step.orders)[side].action.value_or(Action::Hesitate) != Action::Hesitate;
    };
    // Before the muster the forces may still change under the steps already taken.
    return (!step.state.mustered || isSound(setup, step.state)) &&
           step.state.volley == before.volley + (isVolley ? 1 : 0) &&
           (step.state.mustered || (!before.mustered && !isVolley)) &&
           std::ranges::all_of(step.report.events, eventFits) && std::ranges::all_of(step.report.rolls, rollFits) &&
           std::ranges::all_of(bothSides, isScripted);
}

} // namespace

Fight::Fight(Record record) : m_record(std::move(record))
{
    if (m_record.size() < firstStep)
        throwDamaged();
    derive();
}

Fight::Fight(const Setup& setup, const Table& table) : Fight(Record{Part::of(setup), Part::of(table)}) {}

const Setup& Fight::opening() const
{
    return m_record[0].as<Setup>();
}

const Table& Fight::table() const
{
    return m_record[1].as<Table>();
}

const Step& Fight::step(int index) const
{
    return partOf(index).as<Step>();
}

const State& Fight::stateBefore(int index) const
{
    const bool isUnderWay = index > 0 && (step(index - 1).state.mustered || step(index - 1).state.outcome);
    return isUnderWay ? step(index - 1).state : *m_openingState;
}

std::optional<int> Fight::stepOfVolley(int volley) const
{
    for (int i = stepCount() - 1; i >= 0; --i) {
        if (step(i).state.volley == volley + 1 && std::holds_alternative<Volley>(step(i).orders))
            return i;
    }
    return std::nullopt;
}

void Fight::forEachStep(int first, const std::function<void(int, const Setup&)>& visit) const
{
    std::optional<Setup> amended;
    for (int i = 0; i < stepCount(); ++i) {
        if (const Ruling* ruling = amendmentIn(step(i)))
            amend(amended ? *amended : amended.emplace(opening()), *ruling);
        if (i >= first)
            visit(i, amended ? *amended : opening());
    }
}

void Fight::setOpening(const Setup& setup)
{
    m_record[0] = Part::of(setup);
    derive();
}

void Fight::setTable(const Table& table)
{
    m_record[1] = Part::of(table);
}

void Fight::setStep(int index, const Step& step)
{
    m_record[firstStep + index] = Part::of(step);
    derive();
}

void Fight::editForces(int side, const std::function<void(Forces&)>& edit)
{
    for (int i = 0; i < stepCount(); ++i) {
        if (const Ruling* ruling = std::get_if<Ruling>(&step(i).orders); ruling && ruling->forces[side]) {
            Step edited = step(i);
            edit(*std::get<Ruling>(edited.orders).forces[side]);
            setStep(i, edited);
        }
    }
    Setup first = opening();
    edit(first.sides[side].forces);
    setOpening(first);
}

void Fight::append(const Step& step)
{
    m_record.push_back(Part::of(step));
    absorb(stepCount() - 1);
}

bool Fight::advance(Orders orders, TableDice& dice)
{
    Setup changed = setup();
    State next = state();
    std::optional<Report> report = pitched::step(changed, next, orders, dice);
    if (!report)
        return false;
    if (std::holds_alternative<MusterCall>(orders))
        setOpening(changed);
    append({std::move(orders), std::move(*report), std::move(next)});
    return true;
}

void Fight::truncate(int steps)
{
    m_record.erase(m_record.begin() + firstStep + steps, m_record.end());
    derive();
}

Generator Fight::generatorFor(const Request& request, int throwNumber) const
{
    // A note or an override must not change the dice of the volley that it comes before.
    const int attempt = request.roll == Roll::Attempt ? stepCount() : 0;
    return {static_cast<std::uint64_t>(table().seed),
            {table().retakes, state().volley, attempt, request.side, static_cast<int>(request.roll), request.index,
             throwNumber}};
}

void Fight::derive()
{
    m_amended.reset();
    m_openingState = std::make_shared<State>(openingState(opening()));
    for (int i = 0; i < stepCount(); ++i)
        absorb(i);
}

void Fight::absorb(int index)
{
    if (const Ruling* ruling = amendmentIn(step(index))) {
        auto amended = std::make_shared<Setup>(setup());
        explainingFaults(setup(), [&] { amend(*amended, *ruling); });
        m_amended = std::move(amended);
    }
    if (!fits(setup(), stateBefore(index), step(index)))
        throwDamaged();
}

} // namespace wt::pitched
