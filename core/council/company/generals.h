#pragma once

#include "core/council/commander.h"
#include "core/council/simulation.h"
#include "core/rules/company/company.h"

#include <deque>

namespace wt::company {

/// Company Battle's Autopilot. Its commanders script, and its leaders fight on with the wounds that shots give them.
class Generals {
public:
    Generals(const Hosts& sides, const Terms& terms, const council::Commanders& commanders);

    /// Counts each leader who is hit, and as gravely if more than once. Throws Refusal.
    void play(State& state, Generator& generator, council::Tally& tally);

private:
    /// One company's characters, after some wounds. The rules are asked once for each.
    struct Band {
        Host host;
        std::shared_ptr<const Testers> testers;
        std::vector<std::pair<Harm, Band*>> after;
    };

    void wound(const Harm& harm);
    Band* bandAfter(Band& band, const Company& company, const Harm& harm, int leader);
    void countAndHeal(council::Tally& tally);

    Setup m_setup;
    council::Commanders m_commanders;
    Orders m_orders;
    std::deque<Band> m_bands; ///< First each company's as the battle stands.
    std::vector<Band*> m_present;
    std::vector<std::pair<int, int>> m_hit; ///< The side and the leader of each wound in this battle.
};

} // namespace wt::company
