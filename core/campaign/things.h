#pragma once

#include "core/campaign/id.h"
#include "core/rules/common/abilities.h"
#include "core/rules/common/troops.h"

#include <QString>
#include <QStringList>

#include <optional>
#include <vector>

namespace wt {

/// A date, as a count of days.
using Day = int;

struct Notes {
    QString players;
    QString gm;

    bool operator==(const Notes&) const = default;
};

struct Faction {
    FactionId id;
    QString name;
    QString colour; ///< "#rrggbb"
    QString emblem; ///< One of `emblems()`.
    bool runByPlayers = false;
    Notes notes;

    bool operator==(const Faction&) const = default;
};

struct Place {
    PlaceId id;
    QString name;
    FactionId holder;
    int fortBuilt = 0;
    int fort = 0; ///< As it stands.
    bool hidden = false;
    Notes notes;

    bool operator==(const Place&) const = default;
};

struct Unit {
    UnitId id;
    QString name;
    Arm arm = Arm::Infantry;
    int soldiers = 0; ///< Fit to fight.
    int wounded = 0;
    int size = 0; ///< Set by hand, or 0 to follow the head count.
    QStringList training;
    Sight sight = Sight::Day;
    bool monsters = false;
    Notes notes;

    bool operator==(const Unit&) const = default;
};

struct Army {
    ArmyId id;
    QString name;
    FactionId faction;
    LeaderId commander;
    std::vector<Unit> units;
    PlaceId place;
    Notes notes;

    bool operator==(const Army&) const = default;
};

struct Wound {
    bw::Severity severity = bw::Severity::Superficial;
    Day day = 0;
    BattleId battle; ///< Where it was taken, if in battle.

    bool operator==(const Wound&) const = default;
};

enum class LeaderStatus { Active, Captive, Dead };

struct Leader {
    LeaderId id;
    QString name;
    QString portrait; ///< The key of a picture in the campaign file.
    FactionId faction;
    ArmyId army;
    PlaceId place; ///< Only while with no army.
    QString player;
    bw::Abilities abilities;
    std::optional<int> hesitation;
    std::vector<Wound> wounds;
    LeaderStatus status = LeaderStatus::Active;
    bool hidden = false;
    Notes notes;

    bool operator==(const Leader&) const = default;
};

} // namespace wt
