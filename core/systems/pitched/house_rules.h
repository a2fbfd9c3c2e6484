#pragma once

#include "core/campaign/settings.h"
#include "core/rules/pitched/setup.h"

namespace wt::pitched {

inline constexpr QLatin1String systemId("pitched-battle");

/// A campaign's house rules and tables, which each battle copies as it starts.
struct Customs {
    HouseRules rules;
    Tables tables;
    QStringList trainings = Settings().trainings;

    bool operator==(const Customs&) const = default;
};

Customs customsOf(const Settings& settings);
/// Throws Error for tables that could not be used.
void setCustoms(Settings& settings, const Customs& customs);

/// Fleet sizes and seafaring skills, as an example of edited tables.
Customs navalCustoms();

} // namespace wt::pitched
