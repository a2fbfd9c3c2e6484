#include "core/systems/pitched/house_rules.h"

#include "core/base/files.h"
#include "core/systems/pitched/pitched_json.h"

namespace wt::json {

static const Fields& schema(Tag<pitched::Customs>)
{
    using pitched::Customs;
    static const Fields all{field<&Customs::rules>("rules"), field<&Customs::tables>("tables"),
                            field<&Customs::trainings>("trainings")};
    return all;
}

} // namespace wt::json

namespace wt::pitched {

// The size table and the trainings serve every system, so the settings hold them directly.
Customs customsOf(const Settings& settings)
{
    const QJsonValue stored = settings.systems.value(systemId);
    auto customs = stored.isUndefined() ? Customs() : json::read<Customs>(stored);
    customs.tables.sizes = settings.sizes;
    customs.trainings = settings.trainings;
    return customs;
}

void setCustoms(Settings& settings, const Customs& customs)
{
    settings.sizes = json::read<SizeTable>(json::write(customs.tables.sizes), {.key = "sizes"});
    settings.trainings = customs.trainings;
    QJsonObject tables = json::write(customs.tables).toObject();
    tables.remove("sizes");
    settings.systems.insert(systemId, QJsonObject{{"rules", json::write(customs.rules)}, {"tables", tables}});
}

Customs navalCustoms()
{
    return json::decode<Customs>(readFile(":/presets/naval.json"));
}

} // namespace wt::pitched
