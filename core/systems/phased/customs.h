#pragma once

#include "core/systems/phased/phased_system.h"

namespace wt::phased {

inline constexpr auto systemId = "phased-assault";

/// What a campaign settles for all its Phased Assaults.
struct Customs {
    std::vector<Scenario> scenarios;
    std::array<int, 5> casualties = Terms().casualties;

    bool operator==(const Customs&) const = default;
};

Customs customsOf(const Settings& settings);
/// Throws Error for a scenario that cannot be played.
void setCustoms(Settings& settings, const Customs& customs);

/// Those that come with the program.
const std::vector<Scenario>& templates();
/// Takes its stat blocks too, if it has any.
void adopt(const Scenario& scenario, Terms& terms);
/// Modifiers and reminders that were for it go too.
void removeApproach(int approach, Scenario& scenario);

/// The reminders that hold now.
QStringList remindersFor(const Terms& terms, const State& state);

} // namespace wt::phased
