#pragma once

#include "core/campaign/draft.h"
#include "core/dice/generator.h"

namespace wt::test {

/// One of the edits that the Armies view offers. One that the roster refuses leaves the draft as it was.
void randomRosterEdit(Draft& draft, Generator& generator);

} // namespace wt::test
