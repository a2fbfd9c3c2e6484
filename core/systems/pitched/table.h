#pragma once

#include "core/campaign/things.h"
#include "core/rules/pitched/events.h"
#include "core/rules/pitched/orders.h"
#include "core/systems/common/habits.h"
#include "core/systems/common/landing.h"

/// What a battle's record holds besides its setup.
namespace wt::pitched {

struct Card {
    std::optional<Action> action;
    std::string leader; ///< Left empty, whoever is best when the card is turned.

    bool operator==(const Card&) const = default;
};

struct Script {
    std::array<Card, volleysPerExchange> cards;
    bool locked = false;

    bool operator==(const Script&) const = default;
};

/// All that lies on the table and has not been resolved.
struct Table {
    std::vector<std::array<Script, 2>> scripts; ///< By exchange.
    std::array<Habits, 2> habits;
    std::optional<Volley> revealed;
    qint64 seed = 0;
    int retakes = 0; ///< A volley that is retaken gets new dice. One that is undone does not.

    Script script(int exchange, int side) const
    {
        return exchange < std::ssize(scripts) ? scripts[exchange][side] : Script();
    }
    Script& editScript(int exchange, int side)
    {
        scripts.resize(std::max<std::size_t>(scripts.size(), exchange + 1));
        return scripts[exchange][side];
    }
    bool operator==(const Table&) const = default;
};

/// Kept as it was resolved, so that a later change to a rule does not rewrite a battle.
struct Step {
    Orders orders;
    Report report;
    State state; ///< Afterwards.
    Effects effects;

    bool operator==(const Step&) const = default;
};

} // namespace wt::pitched
