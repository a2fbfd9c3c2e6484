#include "core/council/appraisal.h"

#include <algorithm>

namespace wt::council {
namespace {

constexpr std::size_t unknowns = Features().size();

/// Solves a symmetric, positive definite system, which needs no pivoting.
Features solved(std::array<Features, unknowns> matrix, Features right)
{
    for (std::size_t pivot = 0; pivot < unknowns; ++pivot) {
        for (std::size_t row = 0; row < unknowns; ++row) {
            const float factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
            for (std::size_t column = 0; column < unknowns; ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
            right[row] -= factor * right[pivot];
        }
    }
    for (std::size_t i = 0; i < unknowns; ++i)
        right[i] /= matrix[i][i];
    return right;
}

} // namespace

Appraisal fitted(const Appraisal& prior, std::span<const Sample> samples)
{
    constexpr int steps = 4;
    constexpr float pullOfPrior = 1;
    constexpr float longestStep = 1.5F;
    Appraisal fit = prior;
    for (int step = 0; step < steps; ++step) {
        // Gauss-Newton.
        std::array<Features, unknowns> curvature{};
        Features gradient{};
        for (std::size_t i = 0; i < unknowns; ++i) {
            curvature[i][i] = pullOfPrior;
            gradient[i] = pullOfPrior * (prior.weights[i] - fit.weights[i]);
        }
        for (const Sample& sample : samples) {
            const Features features = sample.features;
            const float lean = fit.leanOf(features);
            const float flatness = 1 + lean * lean;
            const float slope = 0.5F / (flatness * std::sqrt(flatness));
            const float miss = sample.score - fit.scoreOf(features);
            for (std::size_t row = 0; row < unknowns; ++row) {
                const float pull = sample.weight * slope * features[row];
                gradient[row] += pull * miss;
                for (std::size_t column = 0; column < unknowns; ++column)
                    curvature[row][column] += pull * slope * features[column];
            }
        }
        const Features change = solved(curvature, gradient);
        float longest = longestStep;
        for (const float each : change)
            longest = std::max(longest, std::abs(each));
        for (std::size_t i = 0; i < unknowns; ++i)
            fit.weights[i] += change[i] * longestStep / longest;
    }
    return fit;
}

} // namespace wt::council
