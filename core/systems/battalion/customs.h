#pragma once

#include "core/systems/battalion/battalion_system.h"

namespace wt::battalion {

inline constexpr auto systemId = "battalion-combat";

struct TroopType {
    std::string name;
    Arm arm = Arm::Infantry;
    Ratings ratings{2, 2, 2, 2, 0};

    bool operator==(const TroopType&) const = default;
};

std::vector<TroopType> standardTypes();

/// What a campaign settles for all its battles. A unit with no ratings of its own has the first type of its arm.
struct Customs {
    HouseRules rules;
    std::vector<TroopType> types = standardTypes();

    bool operator==(const Customs&) const = default;
};

Customs customsOf(const Settings& settings);
/// Throws Error for a field that nobody could deploy on.
void setCustoms(Settings& settings, const Customs& customs);

} // namespace wt::battalion
