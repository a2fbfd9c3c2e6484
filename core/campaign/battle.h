#pragma once

#include "core/campaign/things.h"

#include <QByteArray>

#include <array>

namespace wt {

/// Its name and colour are copies, so that nothing done to an army later changes history.
struct BattleSide {
    QString name;
    QString colour;
    std::vector<ArmyId> armies;

    bool operator==(const BattleSide&) const = default;
};

enum class Stage {
    Muster, ///< Being set up.
    Fighting,
    Decided, ///< Over, and waiting for the GM to close it.
    Closed,
};

/// The part of a battle that an army saw, if it came late, left early or changed sides.
struct Stint {
    ArmyId army;
    int side = 0;
    double lostBefore = 0;           ///< The share of its strength that the side had lost when the army came.
    std::optional<double> lostAfter; ///< And when it left, if it has.

    bool operator==(const Stint&) const = default;
};

/// What the campaign knows of a battle in any system. The system keeps the rest in the battle's Record.
struct Battle {
    BattleId id;
    QString name;
    QString system;
    Day day = 0; ///< When it began.
    PlaceId place;
    std::optional<int> wallsHeldBy; ///< The side that fights from the place's fortification.
    std::array<BattleSide, 2> sides;
    Stage stage = Stage::Muster;
    std::optional<int> winner;
    int days = 0; ///< The whole days that its fighting has taken so far.
    QString compromise;
    std::optional<int> linesHeldBy; ///< The side that fights from its siege lines.
    int volleyDays = 0;             ///< For an assault fought out over weeks. Otherwise 0.
    int daysCounted = 0;            ///< Those of `days` that the calendar has been told of.
    int daysRested = 0;
    bool midExchange = false; ///< It cannot rest until the exchange ends.
    bool hasNights = false;   ///< Its own rules heal lesser wounds as its days pass.
    std::vector<Stint> stints;
    bool playersKnow = false;
    KeptAftermathId aftermath;   ///< It outlasts a reopening, until the battle itself is changed.
    std::vector<qint64> present; ///< The ids of every leader and faction that has had a part in it.

    /// The date that it has reached, which may lag behind the calendar while other battles are fought.
    Day clock() const { return day + daysCounted + daysRested; }
    bool isOpen() const { return stage != Stage::Closed; }
    /// It came from a file, and none of those who fight it is the campaign's.
    bool standsAlone() const { return sides[0].armies.empty(); }
    bool operator==(const Battle&) const = default;
};

/// An `AppliedAftermath` as JSON, with this id in it. They are most of an old campaign and few are ever looked at
/// again, so opening the file does not decode them.
struct KeptAftermath {
    KeptAftermathId id;
    QByteArray json;

    bool operator==(const KeptAftermath&) const = default;
};

} // namespace wt
