#pragma once

#include "core/council/commander.h"

#include <optional>
#include <vector>

namespace wt::council {

/// A card that the enemy may well play in one volley.
struct EnemyCard {
    int slot = 0;
    int card = 0;
    double chance = 0;
    double score = 0; ///< Of the advised script, where the enemy does.

    bool operator==(const EnemyCard&) const = default;
};

/// A script that the council would play, and why.
struct Advice {
    std::array<std::optional<int>, scriptLength> cards; ///< Nothing where the volley is past, or the card is lost.
    double share = 0;                                   ///< How often the council plays it.
    double score = 0;                                   ///< Against an enemy who mixes as well.
    bool flees = false;                                 ///< More often than not, it takes the army out of the battle.
    EnemyCard punishes;
    EnemyCard fears;

    bool operator==(const Advice&) const = default;
};

} // namespace wt::council
