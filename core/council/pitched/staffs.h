#pragma once

#include "core/rules/pitched/play.h"

#include <map>

namespace wt::pitched {

/// Every way that one side's leaders have been found to be wounded, with who then leads each card.
/// As with Lines, the rules are asked once for each. It refers to the setup.
class Staffs {
public:
    struct Staff {
        std::array<Effort, cards.size()> efforts;
        Effort steel;
        float diceLost = 0; ///< From a card, on average, since the first staff.
        Staff* afterNight = nullptr;
        /// By the card whose leader is wounded, then by severity. Null until it is asked for.
        std::array<std::array<Staff*, bw::severities.size()>, indexOf(Action::Counterattack) + 1> afterWounds{};
        std::vector<LeaderState> leaders;
    };

    Staffs(const Setup& setup, const State& state, int side);

    Staff* first() const { return m_first; }
    std::size_t remembered() const { return m_staffs.size() * (sizeof(Staff) + m_leaderBytes); }

    Staff* afterWound(Staff& staff, Action action, bw::Severity severity)
    {
        Staff*& next = staff.afterWounds[indexOf(action)][static_cast<std::size_t>(severity)];
        if (!next) [[unlikely]]
            next = afterWound(staff, staff.efforts[indexOf(action)].leader, severity);
        return next;
    }
    Staff* afterWound(const Staff& staff, int leader, bw::Severity severity);

private:
    struct Candidate {
        int leader = -1;
        bw::Skill skill;
    };

    Staff* staffOf(std::vector<LeaderState> leaders);

    std::array<std::vector<Candidate>, cards.size()> m_candidates;
    Candidate m_steel;
    std::size_t m_leaderBytes;
    std::map<std::vector<int>, Staff> m_staffs;
    Staff* m_first = nullptr;
};

} // namespace wt::pitched
