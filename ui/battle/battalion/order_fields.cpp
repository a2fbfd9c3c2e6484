#include "core/rules/battalion/rolling.h"
#include "core/systems/battalion/orders.h"
#include "ui/battle/battalion/field_view.h"
#include "ui/battle/battalion/fields.h"

#include <QMenu>

namespace wt::battalion {
namespace {

struct OrderFields {
    Q_DECLARE_TR_FUNCTIONS(OrderFields)
};

/// The GM has the last word on what the program would tick.
void setTick(Circumstance circumstance, bool on, Ticks byProgram, Ticks& ticks, Ticks& waived)
{
    ticks.set(circumstance, on && !byProgram.has(circumstance));
    waived.set(circumstance, !on && byProgram.has(circumstance));
}

QString tickText(const HouseRules& rules, Circumstance circumstance)
{
    return words(rulebook(),
                 say("dice-for", Signed{rules.amounts[static_cast<std::size_t>(circumstance)]}, circumstance));
}

const Terms& termsAt(const Seat& seat)
{
    return seat.fight().now().footing.terms.as<Terms>();
}

const State& stateAt(const Seat& seat)
{
    return seat.fight().now().state.as<State>();
}

/// Against whoever it takes on, or else whoever takes it on.
Ticks programTicks(const Seat& seat, const Orders& orders, int battalion)
{
    const auto attacker = std::ranges::find(orders.battalions, battalion, &Order::target);
    const int own = orders.battalions[battalion].target;
    return turnTicks(termsAt(seat), stateAt(seat), orders, battalion,
                     own != nobody || attacker == orders.battalions.end()
                         ? own
                         : static_cast<int>(attacker - orders.battalions.begin()));
}

QLayout* turnTickBoxes(const Seat& seat, const FieldView& field, const Form<Orders>& form)
{
    QList<QWidget*> boxes;
    const std::uint32_t offered = circumstancesOf(Contest::Assault).bits | circumstancesOf(Contest::Withdrawal).bits |
                                  circumstancesOf(Contest::Morale).bits;
    std::vector<Circumstance> all;
    std::ranges::copy_if(every<Circumstance>(), std::back_inserter(all),
                         [&](Circumstance each) { return Ticks{offered}.has(each); });
    std::ranges::stable_partition(all, [](Circumstance each) { return !circumstancesOf(Contest::Morale).has(each); });
    for (const Circumstance each : all) {
        const auto isOn = [&seat, &field, each](const Orders& orders) {
            const Order& own = orders.battalions[field.chosen()];
            return combined(programTicks(seat, orders, field.chosen()), own.ticks, own.waived).has(each);
        };
        boxes << form.tick(idOf(each), tickText(termsAt(seat).rules, each), isOn,
                           [&seat, &field, each](Orders& orders, bool on) {
                               Order& own = orders.battalions[field.chosen()];
                               setTick(each, on, programTicks(seat, orders, field.chosen()), own.ticks, own.waived);
                           });
        boxes.last()->setFont(bodyFont(0.9));
        boxes.last()->setToolTip(circumstancesOf(Contest::Morale).has(each) ? OrderFields::tr("For its morale checks.")
                                 : each == Circumstance::GoodGround         ? OrderFields::tr("For a withdrawal.")
                                                                            : OrderFields::tr("For its fighting."));
    }
    return gridOf(boxes, 4);
}

} // namespace

QLayout* planningFields(const Seat& seat, Showings& showings)
{
    const Form<Orders> form = seat.ordersForm<Orders>(showings);
    QBoxLayout* both = row({}, 22);
    for (const int side : bothSides) {
        const auto byProgram = [&seat, side] { return planningTicks({seat.sides(), termsAt(seat)}, side); };
        Label* name = Label::heading(seat.nameOf(side));
        name->setColour(seat.colourOf(side));
        QBoxLayout* all = column({name}, 3);
        for (const Contest contest : {Contest::Deployment, Contest::Tactics, Contest::Leadership}) {
            QList<QWidget*> boxes;
            for (const Circumstance each : every<Circumstance>()) {
                if (circumstancesOf(contest).has(each)) {
                    boxes << form.tick(
                        idOf(each) + QString::number(side), tickText(termsAt(seat).rules, each),
                        [=](const Orders& orders) {
                            return combined(byProgram(), orders.ticks[side], orders.waived[side]).has(each);
                        },
                        [=](Orders& orders, bool on) {
                            setTick(each, on, byProgram(), orders.ticks[side], orders.waived[side]);
                        });
                }
            }
            all->addWidget(Label::caption(words(rulebook(), contest)));
            all->addLayout(gridOf(boxes, 2));
        }
        both->addLayout(all, 1);
    }
    return both;
}

QLayout* orderFields(const Seat& seat, FieldView& field, Showings& showings)
{
    const Form<Orders> form = seat.ordersForm<Orders>(showings);
    const Form<Order> own(
        showings,
        [&] {
            return field.chosen() == nobody ? nullptr : &seat.table().orders.as<Orders>().battalions[field.chosen()];
        },
        [&field, form](const auto& edit) {
            form.change([&](Orders& orders) { edit(orders.battalions[field.chosen()]); });
        });
    QStringList names;
    for (const Battalion& each : termsAt(seat).battalions)
        names << qs(std::get<std::string>(wordOf(PartOf{each.name, seat.sides()[each.side].name})));
    QComboBox* who = compactCombo("chosen", OrderFields::tr("The battalion"), 14);
    QComboBox* wants = compactCombo("wants", OrderFields::tr("Asks for"), 10);
    QComboBox* target = compactCombo("target", OrderFields::tr("Against"), 12);
    who->addItems(names);
    wants->addItems(namesOf<Want>(rulebook()));
    QObject::connect(who, &QComboBox::activated, &field, &FieldView::choose);
    QObject::connect(wants, &QComboBox::activated, &field,
                     [&](int want) { order(seat, askFor, field.chosen(), static_cast<Want>(want)); });
    QObject::connect(target, &QComboBox::activated, &field,
                     [&, target] { order(seat, setOn, field.chosen(), target->currentData().toInt()); });
    own.onShow([=, &seat, &field](const Order& now) {
        const std::vector<Battalion>& all = termsAt(seat).battalions;
        who->setCurrentIndex(field.chosen());
        wants->setCurrentIndex(static_cast<int>(now.wants));
        target->clear();
        target->addItem(OrderFields::tr("Nobody"), nobody);
        for (int i = 0; i < std::ssize(all); ++i) {
            const Standing& enemy = stateAt(seat).battalions[i];
            if (all[i].side != all[field.chosen()].side && enemy.status < Status::Escaped)
                target->addItem(enemy.isQuarry() ? OrderFields::tr("Pursue %1").arg(qs(all[i].name)) : qs(all[i].name),
                                i);
        }
        target->setCurrentIndex(target->findData(now.target));
        for (QWidget* box : {wants, target})
            box->setEnabled(stateAt(seat).battalions[field.chosen()].fights());
    });
    NumberField* artillery = own.at(&Order::artillery).number("artillery", OrderFields::tr("Artillery hits"), 0, 9);
    artillery->setFixedWidth(scaled(40));
    QBoxLayout* all = column({row({who, wants, prefixed(target), prefixed(artillery),
                                   own.at(&Order::rallies).flag("rallies", OrderFields::tr("Tries to rally")), stretch},
                                  10)},
                             4);
    if (termsAt(seat).rules.modifiers == Modifiers::All) {
        QWidget* ticks = boxed(turnTickBoxes(seat, field, form));
        QPushButton* show = button({}, "showTicks");
        show->setCheckable(true);
        ticks->hide();
        QObject::connect(show, &QPushButton::toggled, ticks, &QWidget::setVisible);
        form.onShow([=, &seat, &field](const Orders& orders) {
            const Order& now = orders.battalions[field.chosen()];
            show->setText(OrderFields::tr("Modifiers: %1")
                              .arg(std::popcount(
                                  combined(programTicks(seat, orders, field.chosen()), now.ticks, now.waived).bits)));
        });
        static_cast<QBoxLayout*>(all->itemAt(0)->layout())->addWidget(show);
        all->addWidget(ticks);
    }
    return all;
}

} // namespace wt::battalion
