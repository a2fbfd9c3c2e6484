#include "core/systems/company/arrangement.h"
#include "ui/battle/company/fields.h"

#include <QMenu>

namespace wt::company {
namespace {

class CompanyMuster {
    Q_DECLARE_TR_FUNCTIONS(CompanyMuster)

public:
    CompanyMuster(const Seat& seat, Showings& showings)
        : m_seat(seat), m_terms(seat.fight().now().footing.terms.as<Terms>()), m_form(seat.termsForm<Terms>(showings))
    {
    }

    QLayout* build() const { return column({ground(), {row({{sidePanel(0), 1}, {sidePanel(1), 1}}), 1}}); }

private:
    QWidget* ground() const
    {
        QList<QWidget*> places;
        for (int i = 0; i < std::ssize(m_terms.positions); ++i) {
            const Form<Place> place = m_form.at(&Terms::positions)[i];
            const QString n = QString::number(i);
            NumberField* value =
                place.at(&Place::value).number("value" + n, tr("Its value, from 0 to 3"), 0, mostPositionValue);
            value->setFixedWidth(scaled(36));
            value->setToolTip(value->accessibleName());
            QPushButton* remove = named(m_form.action({}, "✕", [=](Terms& terms) { removePosition(i, terms); }),
                                        "removePosition" + n, tr("Remove the position"));
            remove->setFixedWidth(scaled(32));
            places << boxed(row({{place.at(&Place::name).text("position" + n, tr("Position")), 1}, value, remove}, 3));
        }
        auto* panel = new Panel;
        fill(panel,
             column({row({{Label::caption(tr("The ground, and what each position is worth")), 1},
                          m_form.action("addPosition", tr("Add a position"), addPosition)}),
                     gridOf(places, 4)},
                    4),
             14, 8);
        return panel;
    }

    QWidget* sidePanel(int side) const
    {
        QBoxLayout* all = column({}, 6);
        for (int i = 0; i < std::ssize(m_terms.companies); ++i) {
            if (m_terms.companies[i].side == side)
                all->addLayout(companyFields(i));
        }
        all->addStretch();
        auto* panel = new Panel;
        panel->setStripe(m_seat.colourOf(side));
        fill(panel, all, 14, 8);
        return panel;
    }

    QLayout* companyFields(int i) const
    {
        const Form<Company> form = m_form.at(&Terms::companies)[i];
        const QString n = QString::number(i);
        TextField* name = form.at(&Company::name).text("company" + n, tr("Name"));
        name->setFont(displayFont(1.3));
        QList<QWidget*> bonuses;
        for (const Bonus bonus : every<Bonus>())
            bonuses << form.at(&Company::bonuses).flag(idOf(bonus) + n, words(rulebook(), bonus), bonus);
        QComboBox* position = m_form.pick(
            "start" + n, tr("Starts at"), QStringList{tr("In the open")} + namesIn(m_terms.positions),
            [=](const Terms& terms) { return terms.companies[i].position + 1; },
            [=](Terms& terms, int index) { place(i, index - 1, terms); });
        NumberField* fortification =
            form.at(&Company::fortification).number("fortification" + n, tr("Fortification"), 0, mostFortification);
        fortification->setFixedWidth(scaled(36));
        return column(
            {row({{name, 1}, {characters(i), 1}}),
             form.at(&Company::objective).text("objective" + n, tr("Its objective")),
             row({new Label(position->accessibleName(), Tone::Muted), {position, 1}, prefixed(fortification)}),
             gridOf(bonuses, 2)},
            5);
    }

    QPushButton* characters(int i) const
    {
        const Company& company = m_terms.companies[i];
        QStringList names;
        std::ranges::transform(company.characters, std::back_inserter(names), qs);
        QPushButton* list =
            named(new ElidingButton, QStringLiteral("characters%1").arg(i), tr("Its characters. The first leads"));
        list->setText(noMnemonic(names.isEmpty() ? tr("Choose its characters") : names.join(u", ")));
        list->setToolTip(list->accessibleName());
        auto* menu = new QMenu(list);
        list->setMenu(menu);
        const auto offer = [&](const QString& text, const Form<Terms>::Edit& edit) {
            menu->addAction(noMnemonic(text), list, [form = m_form, edit] { form.change(edit); });
        };
        for (const force::Actor& actor : m_seat.sides()[company.side].actors()) {
            const std::string who = actor.leader->name;
            if (const auto place = names.indexOf(qs(who)); place != 0)
                offer((place < 0 ? tr("%1 joins it") : tr("%1 leads it")).arg(qs(who)),
                      [=](Terms& terms) { assign(who, i, place > 0, terms); });
        }
        menu->addSeparator();
        offer(tr("Add another company"),
              [&seat = m_seat, side = company.side](Terms& terms) { addCompany(seat.sides(), side, terms); });
        if (std::ranges::count(m_terms.companies, company.side, &Company::side) > 1)
            offer(tr("Remove this company"), [=](Terms& terms) { removeCompany(i, terms); });
        return list;
    }

    const Seat& m_seat;
    const Terms& m_terms;
    Form<Terms> m_form;
};

} // namespace

QString musterShape(const Seat& seat)
{
    const auto& terms = seat.fight().now().footing.terms.as<Terms>();
    QStringList parts = namesIn(terms.positions);
    for (const Company& company : terms.companies) {
        parts << QString::number(company.side);
        std::ranges::transform(company.characters, std::back_inserter(parts), qs);
    }
    for (const Host& host : seat.sides())
        parts << QString::number(host.away.size());
    return parts.join(u'\n');
}

QLayout* musterFields(const Seat& seat, Showings& showings)
{
    return CompanyMuster(seat, showings).build();
}

} // namespace wt::company
