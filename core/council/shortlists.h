#pragma once

#include "core/council/matrix_game.h"
#include "core/council/mix.h"

namespace wt::council {

/// The scripts that each side has found worth weighing, and how each does against each of the other's.
class Shortlists {
public:
    /// By side, each in ascending order.
    using Lists = std::array<std::vector<Script>, 2>;

    /// Adds so many of the `candidates` of most merit as are new. Returns who has yet to be played against whom.
    Lists addBest(int side, std::vector<Script> candidates, const ByScript& merits, std::size_t count);
    void record(const Lists& pairings, const MatrixGame& results);
    /// Each side's shares, in the game of the listed scripts.
    std::array<ByScript, 2> equilibrium() const;

private:
    Lists m_lists;
    std::vector<ByScript> m_scores{scriptCount};
};

} // namespace wt::council
