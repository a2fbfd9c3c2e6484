#pragma once

#include "core/campaign/calendar.h"
#include "core/campaign/things.h"
#include "core/campaign/war_rules.h"

#include <QJsonObject>

namespace wt {

/// What lies under the places.
struct Ground {
    QString picture; ///< The key of a picture in the campaign file, which reaches from 0, 0 to `size`.
    Point size;
    double dayLength = 0; ///< The scale: a day's march by road, in the map's units. 0 until it is measured.

    bool operator==(const Ground&) const = default;
};

/// Who sees odds and forecasts.
enum class OddsShown { Gm, Everyone, Nobody };

/// What a campaign has one of.
struct Settings {
    Id<Settings> id{1};
    QString name;
    Day day = 0;
    qint64 seed = 0; ///< From which all the program's dice follow.
    SizeTable sizes = standardSizes();
    /// Those offered for units. A unit may have any other too.
    QStringList trainings{"formation", "mounted", "explosives", "war-sorcery", "shield", "armour", "skirmish"};
    QJsonObject systems; ///< Each battle system's house rules and tables, under its id.
    QString system;      ///< The one offered first for a new battle. Empty for the first that there is.
    Calendar calendar;
    Ground ground;
    WarRules war;
    Losses strayLosses; ///< Of armies with no faction.
    OddsShown oddsShown = OddsShown::Gm;

    bool operator==(const Settings&) const = default;
};

} // namespace wt
