#include "core/systems/battalion/order_of_battle.h"
#include "ui/battle/battalion/fields.h"

#include <QGridLayout>

namespace wt::battalion {
namespace {

class BattalionMuster {
    Q_DECLARE_TR_FUNCTIONS(BattalionMuster)

public:
    BattalionMuster(const Seat& seat, Showings& showings, QWidget* parent)
        : m_seat(seat), m_terms(seat.fight().now().footing.terms.as<Terms>()), m_form(seat.termsForm<Terms>(showings)),
          m_parent(parent), m_battalions(
                                showings, [&seat] { return &seat.fight().now().footing.terms.as<Terms>().battalions; },
                                [form = m_form](const auto& edit) {
                                    form.change([&](Terms& terms) {
                                        edit(terms.battalions);
                                        terms.arranged = true;
                                    });
                                })
    {
    }

    QLayout* build() const
    {
        QPushButton* amounts = button(tr("Amounts…"), "amounts");
        QObject::connect(amounts, &QPushButton::clicked, m_parent,
                         [&seat = m_seat, parent = m_parent] { askForAmounts(seat, parent); });
        auto* rules = new Panel;
        fill(rules, row({{ruleFields(m_form.at(&Terms::rules)), 1}, amounts}), 14, 8);
        return column({rules, sidePanel(0), sidePanel(1), stretch});
    }

private:
    QList<QWidget*> officerFields(const Form<Officer>& form, int side, const QString& suffix,
                                  const QString& spoken) const
    {
        QStringList names{tr("Unnamed")};
        for (const force::Actor& actor : m_seat.sides()[side].actors())
            names << qs(actor.leader->name);
        QComboBox* who = form.pick(
            "officer" + suffix, spoken, names,
            [=](const Officer& now) { return std::max<int>(0, names.indexOf(qs(now.name))); },
            [=, &seat = m_seat](Officer& now, int index) {
                now = officerFor(seat.workspace().campaign(), seat.sides()[side],
                                 index > 0 ? names[index].toStdString() : std::string(), now);
            });
        QList<QWidget*> fields{who, form.at(&Officer::command).number("command" + suffix, tr("Command"), 0, mostRating),
                               form.at(&Officer::presence).number("presence" + suffix, tr("Presence"), 0, mostRating)};
        for (QWidget* field : fields.sliced(1))
            field->setFixedWidth(scaled(44));
        return fields;
    }

    QWidget* sidePanel(int side) const
    {
        const Form<Side> form = m_form.at(&Terms::sides)[side];
        const QString suffix = QStringLiteral("General%1").arg(side);
        Label* name = Label::heading(m_seat.nameOf(side), 1.5);
        name->setColour(m_seat.colourOf(side));
        QBoxLayout* top = row({{name, 1}}, 10);
        for (QWidget* field : officerFields(form.at(&Side::general), side, suffix, tr("General")))
            top->addLayout(prefixed(field));
        top->addWidget(m_form.action(QStringLiteral("addBattalion%1").arg(side), tr("Add a battalion"),
                                     [=](Terms& terms) { addBattalion(side, terms); }));
        NumberField* killed = form.at(&Side::killed).number("killed" + suffix, tr("Killed, % of casualties"), 0, 100);
        killed->setFixedWidth(scaled(48));
        auto* panel = new Panel;
        panel->setStripe(m_seat.colourOf(side));
        fill(panel,
             column({top,
                     row({{form.at(&Side::intent).text("intent" + suffix, tr("The general's intent")), 1},
                          form.at(&Side::noQuarter).flag("noQuarter" + suffix, tr("No quarter")),
                          prefixed(killed)},
                         12),
                     ranks(side)},
                    5),
             14, 8);
        return panel;
    }

    QLayout* ranks(int side) const
    {
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(scaled(6));
        grid->setVerticalSpacing(scaled(3));
        for (int i = 0, line = 1; i < std::ssize(m_terms.battalions); ++i) {
            if (m_terms.battalions[i].side != side)
                continue;
            const Form<Battalion> form = m_battalions[i];
            const QString n = QString::number(i);
            QPushButton* more = named(button(tr("More…"), {}), "battalionMore" + n, {});
            QObject::connect(more, &QPushButton::clicked, m_parent,
                             [=, &seat = m_seat, parent = m_parent] { askForBattalion(seat, i, parent); });
            NumberField* soldiers =
                form.at(&Battalion::soldiers).number("soldiers" + n, tr("Soldiers"), 0, mostSoldiers);
            soldiers->setFixedWidth(scaled(76));
            const QList<QWidget*> fields =
                QList<QWidget*>{form.at(&Battalion::name).text("battalion" + n, tr("Battalion")), soldiers} +
                ratingFields(form.at(&Battalion::main), n) +
                officerFields(form.at(&Battalion::officer), side, n, tr("Sub-commander")) + QList<QWidget*>{more};
            for (int cell = 0; cell < fields.size(); ++cell) {
                if (line == 1) {
                    auto* title = new Label(fields[cell]->accessibleName(), Tone::Muted);
                    title->setFont(bodyFont(0.85));
                    grid->addWidget(title, 0, cell, Qt::AlignHCenter);
                }
                grid->addWidget(fields[cell], line, cell,
                                fields[cell]->maximumWidth() < scaled(50) ? Qt::AlignHCenter : Qt::Alignment());
            }
            ++line;
        }
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(7, 1);
        return grid;
    }

    const Seat& m_seat;
    const Terms& m_terms;
    Form<Terms> m_form;
    QWidget* m_parent;
    Form<std::vector<Battalion>> m_battalions;
};

} // namespace

QString musterShape(const Seat& seat)
{
    QStringList parts;
    for (const Battalion& battalion : seat.fight().now().footing.terms.as<Terms>().battalions)
        parts << QString::number(battalion.side);
    for (const Host& host : seat.sides())
        parts << namesIn(host.forces.leaders) << QString::number(host.away.size());
    return parts.join(u'\n');
}

QLayout* musterFields(const Seat& seat, Showings& showings, QWidget* parent)
{
    return BattalionMuster(seat, showings, parent).build();
}

QList<QWidget*> ratingFields(const Form<Ratings>& form, const QString& suffix, bool areAdded)
{
    QList<QWidget*> fields;
    for (const auto& [id, member] : {std::pair("assault", &Ratings::assault),
                                     {"skirmish", &Ratings::skirmish},
                                     {"mobility", &Ratings::mobility},
                                     {"morale", &Ratings::morale},
                                     {"range", &Ratings::range}}) {
        const int most = member == &Ratings::range ? mostRange : mostRating;
        fields << form.at(member).number(id + suffix, words(rulebook(), say(id)), areAdded ? -most : 0, most);
        fields.last()->setFixedWidth(scaled(44));
    }
    return fields;
}

QLayout* ruleFields(const Form<HouseRules>& form)
{
    const auto small = [](const Form<int>& value, const char* name, const QString& label, int least, int most) {
        NumberField* field = value.number(name, label, least, most);
        field->setFixedWidth(scaled(48));
        return prefixed(field);
    };
    const Form<Field> field = form.at(&HouseRules::field);
    QWidget* size =
        boxed(row({small(field.at(&Field::columns), "columns", BattalionMuster::tr("Across"), 3, mostColumns),
                   small(field.at(&Field::rows), "rows", BattalionMuster::tr("Down"), 1, mostRows),
                   small(field.at(&Field::gap), "gap", BattalionMuster::tr("Apart at the start"), 1, mostColumns)}));
    form.onShow([=](const HouseRules& rules) { size->setEnabled(rules.usesField); });
    QComboBox* modifiers = form.at(&HouseRules::modifiers)
                               .choice("modifiers", BattalionMuster::tr("Modifiers"), namesOf<Modifiers>(rulebook()));
    modifiers->setMinimumContentsLength(22);
    return column(
        {row({form.at(&HouseRules::edition).choice("edition", BattalionMuster::tr("Edition"), {"FS3 3.2", "FS3 3.3"}),
              modifiers,
              small(form.at(&HouseRules::minutes), "minutes", BattalionMuster::tr("Minutes a turn"), 1, 1440),
              small(form.at(&HouseRules::taken), "taken", BattalionMuster::tr("Wounded taken, %"), 0, 100), stretch},
             12),
         row({form.at(&HouseRules::usesField).flag("usesField", BattalionMuster::tr("On a hex field")), size, stretch},
             12)},
        4);
}

} // namespace wt::battalion
