#pragma once

#include "core/campaign/draft.h"
#include "core/dice/generator.h"

namespace wt::test {

/// Aldgate -4- Ford -4- Karsk -6- Vessary, and a way round from Aldgate to Karsk by Mill (5 and 5).
/// The players' Host (1,000, under Ysolde) is at Aldgate. Karsk has walls of 6 and a Garrison of 200 under Orm.
/// Its Relief (2,000, under Duke) is at Vessary.
void addSmallWar(Draft& draft);
/// The same, with the Host besieging Karsk from day 0.
void addSiegeOfKarsk(Draft& draft);
/// That siege, with the Relief on the march.
void withReliefComing(Draft& draft);

/// A grid of places and roads, in one band for each faction. The first faction is the players'.
void addGridWar(Draft& draft, int columns, int rows, int factions, int armies, Generator& generator);
/// One of the things that a GM does in a war. Throws Error where the rules refuse it.
void randomWarDeed(Draft& draft, Generator& generator);

} // namespace wt::test
