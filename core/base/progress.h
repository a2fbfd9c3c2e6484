#pragma once

#include <functional>

namespace wt {

/// Thrown out of long work that is no longer wanted. It is no Error: nobody needs to be told.
struct Cancelled {};

/// Long work calls this often, with the share that it has done, from 0 to 1. It may throw Cancelled.
using Progress = std::function<void(double share)>;

/// For work that nobody watches.
inline void unwatched(double) {}

/// For one stage of the work, which takes it from one share to another.
inline Progress stageOf(const Progress& whole, double from, double to)
{
    return [=](double share) { whole(from + (to - from) * share); };
}

} // namespace wt
