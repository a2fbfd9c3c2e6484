#pragma once

#include "core/campaign/things.h"

#include <QJsonObject>

namespace wt {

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

    bool operator==(const Settings&) const = default;
};

} // namespace wt
