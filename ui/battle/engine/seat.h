#pragma once

#include "core/systems/engine/umpire.h"
#include "core/systems/engine/words.h"
#include "ui/common/workspace.h"
#include "ui/widgets/form.h"

#include <QColor>

namespace wt::engine {

/// What every part of a table shares: one battle as it stands, and the way to act on it.
class Seat {
public:
    using Act = std::function<void(Umpire&)>;

    /// With a `scripter`, it holds only what the player of that side may know.
    Seat(Workspace& workspace, const Rulebook& rulebook, BattleId battle, std::optional<int> scripter = {});

    /// Reads the battle again. References into it last until then.
    void reload();

    Workspace& workspace() const { return m_workspace; }
    std::optional<int> scripter() const { return m_scripter; }
    const Battle& battle() const { return m_battle; }
    const Fight& fight() const { return m_fight; }
    const Rulebook& rulebook() const { return m_fight.rulebook(); }
    const Hosts& sides() const { return m_fight.now().sides(); }
    const Table& table() const { return m_fight.table(); }
    const Course& progress() const { return m_fight.progress(); }

    QString nameOf(int side) const { return qs(sides()[side].name); }
    QColor colourOf(int side) const { return {m_battle.sides[side].colour}; }
    std::array<QColor, 2> colours() const { return {colourOf(0), colourOf(1)}; }

    /// One undo step. An Error goes to the notice bar, and gives false.
    bool act(const Act& act) const;
    /// The same for a FormDialog, which shows the Error itself.
    void submit(const Act& act) const;

    template <class Terms>
    Form<Terms> termsForm(Showings& showings) const
    {
        return {showings, [this] { return &m_fight.now().footing.terms.as<Terms>(); },
                [this](const auto& edit) { act([&](Umpire& umpire) { umpire.editTerms<Terms>(edit); }); }};
    }

    template <class Orders>
    Form<Orders> ordersForm(Showings& showings) const
    {
        return {showings, [this] { return progress().outcome ? nullptr : &table().orders.as<Orders>(); },
                [this](const auto& edit) { act([&](Umpire& umpire) { umpire.editOrders<Orders>(edit); }); }};
    }

private:
    Fight read(const Rulebook& rulebook, BattleId battle) const;

    Workspace& m_workspace;
    std::optional<int> m_scripter;
    Battle m_battle;
    Fight m_fight;
};

/// The names of all an enum's values.
template <class Enum>
QStringList namesOf(const Rulebook& rulebook)
{
    QStringList names;
    for (const Enum value : every<Enum>())
        names << words(rulebook, value);
    return names;
}

/// The names of some things, as a list to choose from or as part of a form's shape.
template <class Items>
QStringList namesIn(const Items& items)
{
    QStringList names;
    for (const auto& item : items)
        names << qs(item.name);
    return names;
}

} // namespace wt::engine
