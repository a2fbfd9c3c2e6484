#include "core/council/shortlists.h"

#include <algorithm>
#include <functional>

namespace wt::council {

Shortlists::Lists Shortlists::addBest(int side, std::vector<Script> candidates, const ByScript& merits,
                                      std::size_t count)
{
    std::vector<Script>& list = m_lists[side];
    std::erase_if(candidates, [&](Script script) { return std::ranges::binary_search(list, script); });
    std::ranges::stable_sort(candidates, std::greater(), [&](Script script) { return merits[script]; });
    candidates.resize(std::min(count, candidates.size()));
    std::ranges::sort(candidates);
    list.insert(list.end(), candidates.begin(), candidates.end());
    std::ranges::sort(list);
    Lists pairings = m_lists;
    pairings[side] = candidates;
    return pairings;
}

void Shortlists::record(const Lists& pairings, const MatrixGame& results)
{
    auto score = results.scores.begin();
    for (const Script row : pairings[0]) {
        for (const Script column : pairings[1])
            m_scores[row][column] = *score++;
    }
}

std::array<ByScript, 2> Shortlists::equilibrium() const
{
    MatrixGame matrix(m_lists[0].size(), m_lists[1].size());
    auto score = matrix.scores.begin();
    for (const Script row : m_lists[0]) {
        for (const Script column : m_lists[1])
            *score++ = m_scores[row][column];
    }
    const std::array<std::vector<float>, 2> solution = matrix.equilibrium();
    std::array<ByScript, 2> shares{};
    for (const int side : {0, 1}) {
        for (std::size_t i = 0; i < m_lists[side].size(); ++i)
            shares[side][m_lists[side][i]] = solution[side][i];
    }
    return shares;
}

} // namespace wt::council
