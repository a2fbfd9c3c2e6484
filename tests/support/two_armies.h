#pragma once

#include "core/campaign/draft.h"

namespace wt::test {

/// Aldmark's host of 950 before the walls of Karsk, which 200 hold at strength 7, and a relief column elsewhere.
void addTwoArmies(Draft& draft);
/// The same, with the storming of Karsk at its muster.
void addStorming(Draft& draft);

} // namespace wt::test
