#pragma once

#include "core/campaign/campaign.h"

namespace wt {

/// A rating that a system keeps for an army, a unit or a leader.
struct RatingSpec {
    enum class Owner { Army, Unit, Leader };
    enum class Kind { Number, Flag, Dice };

    Owner owner = Owner::Unit;
    QString key;
    QString label;
    QString usual; ///< What it counts as while it is empty, unless that follows from something else.
    Kind kind = Kind::Number;
    int least = 0;
    int most = 0;
};

/// What a system asks of the roster.
struct Needs {
    bool abilities = false; ///< Burning Wheel's, with Hesitation.
    bool troops = false;    ///< Sight and monsters.
    std::vector<RatingSpec> ratings;
};

class System;

/// The campaign's usual system, and any that one of its battles is fought in.
std::vector<const System*> systemsUsedBy(const Campaign& campaign);

} // namespace wt
