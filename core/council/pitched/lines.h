#pragma once

#include "core/rules/pitched/ranks.h"

#include <deque>
#include <map>

namespace wt::pitched {

/// Which troops go with a card.
enum class Commitment : std::int16_t { Suggested, Token, Everyone };

/// Every way that one side's troops have been found to stand, and where each order leads from there.
/// The rules are asked once for each, so that a simulated volley only follows a pointer.
class Lines {
public:
    struct Line;
    struct Fielding {
        Turnout turnout;
        Strain strain;
        Line* next = nullptr;
    };
    struct Line {
        std::vector<const Fielding*> fieldings; ///< By disposition, then by row. Null until it is asked for.
        bool nightFalls = false;                ///< After this volley.
        int volley = 0;                         ///< In the cycle of phases.
        std::vector<Fatigue> fatigue;
    };

    Lines(const Setup& setup, int side) : m_clock(setup.clock), m_ranks(setup, side) {}

    const Ranks& ranks() const { return m_ranks; }
    std::size_t remembered() const { return m_remembered; }
    Line* lineOf(const std::vector<Fatigue>& fatigue, int volley);

    const Fielding& fielding(Line& line, Action action, Commitment commitment, int disposition)
    {
        const Fielding* const& known = line.fieldings[cellOf(action, commitment, disposition)];
        if (!known) [[unlikely]]
            workOut(line, action, commitment);
        return *known;
    }
    /// For each disposition up to the army's size.
    std::vector<Contingents> contingents(const Line& line, Action action, Commitment commitment) const;
    Line* after(const Line& line, const Contingents& fielded);

private:
    static constexpr int rows = static_cast<int>(indexOf(Action::Hesitate)) + 3;

    /// A token never rolls and only a Retreat takes everyone, so each needs just one row.
    int cellOf(Action action, Commitment commitment, int disposition) const
    {
        const int row =
            commitment == Commitment::Suggested ? static_cast<int>(action) : rows - static_cast<int>(commitment);
        return std::min(disposition, m_ranks.armySize()) * rows + row;
    }
    void workOut(Line& line, Action action, Commitment commitment);

    Clock m_clock;
    Ranks m_ranks;
    std::map<std::pair<int, std::vector<Fatigue>>, Line> m_lines;
    std::deque<Fielding> m_fieldings;
    std::size_t m_remembered = 0;
};

} // namespace wt::pitched
