#include "ui/battle/pitched/seat.h"

#include "core/base/text.h"
#include "core/systems/pitched/disclosure.h"
#include "core/systems/war_council.h"
#include "ui/battle/habit_boxes.h"
#include "ui/battle/pitched/side_summary.h"

namespace wt::pitched {

Seat::Seat(Workspace& workspace, BattleId battle, std::optional<int> scripter)
    : m_workspace(workspace), m_scripter(scripter), m_battle(workspace.campaign().battles[battle]),
      m_fight(read(battle))
{
}

Fight Seat::read(BattleId battle) const
{
    const Fight whole(m_workspace.document().record(battle));
    return m_scripter ? disclose(m_workspace.campaign(), whole, m_scripter) : whole;
}

QString Seat::armyOf(int side) const
{
    const QString army = describeArmy(m_fight, side);
    return m_scripter == enemyOf(side) ? army : army + ", " + number(soldiersOf(setup().sides[side].forces.units));
}

void Seat::reload()
{
    m_battle = m_workspace.campaign().battles[m_battle.id];
    m_fight = read(m_battle.id);
    m_pending = pendingOrders(m_fight);
    m_questions =
        moment() == Moment::Muster || moment() == Moment::Roll ? questionsFor(m_fight, m_pending) : Questions();
    m_volleyOdds.reset();
    if (table().revealed && showsOdds() && m_questions.objection.isEmpty() && !m_questions.ready)
        m_volleyOdds = pitched::oddsOf(setup(), state(), *table().revealed);
    m_forethought.prepare(m_fight, tempersOf(m_workspace.campaign(), m_battle));
}

bool Seat::showsOdds() const
{
    const OddsShown shown = m_workspace.campaign().settings().oddsShown;
    return shown == OddsShown::Everyone || (shown == OddsShown::Gm && !m_scripter);
}

std::optional<council::RollOdds> Seat::oddsOf(const TableDice::Asked& asked) const
{
    if (!showsOdds() || asked.answered || asked.request.lack != Lack::Nothing)
        return std::nullopt;
    return m_volleyOdds ? m_volleyOdds->of(asked.request) : pitched::oddsOf(asked.request);
}

std::vector<int> Seat::presentLeaders(int side) const
{
    const std::vector<LeaderState>& leaders = state().sides[side].leaders;
    std::vector<int> present;
    for (int i = 0; i < std::ssize(leaders); ++i) {
        if (leaders[i].presence == Presence::Present)
            present.push_back(i);
    }
    return present;
}

std::vector<Actor> Seat::actors(int side) const
{
    std::vector<Actor> all;
    for (const int i : presentLeaders(side))
        all.push_back({&setup().sides[side].forces.leaders[i], state().sides[side].leaders[i].wounds});
    return all;
}

HabitBoxes* Seat::habitBoxes(int side) const
{
    return new HabitBoxes(side,
                          [=, this](Habits habits) { act([&](Umpire& umpire) { umpire.setHabits(side, habits); }); });
}

bool Seat::act(const Act& act) const
{
    return m_workspace.attempt([&] { submit(act); });
}

void Seat::submit(const Act& act) const
{
    m_workspace.document().edit([&](Draft& draft) {
        Umpire umpire(draft, m_battle.id, &m_forethought);
        act(umpire);
    });
}

} // namespace wt::pitched
