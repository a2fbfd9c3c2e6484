#include "ui/common/war_fields.h"

#include "core/base/text.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/terms.h"
#include "core/campaign/war/players.h"
#include "core/campaign/war/recovery.h"
#include "core/campaign/war/supply.h"
#include "ui/widgets/figures.h"

#include <QAbstractItemView>

namespace wt {
namespace {

struct WarFields {
    Q_DECLARE_TR_FUNCTIONS(WarFields)
};

QString wallsInWords(int strength)
{
    return WarFields::tr("%1 · %2").arg(number(strength), fortName(strength));
}

QWidget* stretching(QWidget* field)
{
    field->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return field;
}

QWidget* narrowing(QComboBox* box)
{
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->view()->setMinimumWidth(scaled(290));
    return box;
}

} // namespace

QList<Chip> conditionOf(const Campaign& campaign, const Army& army)
{
    QList<Chip> chips;
    if (isOnMap(army)) {
        chips.push_back({describeWhereabouts(campaign, army), Tone::Text});
        if (const QString supply = describeSupply(campaign, army); !supply.isEmpty())
            chips.push_back({supply, army.hungryDays > 0 ? Tone::Bad : Tone::Muted});
    }
    if (const std::optional<Convalescence> mending = convalescenceOf(campaign, army)) {
        const auto date = [&](int days) {
            return campaign.calendar().shortText(campaign.today() + days, campaign.today());
        };
        chips.push_back({WarFields::tr("Wounded back by %1").arg(date(mending->daysToLast)), Tone::Muted,
                         WarFields::tr("The next return on %1, if the army is fed.").arg(date(mending->daysToNext))});
    }
    for (const Hardship& hardship : hardshipsOf(campaign, {army.id}))
        chips.push_back({WarFields::tr("%1: %2 disposition").arg(hardship.reason, signedNumber(hardship.disposition)),
                         Tone::Bad, WarFields::tr("Taken from its disposition at the muster.")});
    return chips;
}

QWidget* suppliesField(Binding<Army>& army)
{
    const auto wholeDays = [](const Campaign& campaign, const Army& each) {
        return static_cast<int>(suppliesOf(campaign, each));
    };
    return stretching(army.amount(wholeDays, setSupplies, mostRations, "supplies", WarFields::tr("Supplies, days")));
}

QWidget* knowledgeField(Binding<Army>& army)
{
    auto* box = named(new QComboBox, "knowledge", WarFields::tr("To the players"));
    for (const Knowledge each : {Knowledge::Hidden, Knowledge::LastSeen, Knowledge::Known})
        box->addItem(nameOf(each));
    army.onDisplay([box, &army](const Army& shown) {
        box->setCurrentIndex(static_cast<int>(knowledgeOf(army.campaign(), shown)));
        box->setEnabled(!isPlayers(army.campaign(), shown.faction));
    });
    QObject::connect(box, &QComboBox::activated, box, [&army](int index) {
        army.act([&](Draft& draft) { setKnowledge(draft, army.id(), static_cast<Knowledge>(index)); });
    });
    return box;
}

QWidget* builtField(Binding<Place>& place)
{
    return narrowing(
        place.choice(&Place::fortBuilt, mostFortStrength, wallsInWords, "fortBuilt", WarFields::tr("Walls as built")));
}

QWidget* standingField(Binding<Place>& place)
{
    return narrowing(
        place.choice(&Place::fort, mostFortStrength, wallsInWords, "fort", WarFields::tr("As they stand")));
}

QWidget* wallsMeter(Binding<Place>& place)
{
    auto* meter = new Meter(WarFields::tr("Walls"));
    place.onDisplay([meter](const Place& shown) {
        const bool isWhole = shown.fort == shown.fortBuilt;
        meter->display(shown.fort, shown.fortBuilt,
                       shown.fortBuilt == 0 ? WarFields::tr("None")
                       : isWhole            ? WarFields::tr("Whole, at strength %1").arg(shown.fort)
                                            : WarFields::tr("Damaged: %1 of %2").arg(shown.fort).arg(shown.fortBuilt),
                       isWhole ? Tone::Good : Tone::Bad);
    });
    return meter;
}

QWidget* storesField(Binding<Place>& place)
{
    return stretching(place.amount(storesOf, setStores, mostRations, "stores", WarFields::tr("Stores, days")));
}

QWidget* fullStoresField(Binding<Place>& place)
{
    return stretching(place.amount(fullStoresOf, setFullStores, mostRations, "fullStores", WarFields::tr("When full")));
}

QWidget* storesMeter(Binding<Place>& place)
{
    auto* meter = new Meter(WarFields::tr("Stores"));
    place.onDisplay([meter, &place](const Place& shown) {
        const int days = storesOf(place.campaign(), shown);
        const int full = fullStoresOf(place.campaign(), shown);
        meter->display(days, full, WarFields::tr("%1 of %Ln day(s)", nullptr, full).arg(number(days)),
                       4 * days < full ? Tone::Bad : Tone::Good);
    });
    return meter;
}

} // namespace wt
