#include "core/council/pitched/counsel.h"
#include "core/rules/common/names.h"
#include "core/rules/pitched/sources.h"
#include "core/systems/pitched/computer.h"
#include "core/systems/pitched/faults.h"
#include "core/systems/pitched/questions.h"
#include "core/systems/pitched/umpire.h"
#include "core/systems/war_council.h"

/// The umpire's part in whatever the computer plays.
namespace wt::pitched {

void Umpire::lockComputers()
{
    for (const int s : bothSides) {
        if (!owesScript(m_fight, s))
            continue;
        const Temperament temperament = tempersOf(m_draft, m_draft.battles[m_battle])[s];
        const Spread mix = (m_forethought ? *m_forethought : Forethought()).mixFor(m_fight, s, temperament);
        Table table = m_fight.table();
        table.editScript(m_fight.state().exchange(), s) = drawnScript(m_fight, s, mix);
        m_fight.setTable(table);
    }
}

void Umpire::commandComputers(Table& table) const
{
    Volley& volley = *table.revealed;
    const State& state = m_fight.state();
    for (const int s : bothSides) {
        const bool hasBothCards = volley[enemyOf(s)].action || state.sides[enemyOf(s)].hesitates;
        if (!table.habits[s].computer || !volley[s].action || !hasBothCards || volley[s].rolled != Throws())
            continue;
        const council::Commander commander{council::Commander::Kind::Council,
                                           tempersOf(m_draft, m_draft.battles[m_battle])[s]};
        volley[s] = explained(m_fight.setup(), [&] {
            return orderOf({m_fight.setup(), state}, s, {actionIn(volley, state, 0), actionIn(volley, state, 1)},
                           commander);
        });
    }
}

void Umpire::playOut(Tempers tempers)
{
    Setup opening = m_fight.opening();
    opening.standIns = true;
    m_fight.setOpening(opening);
    if (momentOf(m_fight) == Moment::Muster)
        advance(MusterCall{}, true);
    const std::array<Spread, 2> mixes =
        explained(m_fight.setup(), [&] { return steadyMixes({m_fight.setup(), m_fight.state()}, tempers); });
    for (int fought = 0; fought < council::longestBattle && !m_fight.state().outcome; ++fought)
        playVolley(mixes, tempers);
    if (!m_fight.state().outcome)
        advance(Ending{Cause::Declared, {}, tr("Neither side could finish it.").toStdString()});
    finish({"step.ending"});
}

/// Scripts that are locked stand, and so do cards that are face up.
void Umpire::playVolley(const std::array<Spread, 2>& mixes, Tempers tempers)
{
    const Opening now{m_fight.setup(), m_fight.state()};
    Table table = m_fight.table();
    Volley volley = std::exchange(table.revealed, {}).value_or(Volley());
    std::array<Action, 2> played{};
    for (const int s : bothSides) {
        Script& script = table.editScript(now.state.exchange(), s);
        if (!script.locked || !isComplete(script, now.state, s)) {
            const auto flight = explained(now.setup, [&] { return scriptOfFlight(now, s, tempers[s]); });
            script = drawnScript(m_fight, s, flight ? Spread({*flight, {1}}) : mixes[s]);
        }
        std::optional<Action>& card = script.cards[now.state.slot()].action;
        card = volley[s].action ? volley[s].action : card;
        played[s] = card.value_or(Action::Hesitate);
    }
    for (const int s : bothSides) {
        const int leader = indexOfName(now.setup.sides[s].forces.leaders, volley[s].test.leader);
        const bool hasLostItsLeader = leader >= 0 && now.state.sides[s].leaders[leader].presence != Presence::Present;
        if ((!volley[s].action || hasLostItsLeader) && !now.state.sides[s].hesitates)
            volley[s] = explained(now.setup, [&] { return orderOf(now, s, played, {.temperament = tempers[s]}); });
    }
    m_fight.setTable(table);
    advance(volley, true);
}

} // namespace wt::pitched
