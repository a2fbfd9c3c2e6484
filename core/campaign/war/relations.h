#pragma once

#include "core/campaign/draft.h"

namespace wt {

/// A faction is its own ally. What belongs to nobody is neutral to all.
Relation relationOf(const Campaign& campaign, FactionId one, FactionId other);

inline bool areFriends(const Campaign& campaign, FactionId one, FactionId other)
{
    return relationOf(campaign, one, other) == Relation::Allied;
}

inline bool areEnemies(const Campaign& campaign, FactionId one, FactionId other)
{
    return relationOf(campaign, one, other) == Relation::AtWar;
}

/// Peace lifts their sieges of each other, and war makes a meeting of their armies that stand together.
void setRelation(Draft& draft, FactionId one, FactionId other, Relation relation);

QString nameOf(Relation relation);

} // namespace wt
