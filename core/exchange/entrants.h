#pragma once

#include "core/campaign/things.h"

/// Troops and people as a file tells of them: by name, and only as far as it goes.
namespace wt {

struct UnitEntrant {
    QString name;
    int soldiers = 0;
    std::optional<int> wounded;
    std::optional<Arm> arm;
    std::optional<QStringList> training;
    std::optional<int> size;
    std::optional<Sight> sight;
    std::optional<bool> monsters;
    QString notes;
    Ratings ratings; ///< Null for one that the file has a column for, and leaves empty.
};

struct ArmyEntrant {
    QString name; ///< Empty if the file names none.
    QString faction;
    QString commander;
    QString location;
    std::vector<UnitEntrant> units;
    Ratings ratings;
};

struct LeaderEntrant {
    QString name;
    bw::Abilities abilities;
    std::optional<int> hesitation;
    QString faction;
    QString army;
    QString location;
    QString player;
    QString notes;
    Ratings ratings;
};

struct Entrants {
    std::vector<ArmyEntrant> armies;
    std::vector<LeaderEntrant> leaders;
    QStringList skipped; ///< A sentence for each thing that was left out.
};

/// What makes two names the same: all but their letter case, spacing, and the shape of their quotes and dashes.
QString nameKey(const QString& name);

/// By its own name or by a common word for it: "horse", "Bowmen".
std::optional<Arm> armCalled(const QString& word);

} // namespace wt
