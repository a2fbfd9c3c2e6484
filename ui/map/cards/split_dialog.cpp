#include "ui/map/cards/split_dialog.h"

#include "core/base/text.h"
#include "core/campaign/map/regrouping.h"
#include "ui/map/map_canvas.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>

namespace wt {
namespace {

struct Split {
    Q_DECLARE_TR_FUNCTIONS(Split)
};

NumberField* addUnitRow(FormDialog* dialog, const Unit& unit, std::size_t index)
{
    auto* taken = named(new NumberField(0, mostSoldiers), QStringLiteral("take%1").arg(index), unit.name);
    taken->setPlaceholderText(number(0));
    const auto share = [&](const QString& text, const QString& name, int soldiers) {
        QPushButton* made = button(text, name + QString::number(index));
        QObject::connect(made, &QPushButton::clicked, taken, [=] { taken->setValue(soldiers); });
        return made;
    };
    dialog->form()->addRow(new Label(unit.name),
                           row({taken,
                                {new Label(Split::tr("of %1").arg(number(unit.soldiers)), Tone::Muted), 1},
                                share(Split::tr("Half"), "half", unit.soldiers / 2),
                                share(Split::tr("All"), "all", unit.soldiers)}));
    return taken;
}

} // namespace

void askToSplit(MapCanvas& canvas, ArmyId army, bool asGarrison)
{
    const Campaign& campaign = canvas.workspace().campaign();
    auto* dialog = new FormDialog(
        (asGarrison ? Split::tr("A garrison from %1") : Split::tr("Split %1")).arg(campaign.nameOf(army)),
        asGarrison ? Split::tr("Leave the garrison") : Split::tr("Split"), &canvas);
    dialog->explain(Split::tr("Say who goes. They take their share of the wounded and of the supplies."));
    auto* name = named(new TextField, "splitName", Split::tr("Name"));
    name->setPlaceholderText(Split::tr("One is made if you give none"));
    dialog->form()->addRow(name->accessibleName(), name);

    std::vector<std::pair<UnitId, NumberField*>> troops;
    for (const Unit& unit : campaign.armies[army].units)
        troops.emplace_back(unit.id, addUnitRow(dialog, unit, troops.size()));
    std::vector<std::pair<LeaderId, QCheckBox*>> leaders;
    for (const Leader* leader : leadersOf(campaign, army)) {
        auto* goes =
            named(new QCheckBox(noMnemonic(leader->name)), QStringLiteral("goes%1").arg(leaders.size()), leader->name);
        dialog->form()->addRow(leaders.empty() ? Split::tr("Leaders") : QString(), goes);
        leaders.emplace_back(leader->id, goes);
    }

    dialog->onSubmit([=, &canvas] {
        SplitPlan plan{.name = name->text()};
        for (const auto& [unit, taken] : troops) {
            if (taken->value() > 0)
                plan.troops.push_back({unit, *taken->value()});
        }
        for (const auto& [leader, goes] : leaders) {
            if (goes->isChecked())
                plan.leaders.push_back(leader);
        }
        ArmyId part;
        canvas.workspace().document().edit(
            [&](Draft& draft) { part = asGarrison ? leaveGarrison(draft, army, plan) : splitArmy(draft, army, plan); });
        canvas.select((asGarrison ? army : part).value);
    });
    name->setFocus();
    dialog->open();
}

} // namespace wt
