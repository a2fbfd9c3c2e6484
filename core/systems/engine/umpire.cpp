#include "core/systems/engine/umpire.h"

#include "core/base/text.h"
#include "core/rules/common/names.h"
#include "core/systems/engine/hosts.h"
#include "core/systems/engine/words.h"

namespace wt::engine {

Umpire::Umpire(const Rulebook& rulebook, Draft& draft, BattleId battle)
    : m_rulebook(rulebook), m_draft(draft), m_battle(battle), m_fight(rulebook, draft.record(battle))
{
    if (!draft.battles[battle].isOpen())
        throw Error(tr("“%1” is closed. Reopen it to change it.").arg(draft.nameOf(battle)));
}

void Umpire::begin(const Rulebook& rulebook, Draft& draft, BattleId id)
{
    const Battle& battle = draft.battles[id];
    Footing footing;
    Table table{.seed = seedOf(draft, id)};
    for (const int side : bothSides) {
        footing.sides[side].name = battle.sides[side].name.toStdString();
        for (const ArmyId army : battle.sides[side].armies)
            footing.sides[side].forces.armies.push_back(army.value);
        if (const auto last = lastSeatOf(draft, battle, side))
            table.habits[side] = draft.record(last->first).at(1).as<Table>().habits[last->second];
    }
    updateHosts(draft, battle, false, footing.sides);
    rulebook.arrange(draft, battle, nullptr, false, footing);
    Fight fight(rulebook, footing, table);
    fight.layAnew();
    draft.setRecord(id, fight.record());
}

void Umpire::setTerms(const Boxed& terms)
{
    if (m_fight.progress().begun)
        throw Error(tr("The battle has begun. Use an override, or retake from the start."));
    const Footing before = m_fight.opening();
    // Through its JSON, so that nothing is stored that could not be read again.
    m_fight.setOpening({before.sides, Boxed(terms.json())});
    m_rulebook.remember(m_draft, before, m_fight.opening());
    m_fight.lay(m_fight.table());
    finish({"step.setup"});
}

void Umpire::setOrders(const Boxed& orders)
{
    Table table = m_fight.table();
    table.orders = Boxed(orders.json());
    m_fight.lay(table);
    finish({"step.orders"});
}

void Umpire::setHabits(int side, Habits habits)
{
    Table table = m_fight.table();
    table.habits[side] = habits;
    m_fight.setTable(table);
    finish({"step.habit", {qs(m_fight.now().sides()[side].name)}});
}

void Umpire::enter(const Call& call, std::optional<int> score)
{
    editAnswer(call, [&](Roll& roll) {
        roll.answer.thrown.successes = score;
        roll.answer.thrown.details.faces.clear();
    });
}

void Umpire::adjust(const Call& call, const std::optional<bw::Test>& test, int dice, const std::string& reason)
{
    editAnswer(call, [&](Roll& roll) {
        if (roll.answer.thrown.byProgram())
            throw Error(tr("These dice have been rolled. Undo the roll to change its pool."));
        if (dice != 0 && reason.empty())
            throw Error(words(m_rulebook, say("engine.no-reason")));
        roll.answer = {call, roll.answer.thrown, test, dice, reason};
    });
}

void Umpire::roll(const std::function<bool(const Call&)>& isWanted, bool onward)
{
    const Table table = m_fight.table();
    m_fight.lay(table, [&](const Roll& roll) {
        const Call& call = roll.answer.call;
        const bool isAsked =
            std::ranges::any_of(table.rolls, [&](const Roll& each) { return each.answer.call == call; });
        return roll.lack == Lack::Nothing && isWanted(call) && (onward || isAsked)
                   ? std::optional(m_fight.generatorFor(call))
                   : std::nullopt;
    });
    finish({"step.dice"});
}

void Umpire::spend(const Call& call, Artha artha)
{
    editAnswer(call, [&](Roll& roll) {
        bw::Throw& thrown = roll.answer.thrown;
        if (!roll.tested)
            throw Error(tr("Only a test of an ability can take artha."));
        spendArtha(artha, {thrown.details.fate, roll.tested->test.deeds + thrown.details.deedsRerolls},
                   std::get<bw::Pool>(roll.pool), thrown,
                   [&](int spending) { return m_fight.generatorFor(call, spending); });
    });
}

void Umpire::resolve()
{
    Referee referee(m_fight.table().rolls);
    explaining(m_rulebook, [&] {
        if (!m_fight.advance(m_fight.table().orders, referee))
            throw Error(tr("Not every roll has been made."));
    });
    land();
    m_fight.layAnew();
    finish({"step.resolve"});
}

void Umpire::playOut(Tempers tempers)
{
    const auto takeStep = [&] {
        Generator whim = m_fight.generatorFor({"orders"});
        Referee referee(std::vector<Answer>(),
                        [&](const Roll& roll) { return std::optional(m_fight.generatorFor(roll.answer.call)); });
        explaining(m_rulebook, [&] { m_fight.advance(m_rulebook.improvise(m_fight.now(), whim, tempers), referee); });
        land();
    };
    playOn([&] { return m_fight.progress(); }, takeStep);
    if (!m_fight.progress().outcome)
        m_fight.rule({.kind = RulingKind::Ending, .outcome = Outcome{{}, Cause::Declared}});
    m_fight.layAnew();
    finish({"step.ending"});
}

void Umpire::learn(int side, const std::string& leader, const QString& ability, bw::Rating rating)
{
    editLeader(side, leader, ability + u' ' + qs(toString(rating)),
               [&](Leader& known) { known.abilities.set(ability.toStdString(), rating); });
}

void Umpire::learnHesitation(int side, const std::string& leader, int hesitation)
{
    editLeader(side, leader, "Hesitation " + QString::number(hesitation),
               [&](Leader& known) { known.hesitation = hesitation; });
}

void Umpire::rule(const Ruling& ruling)
{
    impose(ruling);
    finish({ruling.kind == RulingKind::Note      ? "step.note"
            : ruling.kind == RulingKind::Ending  ? "step.ending"
            : ruling.kind == RulingKind::Attempt ? "step.test"
                                                 : "step.ruling"});
}

void Umpire::retake(int step)
{
    if (step < 0 || step >= m_fight.stepCount())
        throw Error(tr("That step has not been taken."));
    Table table = m_fight.table();
    const auto keep = [&](const Course& at, const Boxed& orders, bool isFirst) {
        if (isFirst || m_rulebook.stages()[at.stage].isKept)
            table.kept.push_back({at.stage, at.turn, orders});
    };
    if (!m_fight.progress().outcome)
        keep(m_fight.progress(), table.orders, false);
    for (int i = m_fight.stepCount() - 1; i >= step; --i) {
        takeBack(m_draft, m_battle, m_fight.step(i).effects);
        if (!m_fight.step(i).ruling)
            keep(m_fight.progressBefore(i), m_fight.step(i).orders, i == step);
    }
    ++table.retakes;
    m_fight.truncate(step);
    m_fight.setTable(table);
    m_fight.layAnew();
    const Phrase phrase{"battle.gone-back", {m_draft.nameOf(m_battle), QString::number(step + 1)}};
    m_draft.log(phrase, subjects(m_battle));
    follow();
    finish(phrase);
}

void Umpire::follow(ArmyId joining, int side, ArmyId leaving)
{
    if (m_draft.battles[m_battle].standsAlone())
        return;
    const Footing before = m_fight.now().footing;
    const bool begun = m_fight.progress().begun;
    Footing now = before;
    if (joining)
        now.sides[side].forces.armies.push_back(joining.value);
    for (Host& host : now.sides)
        std::erase(host.forces.armies, leaving.value);
    updateHosts(m_draft, m_draft.battles[m_battle], begun, now.sides);
    m_rulebook.arrange(m_draft, m_draft.battles[m_battle], &before, begun, now);
    if (now != before && begun) {
        impose({.kind = RulingKind::Campaign, .text = joining ? now.sides[side].name : std::string(), .footing = now});
    } else if (now != before) {
        m_fight.setOpening(now);
        m_fight.lay(m_fight.table());
    }
    save();
}

void Umpire::editAnswer(const Call& call, const std::function<void(Roll&)>& edit)
{
    Table table = m_fight.table();
    const auto roll = std::ranges::find_if(table.rolls, [&](const Roll& each) { return each.answer.call == call; });
    if (roll == table.rolls.end())
        throw Error(tr("That roll is no longer called for."));
    edit(*roll);
    m_fight.lay(table);
    finish({"step.dice"});
}

void Umpire::editLeader(int side, const std::string& name, const QString& what,
                        const std::function<void(Leader&)>& edit)
{
    const force::Leader* leader = m_fight.now().sides()[side].present(name);
    const LeaderId id{leader ? leader->source : 0};
    if (!id)
        throw Error(
            tr("This battle came from a file, and its leaders are not the campaign's. Type the score instead."));
    edit(m_draft.leaders.edit(id));
    const Phrase phrase{"battle.ability-learned", {m_draft.nameOf(id), what}};
    m_draft.log(phrase, subjects(id));
    follow();
    finish(phrase);
}

void Umpire::impose(const Ruling& ruling)
{
    const Course before = m_fight.progress();
    explaining(m_rulebook, [&] { m_fight.rule(ruling); });
    land();
    if (m_fight.progress() == before)
        m_fight.lay(m_fight.table());
    else
        m_fight.layAnew();
}

void Umpire::land()
{
    const Report& report = m_fight.step(m_fight.stepCount() - 1).report;
    Landing landing(m_draft, m_battle);
    for (const Harm& harm : report.harms) {
        const std::vector<force::Leader>& leaders = m_fight.now().sides()[harm.side].forces.leaders;
        const LeaderId id{leaders[indexOfName(leaders, harm.leader)].source};
        if (!m_draft.leaders.find(id))
            continue;
        bw::Wounds wound;
        wound[harm.severity] = 1;
        if (harm.fate == Fate::Wounded)
            landing.wounds(id, {}, wound);
        else
            landing.fate(id, harm.fate == Fate::Killed ? LeaderStatus::Dead : LeaderStatus::Captive);
    }
    if (landing.effects != Effects())
        m_fight.setEffects(landing.effects);
    if (!m_fight.progress().outcome)
        return;
    // The aftermath can move only counters that exist.
    for (const auto& [name, by] : m_rulebook.verdict(m_fight.now()).counters) {
        if (std::ranges::count(m_draft.counters, name, &Counter::name) == 0)
            m_draft.add(Counter{.name = name, .hidden = !m_draft.battles[m_battle].playersKnow});
    }
}

void Umpire::save()
{
    Battle& head = m_draft.battles.edit(m_battle);
    describeIn(head, m_fight);
    m_draft.setRecord(m_battle, m_fight.record());
}

void Umpire::finish(const Phrase& label)
{
    m_draft.label = label;
    save();
}

} // namespace wt::engine
