#include "core/systems/pitched/annals.h"

#include "core/campaign/terms.h"
#include "core/rules/pitched/sources.h"
#include "core/systems/pitched/log.h"
#include "core/systems/pitched/roll_words.h"

#include <QCoreApplication>

namespace wt::pitched {
namespace {

int partOf(const Fight& fight, int step)
{
    return static_cast<int>(fight.record().size()) - fight.stepCount() + step;
}

class Marker {
    Q_DECLARE_TR_FUNCTIONS(Marker)

public:
    Marker(std::vector<Mark>& marks, const Setup& setup, const Step& step, int part)
        : m_marks(marks), m_setup(setup), m_step(step), m_part(part)
    {
    }

    void mark(const Event& event)
    {
        const Attempt* attempt = std::get_if<Attempt>(&m_step.orders);
        if (event.what == Happening::Rolled)
            markRoll(m_step.report.rolls[event.amount]);
        else if (event.what == Happening::Wounded && event.amount > static_cast<int>(bw::Severity::Superficial))
            add(event.side, event.leader, QStringLiteral("Steel"), tr("for a wound"));
        else if (event.what == Happening::AttemptPassed && attempt && attempt->artha)
            add(event.side, event.leader, {}, attempt->purpose == Purpose::ShrugOff ? tr("Fate") : tr("Persona"));
    }

private:
    void markRoll(const RollReport& roll)
    {
        const Request& request = roll.request;
        const bw::Test test = testBehind(m_setup, m_step.orders, request);
        const bw::Details& details = throwBehind(m_setup, m_step.orders, request).details;
        if (roll.earned)
            add(request.side, request.leader, abilityOf(test), wt::nameOf(*roll.earned));
        // A Counterattack pays once for the dice that it splits between two rolls.
        const bool isPaid = request.roll != Roll::Steel && std::exchange(m_paid[request.side], true) &&
                            (request.roll == Roll::Attack || request.roll == Roll::Defence);
        add(request.side, request.leader, {}, tr("Fate"), details.fate ? 1 : 0);
        add(request.side, request.leader, {}, tr("Persona"), isPaid ? 0 : test.persona);
        add(request.side, request.leader, {}, tr("Deeds"), (isPaid ? 0 : test.deeds) + details.deedsRerolls);
    }

    void add(int side, int leader, const QString& ability, const QString& kind, int count = 1)
    {
        if (leader >= 0 && count > 0)
            m_marks.push_back({{m_setup.sides[side].forces.leaders[leader].source}, m_part, ability, kind, count});
    }

    std::vector<Mark>& m_marks;
    const Setup& m_setup;
    const Step& m_step;
    int m_part;
    std::array<bool, 2> m_paid{};
};

} // namespace

std::vector<Passage> passagesOf(const Fight& fight, const std::function<bool(int)>& isWanted)
{
    std::vector<Passage> passages;
    if (isWanted(0))
        passages.push_back({.lines = openingLines(fight.opening())});
    fight.forEachStep(0, [&](int index, const Setup& setup) {
        if (!isWanted(partOf(fight, index)))
            return;
        const State& state = fight.step(index).state;
        passages.push_back(
            {partOf(fight, index), state.volley, linesOf(setup, fight.stateBefore(index), fight.step(index))});
        if (state.mustered)
            passages.back().standing = {state.sides[0].disposition, state.sides[1].disposition};
    });
    return passages;
}

std::vector<Mark> marksOf(const Fight& fight)
{
    std::vector<Mark> marks;
    fight.forEachStep(0, [&](int index, const Setup& setup) {
        Marker marker(marks, setup, fight.step(index), partOf(fight, index));
        for (const Event& event : fight.step(index).report.events)
            marker.mark(event);
    });
    return marks;
}

} // namespace wt::pitched
