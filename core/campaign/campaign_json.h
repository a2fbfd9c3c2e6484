#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/common_json.h"
#include "core/campaign/entry.h"

/// The JSON of a campaign's things: the form of their rows in the file.
namespace wt::json {

template <class T>
struct Codec<Id<T>> {
    static void read(const QJsonValue& value, Id<T>& out, At at)
    {
        at.range = {0, mostId};
        out.value = readInteger(value, at);
    }
    static QJsonValue write(Id<T> id) { return id.value; }
};

const Names& names(Tag<LeaderStatus>);
const Names& names(Tag<OddsShown>);
const Names& names(Tag<Stage>);
const Names& names(Tag<Temperament>);

const Fields& schema(Tag<Army>);
const Fields& schema(Tag<Battle>);
const Fields& schema(Tag<BattleSide>);
const Fields& schema(Tag<Entry>);
const Fields& schema(Tag<Faction>);
const Fields& schema(Tag<Leader>);
const Fields& schema(Tag<Notes>);
const Fields& schema(Tag<Phrase>);
const Fields& schema(Tag<Place>);
const Fields& schema(Tag<Settings>);
const Fields& schema(Tag<Unit>);
const Fields& schema(Tag<Wound>);

template <>
struct Codec<KeptAftermath> {
    static void read(const QJsonValue& value, KeptAftermath& out, const At& at)
    {
        out = {json::read<KeptAftermathId>(readObject(value, at).value(u"id"), {&at, "id"}), compact(value)};
    }
    static QJsonValue write(const KeptAftermath& kept) { return parse(kept.json); }
};

// In war_json.cpp.
const Names& names(Tag<DecisionKind>);
const Names& names(Tag<Fate>);
const Names& names(Tag<Knowledge>);
const Names& names(Tag<Relation>);
const Names& names(Tag<RouteKind>);
const Names& names(Tag<Trial>);

const Fields& schema(Tag<Appointment>);
const Fields& schema(Tag<Convalescents>);
const Fields& schema(Tag<Counter>);
const Fields& schema(Tag<Decision>);
const Fields& schema(Tag<Ground>);
const Fields& schema(Tag<Leg>);
const Fields& schema(Tag<Losses>);
const Fields& schema(Tag<Month>);
const Fields& schema(Tag<Origin>);
const Fields& schema(Tag<Payment>);
const Fields& schema(Tag<Point>);
const Fields& schema(Tag<Prisoners>);
const Fields& schema(Tag<Route>);
const Fields& schema(Tag<Siege>);
const Fields& schema(Tag<Sighting>);
const Fields& schema(Tag<Stance>);
const Fields& schema(Tag<Stint>);

/// It has at least one month.
template <>
struct Codec<Calendar> {
    static void read(const QJsonValue& value, Calendar& out, const At& at);
    static QJsonValue write(const Calendar& calendar);
};

/// Made from `allRules`.
const Fields& schema(Tag<WarRules>);

} // namespace wt::json
