#include "core/dice/chances.h"

#include <algorithm>
#include <numeric>

namespace wt {
namespace {

/// Adds `weight` times each of `chances` to the sums from `sums` on.
void addScaled(double* sums, std::span<const double> chances, double weight)
{
    for (std::size_t i = 0; i < chances.size(); ++i)
        sums[i] += weight * chances[i];
}

} // namespace

Chances::Chances(int least, std::vector<double> chances) : m_least(least), m_chances(std::move(chances))
{
    while (m_chances.size() > 1 && m_chances.back() < negligible)
        m_chances.pop_back();
    const auto first =
        std::find_if(m_chances.begin(), m_chances.end() - 1, [](double chance) { return chance >= negligible; });
    m_least += static_cast<int>(first - m_chances.begin());
    m_chances.erase(m_chances.begin(), first);
}

double Chances::atLeast(int score) const
{
    if (score <= least())
        return 1;
    if (score > most())
        return 0;
    return std::min(1.0, std::accumulate(m_chances.rbegin(), m_chances.rbegin() + (most() - score + 1), 0.0));
}

double Chances::mean() const
{
    double sum = 0;
    for (int score = least(); score <= most(); ++score)
        sum += score * chanceOf(score);
    return sum;
}

void Chances::add(int score, double chance)
{
    if (score < m_least) {
        m_chances.insert(m_chances.begin(), m_least - score, 0);
        m_least = score;
    } else if (score > most()) {
        m_chances.resize(score - m_least + 1);
    }
    m_chances[score - m_least] += chance;
}

Chances operator+(const Chances& a, const Chances& b)
{
    std::vector<double> sums(a.all().size() + b.all().size() - 1);
    for (std::size_t i = 0; i < b.all().size(); ++i)
        addScaled(&sums[i], a.all(), b.all()[i]);
    return {a.least() + b.least(), std::move(sums)};
}

Chances operator-(const Chances& a, const Chances& b)
{
    return Chances(-b.most(), {b.all().rbegin(), b.all().rend()}) + a;
}

Chances operator*(int count, const Chances& each)
{
    if (count <= 1)
        return count == 1 ? each : Chances();
    const Chances half = count / 2 * each;
    return count % 2 == 0 ? half + half : half + half + each;
}

} // namespace wt
