#include "ui/battle/engine/seat.h"

#include "core/systems/engine/disclosure.h"

namespace wt::engine {

Seat::Seat(Workspace& workspace, const Rulebook& rulebook, BattleId battle, std::optional<int> scripter)
    : m_workspace(workspace), m_scripter(scripter), m_battle(workspace.campaign().battles[battle]),
      m_fight(read(rulebook, battle))
{
}

Fight Seat::read(const Rulebook& rulebook, BattleId battle) const
{
    const Fight whole(rulebook, m_workspace.document().record(battle));
    return m_scripter ? disclose(m_workspace.campaign(), whole, m_scripter) : whole;
}

void Seat::reload()
{
    m_battle = m_workspace.campaign().battles[m_battle.id];
    m_fight = read(rulebook(), m_battle.id);
}

bool Seat::act(const Act& act) const
{
    return m_workspace.attempt([&] { submit(act); });
}

void Seat::submit(const Act& act) const
{
    m_workspace.document().edit([&](Draft& draft) {
        Umpire umpire(rulebook(), draft, m_battle.id);
        act(umpire);
    });
}

} // namespace wt::engine
