#include "core/exchange/sample.h"

#include "core/base/files.h"
#include "core/campaign/campaign_json.h"
#include "core/exchange/sample_battles.h"
#include "core/systems/battles.h"
#include "core/systems/systems.h"

namespace wt {

void addSample(Draft& draft)
{
    const QJsonObject source = json::parse(readFile(":/sample/campaign.json")).toObject();
    Campaign::forEachTable([&]<class T>(const char* name, Table<T> Campaign::* table) {
        for (T& thing : json::read<std::vector<T>>(source[QLatin1String(name)].toArray(), {.key = name}))
            (draft.*table).put(std::move(thing));
    });
    draft.lastId = source[u"last_id"].toInteger();

    const auto army = [&](const char* name) { return std::ranges::find(draft.armies, name, &Army::name)->id; };
    const auto place = [&](const char* name) { return std::ranges::find(draft.places, name, &Place::name)->id; };
    closeBattle(draft, fightHeronFord(draft, army("The Margrave's Van"), army("The River Host"), place("Heron Ford")));
    prepareKestrelGate(draft,
                       startBattle(draft, {.system = allSystems().front()->id(),
                                           .armies = {{{army("The River Host")}, {army("Garrison of Kestrel Gate")}}},
                                           .place = place("Kestrel Gate"),
                                           .wallsHeldBy = 1}));
}

} // namespace wt
