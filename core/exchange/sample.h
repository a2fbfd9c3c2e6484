#pragma once

#include "core/campaign/draft.h"

namespace wt {

/// Fills an empty campaign with the sample war.
void addSample(Draft& draft);

} // namespace wt
