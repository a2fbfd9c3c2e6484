#pragma once

#include "core/campaign/entry.h"

#include <QJsonObject>

/// What a campaign holds besides its factions, places, armies, leaders and battles.
namespace wt {

inline constexpr int mostRouteDays = 1000;
inline constexpr int mostFunds = 1'000'000;

enum class RouteKind { Road, Trail, Sea };

/// It runs both ways.
struct Route {
    RouteId id;
    PlaceId from;
    PlaceId to;
    RouteKind kind = RouteKind::Road;
    int days = 1; ///< On foot.
    Notes notes;

    bool operator==(const Route&) const = default;
};

/// Its garrison is whoever is inside the place's walls.
struct Siege {
    SiegeId id;
    PlaceId place;
    Day began = 0;
    std::vector<ArmyId> besiegers; ///< The first leads.
    bool bombarding = false;       ///< Otherwise it is a plain blockade.
    bool repairing = false;
    int lines = 0;    ///< The strength of the besiegers' own works.
    int building = 0; ///< The strength of lines that they will try for tomorrow.
    int starvedDays = 0;

    bool operator==(const Siege&) const = default;
};

enum class Fate { Held, Freed, Exchanged, Ransomed, Escaped, Executed };

/// One leader, or the soldiers taken from one army.
struct Prisoners {
    PrisonersId id;
    QString name; ///< Of the leader, or of the army.
    LeaderId leader;
    std::vector<Unit> units;
    ArmyId army; ///< That they were taken from. It may be gone.
    FactionId faction;
    FactionId captor;
    PlaceId place;
    int ransom = 0; ///< In Funds dice.
    Day since = 0;
    BattleId battle;
    Fate fate = Fate::Held;
    Day until = 0; ///< The day of that fate.
    Notes notes;

    bool operator==(const Prisoners&) const = default;
};

/// One line of a faction's ledger.
struct Payment {
    PaymentId id;
    FactionId faction;
    Day day = 0;
    int dice = 0; ///< Funds gained, or spent if below 0.
    Phrase reason;
    BattleId battle;

    bool operator==(const Payment&) const = default;
};

struct Counter {
    CounterId id;
    QString name;
    int value = 0;
    bool hidden = false;
    Notes notes;

    bool operator==(const Counter&) const = default;
};

/// An entry that the GM has dated ahead. On its day it stops the calendar, and goes into the chronicle.
struct Appointment {
    AppointmentId id;
    Day day = 0;
    QString text;
    std::vector<qint64> subjects;
    bool playersKnow = false; ///< Once its day has come.

    bool operator==(const Appointment&) const = default;
};

enum class DecisionKind {
    Meeting,      ///< `army` has met hostile armies.
    HostilePlace, ///< `army` stands before a hostile `place`.
    Relief,       ///< `army` has reached the siege of a friendly `place`.
    Arrival,      ///< `army` has reached an open `battle`.
    Yield,        ///< The garrison of `place` gives up.
    Test,         ///< A player's `leader` must roll.
    StoresOut,
    SuppliesOut,
    Appointment,
};

/// The tests that the calendar calls for.
enum class Trial { Forage, Bombard, Repair, Lines, Steel, Health };

/// Something that the GM must answer before the calendar goes on.
struct Decision {
    DecisionId id;
    DecisionKind kind = DecisionKind::Meeting;
    Day day = 0;
    ArmyId army;
    PlaceId place;
    BattleId battle;
    LeaderId leader;
    Trial trial = Trial::Forage;
    QString text;                                ///< An appointment's words, or the ability to test.
    int ob = 0;                                  ///< Before wounds, and before it doubles for the untrained.
    bw::Severity severity = bw::Severity::Light; ///< Of the wound that a Health test is for.

    bool operator==(const Decision&) const = default;
};

/// What imports from one source have brought, and what they said of each thing: see `Intake`.
struct Origin {
    OriginId id;
    QString source;
    QJsonObject things;

    bool operator==(const Origin&) const = default;
};

} // namespace wt
