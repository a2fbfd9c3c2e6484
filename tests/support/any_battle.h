#pragma once

#include "core/campaign/draft.h"
#include "core/dice/generator.h"

/// Battles of any system, for tests that treat all alike.
namespace wt::test {

/// Two random armies and a spare one, on random terms.
BattleId addRandomBattle(Draft& draft, const QString& system, Generator& random);
/// One thing that a GM might do at the table, or to an army that is there. What the rules refuse is left undone.
void meddle(Draft& draft, BattleId battle, Generator& random);
void playToTheEnd(Draft& draft, BattleId battle);

} // namespace wt::test
