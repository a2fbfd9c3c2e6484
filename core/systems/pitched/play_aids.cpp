#include "core/systems/pitched/play_aids.h"

#include "core/base/text.h"
#include "core/campaign/campaign.h"
#include "core/campaign/terms.h"
#include "core/rules/pitched/sources.h"
#include "core/rules/pitched/suggestions.h"
#include "core/systems/pitched/fight.h"
#include "core/systems/pitched/house_rules.h"
#include "core/systems/pitched/roll_words.h"
#include "core/systems/pitched/words.h"

#include <QCoreApplication>

namespace wt::pitched {
namespace {

struct PlayAids {
    Q_DECLARE_TR_FUNCTIONS(PlayAids)
};

Grid musterOf(const Setup& setup, const State& state)
{
    Grid grid{{{}},
              {PlayAids::tr("Commander")},
              {PlayAids::tr("Army")},
              {PlayAids::tr("Fortification")},
              {PlayAids::tr("Intent")},
              {PlayAids::tr("At stake")},
              {PlayAids::tr("Disposition")}};
    for (const int s : bothSides) {
        const Side& side = setup.sides[s];
        const SideState& now = state.sides[s];
        // Of the enemy, the players know a size and no head count: it stands as units of one soldier.
        const qint64 soldiers = soldiersOf(side.forces.units);
        const int walls = state.mustered ? now.startWalls : side.fort;
        const QStringList column{
            qs(side.name),
            side.forces.leaders.empty() ? QString() : qs(side.forces.leaders[now.commander].name),
            soldiers > std::ssize(side.forces.units)
                ? PlayAids::tr("%1 soldiers, size %2").arg(number(soldiers), number(setup.armySize(s)))
                : PlayAids::tr("size %1").arg(setup.armySize(s)),
            walls > 0 ? PlayAids::tr("%1, strength %2").arg(shortFortName(walls), number(walls)) : PlayAids::tr("none"),
            nameOf(side.intent),
            qs(side.stakes),
            state.mustered ? number(now.start) : QString()};
        for (int row = 0; row < grid.size(); ++row)
            grid[row] << column[row];
    }
    return grid;
}

QStringList rowOf(const Setup& setup, const State& before, const Step& step)
{
    const auto& volley = std::get<Volley>(step.orders);
    QStringList row{number(before.volley + 1), timeOf(setup.clock, before.volley)};
    for (const int s : bothSides) {
        const Action action = actionIn(volley, before, s);
        const QString leader = action == Action::Hesitate ? QString() : qs(volley[s].test.leader);
        const int left = step.state.sides[s].disposition;
        const int change = left - before.sides[s].disposition;
        row << (leader.isEmpty() ? nameOf(action) : PlayAids::tr("%1 (%2)").arg(nameOf(action), leader))
            << successesOf(step.report, s)
            << (change == 0 ? number(left) : PlayAids::tr("%1 (%2)").arg(number(left), signedNumber(change)));
    }
    return row;
}

} // namespace

QString shortNameOf(Action action)
{
    //: Short for Attack, Flank, Retreat, Defend, Counterattack, Feint, Coerce, Ritual and Hesitate.
    return PlayAids::tr("Atk|Flk|Ret|Def|Ctr|Fnt|Coe|Rit|Hes").split(u'|').value(static_cast<int>(action));
}

std::vector<Action> allActions()
{
    std::vector<Action> all(cards.begin(), cards.end());
    all.push_back(Action::Hesitate);
    return all;
}

std::vector<Action> deck()
{
    std::vector<Action> all;
    for (const Action action : allActions())
        all.insert(all.end(), action == Action::Hesitate ? 1 : volleysPerExchange, action);
    return all;
}

CardText cardTextOf(Action action, const Tables& tables)
{
    CardText card{.title = nameOf(action),
                  .kind = action == Action::Hesitate ? PlayAids::tr("never scripted") : nameOf(kindOf(action)),
                  .facts = {{{}, effectOf(action)}},
                  .listTitle = PlayAids::tr("Against")};
    if (action == Action::Hesitate) {
        card.facts.push_back({{}, catchOf(action)});
    } else {
        card.facts.push_back({PlayAids::tr("Catch"), catchOf(action)});
        card.facts.push_back({PlayAids::tr("Unit bonus"), unitBonusOf(action, tables)});
        card.facts.push_back({PlayAids::tr("Test"), listedNames(tables.abilities[indexOf(action)])});
    }
    for (const Action enemy : allActions())
        card.list.push_back({nameOf(enemy), nameOf(meetingOf(action, enemy))});
    return card;
}

std::vector<Talent> talentsOf(const Tables& tables, const Leader& leader, const bw::Wounds& wounds)
{
    Setup alone;
    alone.sides[0].forces.leaders = {leader};
    State state;
    state.sides[0].leaders = {{wounds}};
    std::vector<Talent> talents;
    for (const Action action : cards) {
        Talent& talent = talents.emplace_back(Talent{nameOf(action)});
        const bw::Test test = bestTest(alone, state, 0, tables.abilities[indexOf(action)]);
        if (bw::Skill skill = skillFor(test, leader.abilities); skill.known) {
            skill.rating.exponent = ownDice(skill, wounds).total();
            talent.rating = qs(toString(skill.rating)) + (skill.untrained ? "*" : "");
            talent.ability = abilityOf(test);
        }
    }
    return talents;
}

std::vector<Talent> talentsOf(const Settings& settings, const wt::Leader& leader)
{
    return talentsOf(customsOf(settings).tables, {leader.name.toStdString(), leader.abilities}, tally(leader.wounds));
}

QString successesOf(const Report& report, int side)
{
    QStringList successes;
    for (const Roll wanted : {Roll::Test, Roll::Attack, Roll::Defence}) {
        for (const RollReport& roll : report.rolls) {
            if (roll.request.side == side && roll.request.roll == wanted)
                successes << number(roll.successes);
        }
    }
    return successes.join(" / ");
}

BattleSummary summaryOf(const Record& record)
{
    const Fight fight(record);
    const Setup& setup = fight.setup();
    const State& state = fight.state();
    BattleSummary summary{.outcome = state.outcome ? describeOutcome(setup, state) : progressOf(setup, state),
                          .muster = musterOf(setup, state),
                          .turns = {{PlayAids::tr("No."), PlayAids::tr("Time")}},
                          .turnsName = PlayAids::tr("Volleys"),
                          .strengthName = PlayAids::tr("Disposition")};
    for (const Prize& prize : prizesOf(setup, state))
        summary.spoils.push_back({prize.label, prize.figure});
    for (const Side& side : setup.sides)
        summary.turns[0] << qs(side.name) << PlayAids::tr("Rolled") << PlayAids::tr("Left");
    fight.forEachStep(0, [&](int index, const Setup& then) {
        const Step& step = fight.step(index);
        if (std::holds_alternative<MusterCall>(step.orders))
            summary.muster = musterOf(then, step.state);
        else if (std::holds_alternative<Volley>(step.orders))
            summary.turns << rowOf(then, fight.stateBefore(index), step);
        if (step.state.mustered) {
            summary.strength.resize(step.state.volley + 1);
            summary.strength.back() = {step.state.sides[0].disposition, step.state.sides[1].disposition};
        }
    });
    return summary;
}

} // namespace wt::pitched
