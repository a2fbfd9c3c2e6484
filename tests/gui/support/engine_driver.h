#pragma once

#include "core/systems/engine/fight.h"
#include "tests/gui/support/desk.h"

namespace wt::test {

/// Plays a battle of any system but Pitched Battle, through the window.
class EngineDriver {
public:
    EngineDriver(Desk& desk, const engine::Rulebook& rulebook) : m_desk(desk), m_rulebook(rulebook) {}

    /// The newest.
    const Battle& battle() const;
    engine::Fight fight() const;
    template <class State>
    State state() const
    {
        return fight().now().state.as<State>();
    }
    QString log() const;

    /// Types each score, and Enter after it.
    void score(const QList<int>& scores);
    /// Types whatever the focus asks for, and gives the key that ends it. The first side rolls well, the second badly.
    Qt::Key prepareKey();
    /// Where in its spread each side's scores fall, from 0 to 2^32.
    void setLuck(std::array<std::uint32_t, 2> luck) { m_luck = luck; }
    void fightUntil(const std::function<bool()>& isDone);
    void fightToTheEnd();

private:
    Desk& m_desk;
    const engine::Rulebook& m_rulebook;
    std::array<std::uint32_t, 2> m_luck{0xe0000000, 0x28000000};
};

} // namespace wt::test
