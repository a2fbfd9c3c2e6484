#include "core/campaign/terms.h"
#include "core/systems/battalion/order_of_battle.h"
#include "ui/battle/battalion/battalion_screens.h"
#include "ui/battle/battalion/fields.h"
#include "ui/widgets/value_dialog.h"

namespace wt::battalion {
namespace {

struct BattalionDialogs {
    Q_DECLARE_TR_FUNCTIONS(BattalionDialogs)
};

QLayout* amountFields(const Form<Amounts>& form)
{
    QList<QWidget*> fields;
    for (const Circumstance each : every<Circumstance>()) {
        NumberField* field = form[static_cast<std::size_t>(each)].number(idOf(each), words(rulebook(), each), -9, 9);
        field->setFixedWidth(scaled(44));
        fields << boxed(row({field, {new Label(field->accessibleName()), 1}}, 6));
    }
    return gridOf(fields, 3);
}

QComboBox* armField(const Form<Arm>& form, const QString& suffix)
{
    QStringList arms;
    for (int arm = 0; arm <= static_cast<int>(Arm::Other); ++arm)
        arms << nameOf(static_cast<Arm>(arm));
    return form.choice("arm" + suffix, BattalionDialogs::tr("Arm"), arms);
}

QBoxLayout* inLine(QBoxLayout* line, const QList<QWidget*>& fields)
{
    for (QWidget* field : fields)
        line->addLayout(prefixed(field));
    return line;
}

template <class Item>
QPushButton* removal(const Form<std::vector<Item>>& list, std::size_t index, const QString& name)
{
    return list.action(name + QString::number(index), BattalionDialogs::tr("Remove"), [=](std::vector<Item>& items) {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

QLayout* battalionFields(const Form<Battalion>& form, const Battalion& battalion, const std::vector<TroopType>& types)
{
    QComboBox* type = form.pick(
        "type", BattalionDialogs::tr("Main troops"), namesIn(types),
        [=](const Battalion& now) { return static_cast<int>(namesIn(types).indexOf(qs(now.type))); },
        [=](Battalion& now, int index) {
            now.type = types[index].name;
            now.arm = types[index].arm;
            now.main = types[index].ratings;
        });
    QBoxLayout* all = column(
        {Label::caption(type->accessibleName()),
         inLine(row({{type, 1}}), ratingFields(form.at(&Battalion::main), "Main")),
         Label::caption(BattalionDialogs::tr("Auxiliaries, and what they add or take")),
         inLine(row({{form.at(&Battalion::auxiliaries).text("auxiliaries", BattalionDialogs::tr("Auxiliaries")), 1}}),
                ratingFields(form.at(&Battalion::added), "Added", true)),
         row({form.at(&Battalion::disciplined).flag("disciplined", BattalionDialogs::tr("Disciplined")),
              form.at(&Battalion::mercenary).flag("mercenary", BattalionDialogs::tr("Mercenary")),
              prefixed(form.at(&Battalion::mauled)
                           .number("mauled", BattalionDialogs::tr("Dice lost until it is reorganised"), 0, 9)),
              stretch},
             16),
         Label::caption(BattalionDialogs::tr("Traits"))});
    const Form<std::vector<Trait>> traits = form.at(&Battalion::traits);
    constexpr int first = static_cast<int>(Contest::Choice);
    for (std::size_t i = 0; i < battalion.traits.size(); ++i) {
        const QString n = QString::number(i);
        all->addLayout(
            row({{traits[i].at(&Trait::name).text("trait" + n, BattalionDialogs::tr("Name")), 1},
                 prefixed(traits[i].at(&Trait::dice).number("traitDice" + n, BattalionDialogs::tr("± dice"), -9, 9)),
                 {traits[i]
                      .at(&Trait::contest)
                      .choice("traitIn" + n, BattalionDialogs::tr("Counts in"),
                              namesOf<Contest>(rulebook()).sliced(first), first),
                  1},
                 removal(traits, i, "removeTrait")}));
    }
    all->addLayout(row(
        {traits.action("addTrait", BattalionDialogs::tr("Add a trait"),
                       [](std::vector<Trait>& list) { list.push_back({BattalionDialogs::tr("Trait").toStdString()}); }),
         stretch}));
    return all;
}

} // namespace

void askForBattalion(const Seat& seat, int battalion, QWidget* parent)
{
    const auto& terms = seat.fight().now().footing.terms.as<Terms>();
    const Battalion& own = terms.battalions.at(battalion);
    auto* dialog = new ValueDialog<Battalion>(
        qs(own.name), BattalionDialogs::tr("Done"), parent, own,
        [](const Battalion& now) { return QString::number(now.traits.size()); },
        [types = customsOf(seat.workspace().campaign().settings()).types](
            const Form<Battalion>& form, const Battalion& now) { return battalionFields(form, now, types); });
    auto* disbands = named(new QCheckBox(BattalionDialogs::tr("Disband it, and give its soldiers to another")),
                           "disband", BattalionDialogs::tr("Disband"));
    disbands->setEnabled(std::ranges::count(terms.battalions, own.side, &Battalion::side) > 1);
    dialog->form()->addRow(disbands);
    dialog->onSubmit([=, &seat] {
        seat.submit([&](Umpire& umpire) {
            umpire.editTerms<Terms>([&](Terms& now) {
                now.battalions.at(battalion) = dialog->value;
                now.arranged = true;
                if (disbands->isChecked())
                    removeBattalion(battalion, now);
            });
        });
    });
    dialog->open();
}

void askForAmounts(const Seat& seat, QWidget* parent)
{
    auto* dialog =
        new ValueDialog<Amounts>(BattalionDialogs::tr("What each modifier is worth"), BattalionDialogs::tr("Done"),
                                 parent, seat.fight().now().footing.terms.as<Terms>().rules.amounts, {},
                                 [](const Form<Amounts>& form, const Amounts&) { return amountFields(form); });
    dialog->onSubmit([=, &seat] {
        seat.submit(
            [&](Umpire& umpire) { umpire.editTerms<Terms>([&](Terms& now) { now.rules.amounts = dialog->value; }); });
    });
    dialog->open();
}

void askForHouseRules(Workspace& workspace, QWidget* parent)
{
    const auto build = [](const Form<Customs>& form, const Customs& customs) {
        const Form<std::vector<TroopType>> types = form.at(&Customs::types);
        QBoxLayout* all = column({ruleFields(form.at(&Customs::rules)),
                                  Label::caption(BattalionDialogs::tr(
                                      "Troop types. A unit with no ratings of its own has the first of its arm"))},
                                 4);
        for (std::size_t i = 0; i < customs.types.size(); ++i) {
            const QString n = QString::number(i);
            QBoxLayout* line =
                inLine(row({{types[i].at(&TroopType::name).text("typeName" + n, BattalionDialogs::tr("Name")), 1},
                            armField(types[i].at(&TroopType::arm), n)}),
                       ratingFields(types[i].at(&TroopType::ratings), "Type" + n));
            line->addWidget(removal(types, i, "removeType"));
            all->addLayout(line);
        }
        all->addLayout(row({types.action("addType", BattalionDialogs::tr("Add a type"),
                                         [](std::vector<TroopType>& list) {
                                             list.push_back({BattalionDialogs::tr("New type").toStdString()});
                                         }),
                            stretch}));
        all->addWidget(Label::caption(BattalionDialogs::tr("What each modifier is worth")));
        all->addLayout(amountFields(form.at(&Customs::rules).at(&HouseRules::amounts)));
        QWidget* area = scrolling(boxed(all));
        area->setMinimumSize(scaled(940), scaled(500));
        return column({area});
    };
    auto* dialog = new ValueDialog<Customs>(
        BattalionDialogs::tr("Battalion Combat: house rules"), BattalionDialogs::tr("Save"), parent,
        customsOf(workspace.campaign().settings()),
        [](const Customs& now) { return QString::number(now.types.size()); }, build);
    dialog->explain(BattalionDialogs::tr("For battles that have yet to be made."));
    dialog->onSubmit([=, &workspace] {
        workspace.document().edit([&](Draft& draft) {
            if (dialog->value != customsOf(draft.settings())) {
                setCustoms(draft.editSettings(), dialog->value);
                draft.log({"campaign.rules-changed"}, {});
            }
        });
    });
    dialog->open();
}

} // namespace wt::battalion
