#include "core/rules/common/names.h"
#include "core/systems/phased/customs.h"
#include "ui/battle/phased/fields.h"
#include "ui/battle/phased/phased_screens.h"

namespace wt::phased {
namespace {

struct MusterFields {
    Q_DECLARE_TR_FUNCTIONS(MusterFields)
};

/// An open field, the campaign's own, the templates, and the battle's if it is none of those.
std::vector<Scenario> scenariosFor(const Seat& seat)
{
    std::vector<Scenario> all{{}};
    const auto offer = [&](const Scenario& scenario) {
        if (indexOfName(all, scenario.name) < 0)
            all.push_back(scenario);
    };
    std::ranges::for_each(customsOf(seat.workspace().campaign().settings()).scenarios, offer);
    std::ranges::for_each(templates(), offer);
    offer(seat.fight().now().footing.terms.as<Terms>().scenario);
    return all;
}

force::NameList qualitiesOf(const Scenario& scenario)
{
    force::NameList all;
    for (const Reminder& reminder : scenario.reminders) {
        if (!reminder.quality.empty() && !containsName(all, reminder.quality))
            all.push_back(reminder.quality);
    }
    return all;
}

QWidget* scenarioPanel(const Seat& seat, const Form<Terms>& form, QWidget* parent)
{
    const auto& terms = seat.fight().now().footing.terms.as<Terms>();
    const Scenario& scenario = terms.scenario;
    const std::vector<Scenario> offered = scenariosFor(seat);
    QStringList names = namesIn(offered);
    names[0] = MusterFields::tr("None: the armies as they are");
    QComboBox* choice = form.pick(
        "scenario", MusterFields::tr("Scenario"), names,
        [=](const Terms& now) { return indexOfName(offered, now.scenario.name); },
        [&seat](Terms& now, int index) { adopt(scenariosFor(seat).at(index), now); });
    choice->setMinimumContentsLength(24);
    QPushButton* edit = button(MusterFields::tr("Scenario editor…"), "editScenarios");
    QObject::connect(edit, &QPushButton::clicked, parent, [&seat, parent] {
        askForScenarios(
            seat.workspace(), parent, seat.fight().now().footing.terms.as<Terms>().scenario,
            [&seat](Draft& draft, const Scenario& chosen) {
                Umpire(rulebook(), draft, seat.battle().id).editTerms<Terms>([&](Terms& now) { adopt(chosen, now); });
            });
    });
    QComboBox* attacker = form.pick(
        "attacker", MusterFields::tr("Attacking"), {seat.nameOf(0), seat.nameOf(1)},
        [](const Terms& now) { return now.attacker; },
        [](Terms& now, int side) {
            if (std::exchange(now.attacker, side) != side && now.scenario.hasBlocks)
                std::swap(now.sides[0].block, now.sides[1].block);
        });
    QBoxLayout* top = row({prefixed(choice), edit, stretch, prefixed(attacker)}, 12);
    if (!scenario.approaches.empty())
        top->addLayout(prefixed(
            form.at(&Terms::approach).choice("approach", MusterFields::tr("Approach"), namesIn(scenario.approaches))));
    QBoxLayout* all = column({top}, 6);
    if (!scenario.story.empty())
        all->addWidget(Label::paragraph(qs(scenario.story)));
    if (terms.heroSide() != nobody) {
        const auto guard = [&](Guard Terms::* whose, const QString& name, const QString& defence) {
            return row(
                {prefixed(form.at(whose).at(&Guard::defence).number(name + "Cd", defence, 0, 999)),
                 prefixed(form.at(whose).at(&Guard::armour).number(name + "Ar", MusterFields::tr("AR"), 0, 999))});
        };
        QBoxLayout* qualities = row({}, 12);
        for (const std::string& quality : qualitiesOf(scenario)) {
            qualities->addWidget(form.at(&Terms::qualities)
                                     .tick(
                                         "quality" + qs(quality), qs(quality),
                                         [=](const force::NameList& held) { return containsName(held, quality); },
                                         [=](force::NameList& held, bool on) {
                                             std::erase(held, quality);
                                             if (on)
                                                 held.push_back(quality);
                                         }));
        }
        qualities->addStretch();
        all->addLayout(row({form.at(&Terms::heroLeads)
                                .flag("heroLeads", MusterFields::tr("%1 fights in front").arg(qs(scenario.hero.name))),
                            stretch, guard(&Terms::hero, "hero", MusterFields::tr("The hero's CD")),
                            guard(&Terms::horse, "horse", MusterFields::tr("The horse's CD"))},
                           14));
        all->addLayout(qualities);
    }
    auto* panel = new Panel;
    fill(panel, all, 14, 10);
    return panel;
}

QWidget* sidePanel(const Seat& seat, const Form<Terms>& terms, int side)
{
    const Form<Side> form = terms.at(&Terms::sides)[side];
    const QString suffix = QString::number(side);
    Label* name = Label::heading(seat.nameOf(side), 1.6);
    name->setColour(seat.colourOf(side));
    QList<QWidget*> momentum;
    for (const Boon boon : {Boon::Momentum1, Boon::Momentum2, Boon::Momentum3})
        momentum << form.at(&Side::momentum).flag(idOf(boon) + suffix, words(rulebook(), boon), boon);
    QBoxLayout* all =
        column({name, blockFields(form.at(&Side::block), suffix),
                Label::caption(MusterFields::tr("Carried on from an earlier battle")), gridOf(momentum, 2)},
               6);
    const std::vector<Helper>& helpers = seat.fight().now().footing.terms.as<Terms>().sides[side].helpers;
    QList<QWidget*> ranks;
    for (std::size_t i = 0; i < helpers.size(); ++i)
        ranks << boxed(row({{new Label(qs(helpers[i].name)), 1},
                            form.at(&Side::helpers)[i]
                                .at(&Helper::rank)
                                .number(QStringLiteral("rank%1_%2").arg(side).arg(i), qs(helpers[i].name), 0, 12)}));
    if (!ranks.isEmpty()) {
        all->addWidget(Label::caption(MusterFields::tr("Rank of those who can assist")));
        all->addLayout(gridOf(ranks, 2));
    }
    all->addStretch();
    auto* panel = new Panel;
    panel->setStripe(seat.colourOf(side));
    fill(panel, all, 14, 10);
    return panel;
}

} // namespace

QLayout* blockFields(const Form<Block>& block, const QString& suffix)
{
    const auto figure = [&](int Block::* member, const char* name, const QString& label, int least, int most) {
        NumberField* field = block.at(member).number(name + suffix, label, least, most);
        field->setFixedWidth(scaled(most > 999 ? 84 : 60));
        return captioned(field);
    };
    const auto dice = [&](sifrp::Pool Block::* member, const char* name, const QString& label) {
        return captioned(block.at(member).dice(name + suffix, label));
    };
    return column({row({block.at(&Block::commander).text("commander" + suffix, MusterFields::tr("Commander")),
                        block.at(&Block::troops).text("troops" + suffix, MusterFields::tr("Troops"))}),
                   row({dice(&Block::attack, "attack", MusterFields::tr("Attack")),
                        figure(&Block::damage, "perDegree", MusterFields::tr("Damage"), 0, 999),
                        figure(&Block::defence, "cd", MusterFields::tr("CD"), 0, 999),
                        figure(&Block::armour, "ar", MusterFields::tr("AR"), 0, 999),
                        figure(&Block::health, "health", MusterFields::tr("Health"), 1, mostHealth), stretch}),
                   row({dice(&Block::morale, "morale", MusterFields::tr("Morale")),
                        dice(&Block::command, "command", MusterFields::tr("Command")),
                        dice(&Block::tactics, "tactics", MusterFields::tr("Tactics")), stretch})},
                  6);
}

QString musterShape(const Seat& seat)
{
    const auto& terms = seat.fight().now().footing.terms.as<Terms>();
    return (namesIn(scenariosFor(seat)) + namesIn(terms.sides[0].helpers) +
            QStringList{QString::fromUtf8(json::encode(terms.scenario))} + namesIn(terms.sides[1].helpers))
        .join(u'\n');
}

QLayout* musterFields(const Seat& seat, Showings& showings, QWidget* parent)
{
    const Form<Terms> form = seat.termsForm<Terms>(showings);
    return column(
        {scenarioPanel(seat, form, parent), {row({{sidePanel(seat, form, 0), 1}, {sidePanel(seat, form, 1), 1}}), 1}});
}

} // namespace wt::phased
