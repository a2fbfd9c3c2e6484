#pragma once

#include <QStringList>

namespace wt {

/// What belongs to the user rather than to a campaign.
struct Preferences {
    bool dark = true;
    bool animations = true;
    int textPercent = 100;
    QStringList recentFiles; ///< The newest first.
    QString language;        ///< Empty to follow the system.

    static Preferences load();
    void save() const;
};

/// Where the sample, quick battles and new campaigns go unless the user says otherwise. Made if need be.
QString campaignsFolder();

} // namespace wt
