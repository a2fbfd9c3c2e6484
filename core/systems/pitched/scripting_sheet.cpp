#include "core/systems/pitched/scripting_sheet.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/rules/pitched/sources.h"
#include "core/systems/pitched/forces.h"
#include "core/systems/pitched/house_rules.h"
#include "core/systems/pitched/play_aids.h"
#include "core/systems/pitched/questions.h"
#include "core/systems/pitched/words.h"

#include <QCoreApplication>

namespace wt::pitched {
namespace {

struct Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)
};

/// With no units, it speaks for any army.
QString lightFor(const std::vector<Unit>& units, std::optional<Phase> phase)
{
    for (const Sight sight : {Sight::Day, Sight::Night}) {
        const int penalty = sightPenalty(sight, Action::Attack, phase);
        if (penalty > 0 && (units.empty() || std::ranges::count(units, sight, &Unit::sight) > 0))
            return (sight == Sight::Day ? Sheet::tr("Day sight: +%1 Ob to Attack and Flank")
                                        : Sheet::tr("Night sight: +%1 Ob to every action"))
                .arg(penalty);
    }
    return Sheet::tr("No penalty for the light");
}

std::vector<SheetVolley> emptyVolleys(const Clock& clock, const std::vector<Unit>& units, int lastVolley)
{
    constexpr int perSheet = exchangesPerSheet * volleysPerExchange;
    std::vector<SheetVolley> volleys((lastVolley / perSheet + 1) * perSheet);
    for (int i = 0; i < std::ssize(volleys); ++i)
        volleys[i] = {timeOf(clock, i), lightFor(units, clock.phaseOf(i))};
    return volleys;
}

ScriptingSheet sheetOf(const Setup& setup, const State& state, int s)
{
    const Side& side = setup.sides[s];
    const SideState& now = state.sides[s];
    const int size = setup.armySize(s);
    const int walls = state.mustered ? now.fort() : side.fort;
    const auto figure = [](int value, const QString& name) { return Sheet::tr("%1 (%2)").arg(number(value), name); };
    ScriptingSheet sheet{
        .side = qs(side.name),
        .size = size > 0 ? figure(size, sizeName(setup.tables.sizes, size).section(u',', 0, 0)) : QString(),
        .fort = walls > 0        ? figure(walls, shortFortName(walls))
                : state.mustered ? Sheet::tr("none")
                                 : QString(),
        .start = state.mustered ? now.start : 0,
        .disposition = now.disposition,
        .volleys = emptyVolleys(setup.clock, side.forces.units, state.volley - (state.outcome ? 1 : 0))};
    for (int i = 0; i < std::ssize(side.forces.leaders); ++i) {
        const Leader& leader = side.forces.leaders[i];
        const bw::Wounds& wounds = now.leaders[i].wounds;
        if (i == now.commander)
            sheet.commander = qs(leader.name);
        if (now.leaders[i].presence == Presence::Present)
            sheet.leaders.push_back(
                {wounds.obPenalty() > 0 ? Sheet::tr("%1 (+1 Ob)").arg(qs(leader.name)) : qs(leader.name),
                 talentsOf(setup.tables, leader, wounds)});
    }
    return sheet;
}

void writeCarried(SheetVolley& volley, const SideState& before)
{
    volley.carriedDice = before.carriedDice > 0 ? number(before.carriedDice) : QString();
    volley.carriedOb = before.carriedOb > 0 ? number(before.carriedOb) : QString();
}

void writeOrder(SheetVolley& volley, const Volley& orders, const State& before, int side)
{
    volley.action = actionIn(orders, before, side);
    writeCarried(volley, before.sides[side]);
    if (volley.action == Action::Hesitate)
        return;
    volley.leader = qs(orders[side].test.leader);
    volley.units = describe(orders[side].troops);
}

void writeRolls(SheetVolley& volley, const Report& report, int side)
{
    volley.successes = successesOf(report, side);
    for (const RollReport& roll : report.rolls) {
        const Request& request = roll.request;
        if (request.side != side || request.lack != Lack::Nothing)
            continue;
        if (request.roll == Roll::Attack)
            volley.attackDice = number(request.terms.total());
        else if (request.roll == Roll::Defence)
            volley.defenceDice = number(request.terms.total());
    }
}

/// The rest of the present exchange.
void writeScript(ScriptingSheet& sheet, const Fight& fight, int side)
{
    const State& state = fight.state();
    const Script script = fight.table().script(state.exchange(), side);
    for (int slot = state.slot(); slot < volleysPerExchange; ++slot) {
        SheetVolley& volley = sheet.volleys[state.exchange() * volleysPerExchange + slot];
        const bool isLost = losesCard(script, state, side, slot);
        volley.action = isLost ? Action::Hesitate : script.cards[slot].action;
        volley.leader = isLost ? QString() : qs(script.cards[slot].leader);
    }
    writeCarried(sheet.volleys[state.volley], state.sides[side]);
    if (fight.table().revealed && !awaitsCard(fight, side))
        writeOrder(sheet.volleys[state.volley], *fight.table().revealed, state, side);
}

} // namespace

ScriptingSheet blankSheet()
{
    return {.volleys = emptyVolleys({}, {}, 0)};
}

ScriptingSheet sheetOf(const Campaign& campaign, ArmyId army)
{
    Setup setup{.tables = customsOf(campaign.settings()).tables};
    setup.sides[0] = {.name = campaign.nameOf(army).toStdString(),
                      .forces = forcesFrom(campaign, {.armies = {army.value}})};
    return sheetOf(setup, openingState(setup), 0);
}

ScriptingSheet sheetOf(const Fight& fight, int side)
{
    const Setup& setup = fight.setup();
    ScriptingSheet sheet = sheetOf(setup, fight.state(), side);
    sheet.enemy = qs(setup.sides[enemyOf(side)].name);
    sheet.intent = nameOf(setup.sides[side].intent);
    for (int index = 0; index < fight.stepCount(); ++index) {
        const Step& step = fight.step(index);
        if (const Volley* orders = std::get_if<Volley>(&step.orders)) {
            const State& before = fight.stateBefore(index);
            writeOrder(sheet.volleys.at(before.volley), *orders, before, side);
            writeRolls(sheet.volleys.at(before.volley), step.report, side);
        }
    }
    if (!fight.state().outcome)
        writeScript(sheet, fight, side);
    return sheet;
}

} // namespace wt::pitched
