#include "ui/battle/phased/scenario_fields.h"

#include "ui/battle/phased/fields.h"

namespace wt::phased {
namespace {

struct ScenarioFields {
    Q_DECLARE_TR_FUNCTIONS(ScenarioFields)
};

QLayout* small(const Form<int>& form, const QString& name, const QString& label, int least, int most)
{
    NumberField* field = form.number(name, label, least, most);
    field->setFixedWidth(scaled(52));
    return prefixed(field);
}

QLayout* roleField(const Form<int>& form)
{
    return prefixed(form.choice("role", ScenarioFields::tr("For"),
                                {ScenarioFields::tr("The attackers"), ScenarioFields::tr("The defenders")}));
}

QLayout* shiftFields(const Form<Shift>& form, const QString& name, const QString& title)
{
    auto* label = new Label(title);
    label->setFixedWidth(scaled(80));
    return row({label, small(form.at(&Shift::dice), name + "Dice", ScenarioFields::tr("±D"), -9, 9),
                small(form.at(&Shift::bonus), name + "Bonus", ScenarioFields::tr("±B"), -9, 9),
                small(form.at(&Shift::total), name + "Total", ScenarioFields::tr("±"), -99, 99), stretch});
}

QLayout* whenFields(const Form<When>& form, const Scenario& scenario)
{
    const auto condition = [&](Condition When::* member, const char* name, const QString& label) {
        return prefixed(form.at(member).choice(name, label, namesOf<Condition>(rulebook())));
    };
    QComboBox* luck =
        form.at(&When::luck).choice("whenChance", ScenarioFields::tr("Chance"), namesOf<Luck>(rulebook()));
    luck->setMinimumContentsLength(22);
    return column(
        {Label::caption(ScenarioFields::tr("When it holds. A last round or phase of 0 leaves it open")),
         row({small(form.at(&When::firstRound), "firstRound", ScenarioFields::tr("Rounds from"), 0, 999),
              small(form.at(&When::lastRound), "lastRound", ScenarioFields::tr("to"), 0, 999),
              small(form.at(&When::firstPhase), "firstPhase", ScenarioFields::tr("Phases from"), 0, 999),
              small(form.at(&When::lastPhase), "lastPhase", ScenarioFields::tr("to"), 0, 999),
              form.at(&When::heroInFront).flag("whenHero", ScenarioFields::tr("The hero is in front")), stretch},
             10),
         row({condition(&When::from, "ownFrom", ScenarioFields::tr("The army is from")),
              condition(&When::to, "ownTo", ScenarioFields::tr("to")),
              prefixed(form.at(&When::approach)
                           .choice("whenApproach", ScenarioFields::tr("Approach"),
                                   QStringList{ScenarioFields::tr("Any")} + namesIn(scenario.approaches), nobody)),
              stretch},
             10),
         row({condition(&When::enemyFrom, "enemyFrom", ScenarioFields::tr("Its enemy is from")),
              condition(&When::enemyTo, "enemyTo", ScenarioFields::tr("to")), luck, stretch},
             10)},
        5);
}

} // namespace

QLayout* armiesFields(const Form<Scenario>& form)
{
    const auto blockOf = [&](int role, const QString& title) {
        return column({Label::heading(title),
                       blockFields(form.at(&Scenario::blocks)[role], QStringLiteral("Block%1").arg(role))});
    };
    QWidget* blocks = boxed(
        row({blockOf(0, ScenarioFields::tr("The attackers")), blockOf(1, ScenarioFields::tr("The defenders"))}, 20));
    form.onShow([=](const Scenario& scenario) { blocks->setEnabled(scenario.hasBlocks); });
    return column(
        {captioned(form.at(&Scenario::name).text("scenarioName", ScenarioFields::tr("Name"))),
         captioned(form.at(&Scenario::story).text("scenarioStory", ScenarioFields::tr("What it is about"))),
         form.at(&Scenario::hasBlocks)
             .flag("hasBlocks", ScenarioFields::tr("It has its own stat blocks. Otherwise each army brings its own")),
         blocks, stretch});
}

QLayout* heroFields(const Form<Hero>& form)
{
    return column(
        {Label::paragraph(
             ScenarioFields::tr("Someone who may fight in front, and is attacked once a round. Leave the name empty "
                                "for a scenario with no hero.")),
         row({{form.at(&Hero::name).text("heroName", ScenarioFields::tr("Name")), 1}, roleField(form.at(&Hero::role))}),
         form.at(&Hero::actions).text("heroActions", ScenarioFields::tr("What they may do in a round")),
         row({small(form.at(&Hero::foeHealth), "foeHealth", ScenarioFields::tr("A foe's Health"), 1, 999),
              small(form.at(&Hero::damagePerFoe), "damagePerFoe", ScenarioFields::tr("Damage to the army for each"), 0,
                    999),
              stretch},
             14),
         row({prefixed(form.at(&Hero::attack).dice("heroAttack", ScenarioFields::tr("They are attacked at"))),
              small(form.at(&Hero::damage), "heroDamage", ScenarioFields::tr("Damage a degree"), 0, 999),
              form.at(&Hero::pierces).flag("pierces", ScenarioFields::tr("Piercing equal to the degrees")), stretch},
             14),
         stretch});
}

QLayout* entryFields(const Form<Approach>& form, const Scenario&, int)
{
    return column(
        {form.at(&Approach::name).text("entryName", ScenarioFields::tr("Name")),
         form.at(&Approach::mounted)
             .flag("mounted", ScenarioFields::tr("The hero rides, and the horse is attacked too")),
         row({form.at(&Approach::testsChance).flag("testsChance", ScenarioFields::tr("Test chance in round 1")),
              form.at(&Approach::chance).dice("chanceDice", ScenarioFields::tr("Dice")),
              small(form.at(&Approach::chanceTn), "chanceTn", ScenarioFields::tr("TN"), 0, 999), stretch}),
         Label::paragraph(ScenarioFields::tr("What an approach does is said by modifiers that hold only for it.")),
         stretch});
}

QLayout* entryFields(const Form<Modifier>& form, const Scenario& scenario, int)
{
    QComboBox* reach = form.at(&Modifier::reach)
                           .choice("reach", ScenarioFields::tr("Attack and damage change"), namesOf<Reach>(rulebook()));
    reach->setMinimumContentsLength(22);
    NumberField* instead =
        form.at(&Modifier::damageIs).number("damageIs", ScenarioFields::tr("or in its place"), 0, 999);
    instead->setToolTip(ScenarioFields::tr("0 keeps the stat block's damage."));
    return column(
        {row({{form.at(&Modifier::name).text("entryName", ScenarioFields::tr("Name")), 1},
              roleField(form.at(&Modifier::role))}),
         whenFields(form.at(&Modifier::when), scenario), Label::caption(ScenarioFields::tr("What it does")),
         row({small(form.at(&Modifier::attacks), "attacks", ScenarioFields::tr("± attacks a round"), -mostAttacks,
                    mostAttacks),
              prefixed(reach), stretch},
             14),
         row({shiftFields(form.at(&Modifier::attack), "attack", ScenarioFields::tr("Attack")),
              small(form.at(&Modifier::damage), "damage", ScenarioFields::tr("± damage"), -99, 99), prefixed(instead)}),
         row({shiftFields(form.at(&Modifier::command), "command", ScenarioFields::tr("Command")),
              small(form.at(&Modifier::defence), "cd", ScenarioFields::tr("± CD"), -99, 99),
              small(form.at(&Modifier::armour), "ar", ScenarioFields::tr("± AR"), -99, 99)}),
         row({shiftFields(form.at(&Modifier::tactics), "tactics", ScenarioFields::tr("Tactics")),
              small(form.at(&Modifier::leadersTn), "leadersTn", ScenarioFields::tr("± TN of the leaders' tests"), -99,
                    99)}),
         row({shiftFields(form.at(&Modifier::morale), "morale", ScenarioFields::tr("Morale")),
              small(form.at(&Modifier::heroDamage), "toHero", ScenarioFields::tr("± damage to the hero"), -99, 99)}),
         form.at(&Modifier::worseCounts)
             .flag("worseCounts",
                   ScenarioFields::tr("Of this and the army's condition, only the worse penalty to CD or AR counts")),
         stretch},
        5);
}

QLayout* entryFields(const Form<Reminder>& form, const Scenario& scenario, int)
{
    return column(
        {form.at(&Reminder::text).text("entryName", ScenarioFields::tr("What the GM is told")),
         row({roleField(form.at(&Reminder::role)),
              form.at(&Reminder::moment).choice("moment", ScenarioFields::tr("When"), namesOf<Moment>(rulebook())),
              {form.at(&Reminder::quality).text("quality", ScenarioFields::tr("Only for a hero with this quality")),
               1}}),
         whenFields(form.at(&Reminder::when), scenario), stretch});
}

QLayout* entryFields(const Form<Reward>& form, const Scenario& scenario, int index)
{
    QComboBox* trigger =
        form.at(&Reward::trigger).choice("trigger", ScenarioFields::tr("When"), namesOf<Trigger>(rulebook()));
    QBoxLayout* all = column(
        {form.at(&Reward::name).text("entryName", ScenarioFields::tr("Name")),
         row({roleField(form.at(&Reward::role)), {trigger, 1}}),
         form.at(&Reward::doubledIf).text("doubledIf", ScenarioFields::tr("What makes some of it double, if anything")),
         Label::caption(ScenarioFields::tr("The counters that it moves"))},
        5);
    const Form<std::vector<Change>> changes = form.at(&Reward::changes);
    for (std::size_t i = 0; i < scenario.rewards[index].changes.size(); ++i) {
        const QString n = QString::number(i);
        all->addLayout(
            row({{changes[i].at(&Change::counter).text("counter" + n, ScenarioFields::tr("Counter")), 1},
                 changes[i].at(&Change::by).number("by" + n, ScenarioFields::tr("By"), -9999, 9999),
                 changes[i].at(&Change::doubles).flag("doubles" + n, ScenarioFields::tr("Doubles")),
                 changes.action("removeChange" + n, ScenarioFields::tr("Remove"), [=](std::vector<Change>& list) {
                     list.erase(list.begin() + static_cast<std::ptrdiff_t>(i));
                 })}));
    }
    all->addLayout(row({changes.action("addChange", ScenarioFields::tr("Add a counter"),
                                       [](std::vector<Change>& list) { list.push_back({.by = 1}); }),
                        stretch}));
    all->addStretch();
    return all;
}

} // namespace wt::phased
