#pragma once

#include "core/systems/engine/fight.h"

namespace wt::engine {

/// The battle as the players may know it or, with a `scripter`, as the player of that side may.
Fight disclose(const Campaign& campaign, const Fight& fight, std::optional<int> scripter = {});

} // namespace wt::engine
