#pragma once

#include <QHashFunctions>

#include <compare>

namespace wt {

/// Names one thing for good. All kinds draw on one counter, and a number is never used twice. 0 is nothing.
template <class T>
struct Id {
    qint64 value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
    friend std::size_t qHash(Id id, std::size_t seed = 0) { return ::qHash(id.value, seed); }
};

using AppointmentId = Id<struct Appointment>;
using ArmyId = Id<struct Army>;
using BattleId = Id<struct Battle>;
using CounterId = Id<struct Counter>;
using DecisionId = Id<struct Decision>;
using EntryId = Id<struct Entry>;
using FactionId = Id<struct Faction>;
using LeaderId = Id<struct Leader>;
using KeptAftermathId = Id<struct KeptAftermath>;
using OriginId = Id<struct Origin>;
using PaymentId = Id<struct Payment>;
using PlaceId = Id<struct Place>;
using PrisonersId = Id<struct Prisoners>;
using RouteId = Id<struct Route>;
using SiegeId = Id<struct Siege>;
using UnitId = Id<struct Unit>;

} // namespace wt
