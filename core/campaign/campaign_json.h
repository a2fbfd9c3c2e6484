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
const Names& names(Tag<Stage>);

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

} // namespace wt::json
