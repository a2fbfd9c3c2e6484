#pragma once

#include <array>
#include <vector>

namespace wt::council {

/// What the first side scores for each of its choices, by row, against each of the second's. The second gets the rest.
struct MatrixGame {
    MatrixGame(std::size_t rows, std::size_t columns) : rows(rows), columns(columns), scores(rows * columns) {}

    /// How often each side makes each choice, where neither could gain by doing otherwise.
    std::array<std::vector<float>, 2> equilibrium() const;

    std::size_t rows;
    std::size_t columns;
    std::vector<float> scores;
};

} // namespace wt::council
