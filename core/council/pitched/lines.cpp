#include "core/council/pitched/lines.h"

#include "core/rules/pitched/volley_end.h"

namespace wt::pitched {

Lines::Line* Lines::lineOf(const std::vector<Fatigue>& fatigue, int volley)
{
    volley %= std::max(volleysPerExchange, m_clock.volleysPerNight());
    const auto [entry, isNew] = m_lines.try_emplace({volley, fatigue});
    if (isNew) {
        entry->second = {std::vector<const Fielding*>(std::size_t{rows} * (m_ranks.armySize() + 1)),
                         m_clock.nightFallsAfter(volley), volley, fatigue};
        m_remembered += entry->second.fieldings.size() * sizeof(void*) + 2 * fatigue.size() * sizeof(Fatigue);
    }
    return &entry->second;
}

std::vector<Contingents> Lines::contingents(const Line& line, Action action, Commitment commitment) const
{
    if (commitment == Commitment::Suggested)
        return m_ranks.bestByDisposition(line.fatigue, line.volley, action);
    const Contingents fielded =
        commitment == Commitment::Token ? m_ranks.token(line.fatigue) : m_ranks.find({.all = true});
    return {static_cast<std::size_t>(m_ranks.armySize() + 1), fielded};
}

Lines::Line* Lines::after(const Line& line, const Contingents& fielded)
{
    std::vector<Fatigue> fatigue = line.fatigue;
    tire(fatigue, fielded);
    restIfDue(fatigue, line.volley);
    return lineOf(fatigue, line.volley + 1);
}

void Lines::workOut(Line& line, Action action, Commitment commitment)
{
    const std::vector<Contingents> all = contingents(line, action, commitment);
    for (int disposition = 0; disposition < std::ssize(all); ++disposition) {
        const Contingents& fielded = all[disposition];
        if (disposition == 0 || fielded != all[disposition - 1]) {
            const Turnout turnout = m_ranks.turnoutOf(fielded);
            m_fieldings.push_back(
                {turnout, m_ranks.strainOf(fielded, turnout, line.fatigue, line.volley, action), after(line, fielded)});
        }
        line.fieldings[cellOf(action, commitment, disposition)] = &m_fieldings.back();
    }
}

} // namespace wt::pitched
