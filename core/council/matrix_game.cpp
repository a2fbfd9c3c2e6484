#include "core/council/matrix_game.h"

#include <algorithm>
#include <numeric>

namespace wt::council {
namespace {

/// One side of regret matching plus.
class Matcher {
public:
    explicit Matcher(std::size_t choices) : m_regrets(choices), m_mix(choices, 1), m_mixes(choices) { share(m_mix); }

    const std::vector<float>& mix() const { return m_mix; }

    void learn(const std::vector<float>& scores, float weight)
    {
        const float expected = std::inner_product(scores.begin(), scores.end(), m_mix.begin(), 0.0F);
        for (std::size_t i = 0; i < scores.size(); ++i)
            m_regrets[i] = std::max(0.0F, m_regrets[i] + scores[i] - expected);
        if (std::ranges::max(m_regrets) > 0)
            share(m_mix = m_regrets);
        for (std::size_t i = 0; i < scores.size(); ++i)
            m_mixes[i] += weight * m_mix[i];
    }

    std::vector<float> average() { return share(m_mixes); }

private:
    static std::vector<float>& share(std::vector<float>& amounts)
    {
        const float sum = std::accumulate(amounts.begin(), amounts.end(), 0.0F);
        for (float& amount : amounts)
            amount /= sum;
        return amounts;
    }

    std::vector<float> m_regrets;
    std::vector<float> m_mix;
    std::vector<float> m_mixes;
};

} // namespace

std::array<std::vector<float>, 2> MatrixGame::equilibrium() const
{
    constexpr int rounds = 300;
    std::array matchers{Matcher(rows), Matcher(columns)};
    std::vector<float> earned;
    for (int round = 1; round <= rounds; ++round) {
        for (const std::size_t side : {0, 1}) {
            const std::vector<float>& enemy = matchers[1 - side].mix();
            earned.assign(side == 0 ? rows : columns, 0);
            for (std::size_t theirs = 0; theirs < enemy.size(); ++theirs) {
                for (std::size_t own = 0; enemy[theirs] > 0 && own < earned.size(); ++own)
                    earned[own] +=
                        enemy[theirs] * (side == 0 ? scores[own * columns + theirs] : -scores[theirs * columns + own]);
            }
            matchers[side].learn(earned, static_cast<float>(round));
        }
    }
    return {matchers[0].average(), matchers[1].average()};
}

} // namespace wt::council
