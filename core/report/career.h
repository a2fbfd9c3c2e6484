#pragma once

#include "core/report/annals.h"
#include "core/systems/passage.h"

namespace wt {

/// One leader's marks, added up.
class Tally {
public:
    void add(const Mark& mark);
    bool empty() const { return m_counts.empty(); }
    /// Each ability with its tests: "Command", and "2 routine, 1 difficult".
    QList<std::pair<QString, QString>> tests() const;
    /// "1 Fate, 2 Persona", or nothing.
    QString spent() const;
    /// A line for each ability, and one for what was spent.
    QStringList lines() const;

private:
    std::map<QString, std::map<QString, int>> m_counts;
};

/// The test that an entry tells of, if a leader made one away from battle.
std::optional<Mark> markIn(const Entry& entry);

struct Career {
    std::vector<Entry> events; ///< The earliest first. Those that stand for a battle or its tests have no id.
    Tally tally;
    int battles = 0;
    int wounds = 0;
    int captures = 0;
};

/// `annals` need hold only the entries about that leader, bookkeeping included.
Career careerOf(const Annals& annals, LeaderId leader);

} // namespace wt
