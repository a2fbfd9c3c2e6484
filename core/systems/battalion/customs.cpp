#include "core/systems/battalion/customs.h"

#include "core/systems/engine/words.h"

#include <QCoreApplication>

namespace wt::json {

static const Fields& schema(Tag<battalion::TroopType>)
{
    using battalion::TroopType;
    static const Fields all{field<&TroopType::name>("name"), field<&TroopType::arm>("arm"),
                            field<&TroopType::ratings>("ratings")};
    return all;
}

static const Fields& schema(Tag<battalion::Customs>)
{
    using battalion::Customs;
    static const Fields all{field<&Customs::rules>("rules"), field<&Customs::types>("types")};
    return all;
}

} // namespace wt::json

namespace wt::battalion {
namespace {

struct TroopTypes {
    Q_DECLARE_TR_FUNCTIONS(TroopTypes)
};

} // namespace

std::vector<TroopType> standardTypes()
{
    const auto type = [](const QString& name, Arm arm, Ratings ratings) {
        return TroopType{name.toStdString(), arm, ratings};
    };
    return {type(TroopTypes::tr("Foot"), Arm::Infantry, {3, 2, 2, 4, 0}),
            type(TroopTypes::tr("Levy"), Arm::Infantry, {2, 1, 2, 3, 0}),
            type(TroopTypes::tr("Heavy foot"), Arm::Infantry, {5, 1, 1, 5, 0}),
            type(TroopTypes::tr("Skirmishers"), Arm::Infantry, {1, 4, 3, 3, 2}),
            type(TroopTypes::tr("Archers"), Arm::Archers, {1, 4, 2, 3, 3}),
            type(TroopTypes::tr("Heavy horse"), Arm::Cavalry, {5, 2, 4, 5, 0}),
            type(TroopTypes::tr("Light horse"), Arm::Cavalry, {2, 4, 5, 4, 2}),
            type(TroopTypes::tr("Chariots"), Arm::Chariots, {4, 3, 4, 4, 0}),
            type(TroopTypes::tr("Engines"), Arm::Artillery, {0, 5, 1, 3, 5})};
}

Customs customsOf(const Settings& settings)
{
    return json::read<Customs>(settings.systems.value(systemId).toObject());
}

void setCustoms(Settings& settings, const Customs& customs)
{
    Terms fullest{customs.rules};
    for (int i = 0; i < mostBattalions; ++i)
        fullest.battalions.push_back({.side = i % 2});
    explaining(rulebook(), [&] { Rules::verify({}, fullest); });
    QJsonObject stored = json::write(customs).toObject();
    // So that the standard ones follow the reader's language.
    if (customs.types == standardTypes())
        stored.remove("types");
    settings.systems.insert(systemId, stored);
    customsOf(settings);
}

} // namespace wt::battalion
