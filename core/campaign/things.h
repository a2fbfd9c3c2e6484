#pragma once

#include "core/campaign/id.h"
#include "core/rules/common/abilities.h"
#include "core/rules/common/temperament.h"
#include "core/rules/common/troops.h"

#include <QJsonObject>
#include <QString>
#include <QStringList>

#include <optional>
#include <vector>

namespace wt {

/// A date, as a count of days.
using Day = int;
inline constexpr Day mostDay = 100'000'000;
/// Of stores or supplies.
inline constexpr int mostRations = 100'000;

struct Notes {
    QString players;
    QString gm;

    bool operator==(const Notes&) const = default;
};

/// What the battle systems know of an army, a unit or a leader, under the keys that `System::needs` gives.
using Ratings = QJsonObject;

enum class Relation { Allied, Neutral, AtWar };

struct Stance {
    FactionId toward;
    Relation relation = Relation::Neutral;

    bool operator==(const Stance&) const = default;
};

/// Soldiers who will not come back.
struct Losses {
    qint64 dead = 0;
    qint64 scattered = 0;

    bool operator==(const Losses&) const = default;
};

struct Faction {
    FactionId id;
    QString name;
    QString colour; ///< "#rrggbb"
    QString emblem; ///< One of `emblems()`.
    bool runByPlayers = false;
    Notes notes;
    std::vector<Stance> stances; ///< Each pair is kept once, by the older faction: see `relationOf`.
    Losses losses;

    bool operator==(const Faction&) const = default;
};

/// On the map, in the pixels of its picture if it has one.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Place {
    PlaceId id;
    QString name;
    FactionId holder;
    int fortBuilt = 0;
    int fort = 0; ///< As it stands.
    bool hidden = false;
    Notes notes;
    std::optional<Point> position;
    std::optional<int> stores;     ///< In days, or nothing while they are full: see `storesOf`.
    std::optional<int> fullStores; ///< Nothing for the campaign's usual.
    int mendingDays = 0;           ///< Of peace, since its damaged walls last gained a point.

    bool operator==(const Place&) const = default;
};

/// Those of a unit's wounded who were hurt together.
struct Convalescents {
    int soldiers = 0;
    int days = 0; ///< Supplied days so far.

    bool operator==(const Convalescents&) const = default;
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
    std::vector<Convalescents> mending; ///< `wounded` has the last word: any not listed here have yet to start.
    Ratings ratings;

    bool operator==(const Unit&) const = default;
};

/// Some way along a route.
struct Leg {
    RouteId route;
    PlaceId from;
    PlaceId to;
    double along = 0; ///< The share of the route that lies behind.
    int days = 1;     ///< For the whole route, at the army's pace.

    bool operator==(const Leg&) const = default;
};

/// What the players know of an army that is not theirs.
enum class Knowledge { Hidden, LastSeen, Known };

struct Sighting {
    Day day = 0;
    PlaceId place;
    int size = 0;

    bool operator==(const Sighting&) const = default;
};

struct Army {
    ArmyId id;
    QString name;
    FactionId faction;
    LeaderId commander;
    std::vector<Unit> units;
    PlaceId place; ///< Nothing while it is on a route, or off the map.
    Notes notes;

    bool inside = false; ///< Within the walls of its place, as a garrison.
    std::optional<Leg> leg;
    std::vector<PlaceId> way; ///< The places that it has yet to reach. Empty while it stands still.
    bool forced = false;
    std::optional<Day> lastForced;
    PlaceId cameFrom;

    std::optional<double> supplies; ///< In days, or nothing while it carries all it can: see `suppliesOf`.
    int daysAfield = 0;             ///< Since a place or a supply line last fed it.
    int hungryDays = 0;

    Knowledge knowledge = Knowledge::Hidden;
    bool inContact = false; ///< With the players' forces.
    Sighting lastSeen;
    int sizeSeen = 0; ///< Stands in for its units in what the players know.

    std::vector<ArmyId> merged; ///< The armies that have become part of it, whose past is its own.
    Ratings ratings;

    bool operator==(const Army&) const = default;
};

struct Wound {
    bw::Severity severity = bw::Severity::Superficial;
    Day day = 0;
    BattleId battle;                 ///< Where it was taken, if in battle.
    std::optional<Day> mendingSince; ///< Its treatment or its last failed Health test, if later than `day`.
    bool untreated = false;          ///< It does not start to heal.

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
    Ratings ratings;
    Temperament temperament = Temperament::Balanced;

    bool operator==(const Leader&) const = default;
};

} // namespace wt
