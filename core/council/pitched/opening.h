#pragma once

#include "core/rules/pitched/orders.h"

namespace wt::pitched {

/// All that the council is told of a battle. It has no place for a script.
struct Opening {
    Setup setup;
    State state;
    std::optional<Volley> revealed; ///< Cards that lie face up, with whatever has been rolled for them.

    bool operator==(const Opening&) const = default;
};

} // namespace wt::pitched
