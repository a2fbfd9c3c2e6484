#pragma once

#include <span>
#include <vector>

namespace wt {

/// The exact chance of each whole score. A tail that is rarer than `negligible` is left out.
class Chances {
public:
    static constexpr double negligible = 1e-17;

    /// Certainly 0.
    Chances() = default;
    /// `chances` are those of `least`, `least` + 1, and so on.
    Chances(int least, std::vector<double> chances);

    int least() const { return m_least; }
    int most() const { return m_least + static_cast<int>(m_chances.size()) - 1; }
    /// From the least score to the most.
    std::span<const double> all() const { return m_chances; }

    double chanceOf(int score) const { return score < least() || score > most() ? 0 : m_chances[score - m_least]; }
    double atLeast(int score) const;
    double mean() const;

    /// The chances of what `rule` makes of each score.
    template <class Rule>
    Chances mapped(Rule rule) const
    {
        Chances result(rule(m_least), {0});
        for (int score = least(); score <= most(); ++score)
            result.add(rule(score), chanceOf(score));
        return result;
    }
    /// For building a mixture, from `Chances(score, {0})`.
    void add(int score, double chance);

    bool operator==(const Chances&) const = default;

private:
    int m_least = 0;
    std::vector<double> m_chances{1};
};

/// Of the sum of two independent scores.
Chances operator+(const Chances& a, const Chances& b);
/// Of the margin between two independent scores.
Chances operator-(const Chances& a, const Chances& b);
/// Of the sum of so many independent scores.
Chances operator*(int count, const Chances& each);

} // namespace wt
