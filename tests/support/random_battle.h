#pragma once

#include "core/campaign/draft.h"
#include "core/dice/generator.h"

namespace wt::test {

/// One thing that a GM might do at an open Pitched Battle. It throws Error where that turns out not to be allowed.
void randomBattleMove(Draft& draft, BattleId battle, Generator& random);

} // namespace wt::test
