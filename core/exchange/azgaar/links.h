#pragma once

#include "core/exchange/azgaar/world.h"

namespace wt::azgaar {

struct Link {
    int from = 0; ///< Indexes into the burgs that were given, the lower first.
    int to = 0;
    RouteKind kind = RouteKind::Road;
    double length = 0; ///< In pixels, along its bends.
};

/// Routes between those burgs: along the world's tracks, or between neighbours if it has none. Every burg can be
/// reached from every other.
std::vector<Link> linksBetween(const std::vector<Burg>& burgs, const World& world);

double distanceBetween(Point one, Point other);

} // namespace wt::azgaar
