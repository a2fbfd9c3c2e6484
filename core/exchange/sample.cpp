#include "core/exchange/sample.h"

#include "core/base/files.h"
#include "core/campaign/campaign_json.h"

namespace wt {

void addSample(Draft& draft)
{
    const QJsonObject source = json::parse(readFile(":/sample/campaign.json")).toObject();
    Campaign::forEachTable([&]<class T>(const char* name, Table<T> Campaign::* table) {
        for (T& thing : json::read<std::vector<T>>(source[QLatin1String(name)].toArray(), {.key = name}))
            (draft.*table).put(std::move(thing));
    });
    draft.lastId = source[u"last_id"].toInteger();
}

} // namespace wt
