#pragma once

#include <array>
#include <cmath>
#include <span>

namespace wt::council {

/// What a system thinks may tell how a battle stands, each as a number near 1 or below.
using Features = std::array<float, 16>;

/// A formula for the first side's score from some moment on, where the search stops looking ahead.
/// It uses no function whose last digit could differ between machines.
struct Appraisal {
    Features weights{};

    float leanOf(const Features& features) const
    {
        std::array<float, 4> lanes{};
        for (std::size_t i = 0; i < features.size(); i += lanes.size()) {
            for (std::size_t lane = 0; lane < lanes.size(); ++lane)
                lanes[lane] += weights[i + lane] * features[i + lane];
        }
        return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
    }

    float scoreOf(const Features& features) const
    {
        const float lean = leanOf(features);
        return 0.5F + 0.5F * lean / std::sqrt(1 + lean * lean);
    }
};

/// A moment of a battle that was played out, and the score that came of it.
struct Sample {
    Features features{};
    float score = 0;
    float weight = 1;
};

/// The least-squares fit, which keeps to `prior` where the samples say little.
Appraisal fitted(const Appraisal& prior, std::span<const Sample> samples);

} // namespace wt::council
