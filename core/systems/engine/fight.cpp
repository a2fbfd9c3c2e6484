#include "core/systems/engine/fight.h"

#include "core/base/error.h"
#include "core/rules/common/names.h"
#include "core/systems/engine/rulings.h"
#include "core/systems/engine/words.h"

#include <QCoreApplication>

namespace wt::engine {
namespace {

void requireWhole(bool isWhole)
{
    if (!isWhole)
        throw Error(QCoreApplication::translate("Fight", "The battle's recorded results do not fit its orders."));
}

bool facesFit(const Roll& roll)
{
    const int sides = std::holds_alternative<fs3::Pool>(roll.pool) ? 8 : 6;
    return std::ranges::all_of(roll.answer.thrown.details.faces, [&](int face) { return face <= sides; });
}

} // namespace

Fight::Fight(const Rulebook& rulebook, Record record) : m_rulebook(&rulebook), m_record(std::move(record))
{
    requireWhole(m_record.size() >= firstStep);
    derive();
}

Fight::Fight(const Rulebook& rulebook, const Footing& footing, const Table& table)
    : Fight(rulebook, Record{Part::of(footing), Part::of(table)})
{
}

Position Fight::before(int index) const
{
    int changed = index - 1;
    while (changed >= 0 && !step(changed).footing)
        --changed;
    return {changed >= 0 ? *step(changed).footing : opening(), index > 0 ? step(index - 1).state : m_openingState};
}

const Course& Fight::progressBefore(int index) const
{
    return m_rulebook->progress(index > 0 ? step(index - 1).state : m_openingState);
}

int Fight::stepsBy(int turn) const
{
    for (int steps = 0; turn < progress().turn && steps < stepCount(); ++steps) {
        if (progressBefore(steps).begun && progressBefore(steps).turn >= turn)
            return steps;
    }
    return stepCount();
}

std::vector<std::array<int, 2>> Fight::history() const
{
    std::vector<std::array<int, 2>> points;
    const Footing* footing = &opening();
    for (int i = 0; i < stepCount(); ++i) {
        footing = step(i).footing ? &*step(i).footing : footing;
        const Course& after = progressBefore(i + 1);
        if (after.begun && (after.turn >= std::ssize(points) || i + 1 == stepCount())) {
            points.resize(after.turn + 1);
            points.back() = m_rulebook->strength({*footing, step(i).state});
        }
    }
    return points;
}

void Fight::setOpening(const Footing& footing)
{
    m_record[0] = Part::of(footing);
    derive();
}

void Fight::setTable(const Table& table)
{
    m_record[1] = Part::of(table);
}

void Fight::append(const Step& step)
{
    m_record.push_back(Part::of(step));
    absorb(stepCount() - 1);
}

void Fight::setEffects(const Effects& effects)
{
    Step last = step(stepCount() - 1);
    last.effects = effects;
    m_record.back() = Part::of(last);
}

void Fight::truncate(int steps)
{
    m_record.erase(m_record.begin() + partOf(steps), m_record.end());
    derive();
}

bool Fight::advance(const Boxed& orders, Referee& referee)
{
    require(!progress().outcome, "engine.over");
    const Boxed state = m_rulebook->step(m_now, orders, referee);
    if (referee.waiting())
        return false;
    finish({orders}, {m_now.footing, state}, referee);
    return true;
}

void Fight::rule(const Ruling& ruling)
{
    std::vector<Answer> answers;
    if (ruling.attempt)
        answers.push_back({{healthRoll, ruling.attempt->side}, {ruling.attempt->successes}});
    // By the step, so that a second try does not show the dice of the first.
    Referee referee(answers, [this](const Roll& roll) { return generatorFor(roll.answer.call, stepCount()); });
    finish({.ruling = ruling}, applyRuling(*m_rulebook, m_now, ruling, referee), referee);
}

void Fight::finish(Step step, Position after, Referee& referee)
{
    require(stepCount() < mostSteps, "engine.too-long", mostSteps);
    if (!referee.report.harms.empty()) {
        applyHarms(*m_rulebook, after.footing.sides, referee);
        after.state = m_rulebook->settle(after, referee);
    }
    if (const std::optional<Outcome>& outcome = m_rulebook->progress(after.state).outcome;
        outcome && outcome != progress().outcome)
        tellOutcome(after.sides(), *outcome, referee);
    step.report = std::move(referee.report);
    for (Roll& roll : step.report.rolls) {
        if (roll.tested)
            roll.tested->suited = roll.tested->among = {};
    }
    step.state = after.state;
    if (after.footing != m_now.footing)
        step.footing = after.footing;
    append(step);
}

void Fight::lay(Table table, const Referee::Roller& roller)
{
    table.objection.reset();
    if (progress().outcome) {
        table.orders = {};
        table.rolls.clear();
        setTable(table);
        return;
    }
    if (!m_rulebook->fits(m_now, table.orders))
        table.orders = m_rulebook->suggest(m_now);
    Referee referee(table.rolls, roller);
    try {
        m_rulebook->step(m_now, table.orders, referee);
    } catch (const Refusal& refusal) {
        table.objection = refusal.why;
        // What has been typed must outlast a slip in the orders.
        std::vector<Roll>& asked = referee.report.rolls;
        for (const Roll& roll : table.rolls) {
            if (roll.score() &&
                std::ranges::none_of(asked, [&](const Roll& each) { return each.answer.call == roll.answer.call; }))
                asked.push_back(roll);
        }
    }
    table.rolls = std::move(referee.report.rolls);
    setTable(table);
}

void Fight::layAnew()
{
    Table fresh = table();
    fresh.rolls.clear();
    if (!progress().outcome)
        fresh.orders = m_rulebook->suggest(m_now);
    const auto isDue = [&](const Kept& kept) { return kept.stage == progress().stage && kept.turn == progress().turn; };
    if (const auto kept = std::ranges::find_if(fresh.kept, isDue); kept != fresh.kept.end()) {
        fresh.orders = kept->orders;
        fresh.kept.erase(kept);
    }
    lay(std::move(fresh));
}

Generator Fight::generatorFor(const Call& call, int throwNumber) const
{
    // A note or an override must not change the dice of the step that it comes before.
    std::int64_t steps = 0;
    for (int i = 0; i < stepCount(); ++i)
        steps += step(i).ruling ? 0 : 1;
    std::uint32_t id = 0;
    for (const char letter : call.id)
        id = id * 31 + static_cast<unsigned char>(letter);
    return {static_cast<std::uint64_t>(table().seed),
            {table().retakes, steps, id, call.side, call.index, call.other, throwNumber}};
}

void Fight::derive()
{
    explaining(*m_rulebook, [&] { m_rulebook->verify(opening(), {.key = "terms"}); });
    m_openingState = m_rulebook->opening(opening());
    m_now = {opening(), m_openingState};
    for (int i = 0; i < stepCount(); ++i)
        absorb(i);
    requireWhole(std::ranges::all_of(table().rolls, facesFit));
}

void Fight::absorb(int index)
{
    const Step& taken = step(index);
    if (taken.footing) {
        explaining(*m_rulebook, [&] { m_rulebook->verify(*taken.footing, {.key = "terms"}); });
        m_now.footing = *taken.footing;
    }
    m_now.state = taken.state;
    const auto noteFits = [&](const Note& note) { return note.roll < std::ssize(taken.report.rolls); };
    const int turns = progress().turn - progressBefore(index).turn;
    requireWhole(progress().stage < std::ssize(m_rulebook->stages()) && turns >= 0 && turns <= 1 &&
                 m_rulebook->fits(m_now) && std::ranges::all_of(taken.report.notes, noteFits) &&
                 std::ranges::all_of(taken.report.rolls, facesFit));
}

} // namespace wt::engine
