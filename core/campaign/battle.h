#pragma once

#include "core/campaign/things.h"

#include <array>

namespace wt {

/// Its name and colour are copies, so that nothing done to an army later changes history.
struct BattleSide {
    QString name;
    QString colour;
    std::vector<ArmyId> armies;

    bool operator==(const BattleSide&) const = default;
};

enum class Stage {
    Muster, ///< Being set up.
    Fighting,
    Decided, ///< Over, and waiting for the GM to close it.
    Closed,
};

/// What the campaign knows of a battle in any system. The system keeps the rest in the battle's Record.
struct Battle {
    BattleId id;
    QString name;
    QString system;
    Day day = 0; ///< When it began.
    PlaceId place;
    std::optional<int> wallsHeldBy; ///< The side that fights from the place's fortification.
    std::array<BattleSide, 2> sides;
    Stage stage = Stage::Muster;
    std::optional<int> winner;
    int days = 0; ///< The whole days that its fighting has taken so far.
    QString compromise;

    bool isOpen() const { return stage != Stage::Closed; }
    bool operator==(const Battle&) const = default;
};

} // namespace wt
