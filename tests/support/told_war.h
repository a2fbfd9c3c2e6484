#pragma once

#include "core/campaign/draft.h"

namespace wt::test {

/// The two armies, after a month with a story: a game night, marches, the GM's own entries, and the storming of Karsk,
/// mustered and two volleys old. The players run Aldmark, and Anna plays Ysolde.
void addToldWar(Draft& draft);

/// Musters a Pitched Battle, with three successes of Strategy a side.
void muster(Draft& draft, BattleId battle);
/// The first side's commander attacks with a point of Persona, and the second side defends.
void fightVolley(Draft& draft, BattleId battle, int attack, int defence);

} // namespace wt::test
