#pragma once

#include "core/dice/chances.h"

namespace wt::council {

/// The dice of exact odds. A step is run again and again, and each run gets the next way that its rolls can fall:
///
///     Branches branches(1e-12);
///     do
///         totals[resultOf(step(branches))] += branches.chance();
///     while (branches.next());
class Branches {
public:
    /// A roll's scores are passed over from where they would make the branch rarer than `rarest`.
    explicit Branches(double rarest) : m_rarest(rarest) {}

    /// The score of the step's next roll. `chancesOf` is only called where this branch leaves the last one.
    template <class ChancesOf>
    int take(ChancesOf chancesOf)
    {
        if (m_taken == m_forks.size())
            fork(chancesOf());
        return m_forks[m_taken++].score;
    }

    /// Of the run that has just been made.
    double chance() const { return m_forks.empty() ? 1 : m_forks.back().chance; }

    /// False once every branch has been run.
    bool next()
    {
        m_taken = 0;
        while (!m_forks.empty() && !advance(m_forks.back()))
            m_forks.pop_back();
        return !m_forks.empty();
    }

private:
    struct Fork {
        const Chances* chances;
        double reached; ///< The chance of coming to this roll.
        int score;
        double chance;
    };

    bool advance(Fork& fork) const
    {
        while (++fork.score <= fork.chances->most()) {
            fork.chance = fork.reached * fork.chances->chanceOf(fork.score);
            if (fork.chance >= m_rarest)
                return true;
        }
        return false;
    }

    void fork(const Chances& chances)
    {
        Fork first{&chances, chance(), chances.least() - 1, 0};
        // With every score too rare, this run still needs one, and counts for nothing.
        if (!advance(first))
            first = {&chances, 0, chances.most(), 0};
        m_forks.push_back(first);
    }

    double m_rarest;
    std::vector<Fork> m_forks;
    std::size_t m_taken = 0;
};

} // namespace wt::council
