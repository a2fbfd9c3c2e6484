#include "core/systems/pitched/umpire.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/rules/pitched/sources.h"
#include "core/rules/pitched/step.h"
#include "core/rules/pitched/suggestions.h"
#include "core/systems/pitched/effects.h"
#include "core/systems/pitched/faults.h"
#include "core/systems/pitched/forces.h"
#include "core/systems/pitched/questions.h"

namespace wt::pitched {

Umpire::Umpire(Draft& draft, BattleId battle, const Forethought* forethought)
    : m_draft(draft), m_battle(battle), m_fight(draft.record(battle)), m_forethought(forethought)
{
    if (!draft.battles[battle].isOpen())
        throw Error(tr("“%1” is closed. Reopen it to change it.").arg(draft.nameOf(battle)));
}

void Umpire::editSetup(const std::function<void(Setup&)>& edit)
{
    if (momentOf(m_fight) != Moment::Muster)
        throw Error(tr("The sides have mustered. Use an override, or retake from the muster."));
    Setup setup = m_fight.opening();
    edit(setup);
    m_fight.setOpening(setup);
    finish({"step.setup"});
}

void Umpire::setHabits(int side, Habits habits)
{
    editTable({"step.habit", {nameOf(side)}}, [&](Table& table) { table.habits[side] = habits; });
}

void Umpire::setCard(int side, int slot, const Card& card)
{
    lockComputers();
    editTable({"step.script"}, [&](Table& table) { openScript(table, side, slot).cards[slot] = card; });
}

void Umpire::swapCards(int side, int slot, int other)
{
    editTable({"step.script"}, [&](Table& table) {
        Script& script = openScript(table, side, std::min(slot, other));
        std::swap(script.cards.at(slot), script.cards.at(other));
    });
}

void Umpire::lock(int side)
{
    lockComputers();
    editTable({"step.lock", {nameOf(side)}}, [&](Table& table) {
        Script& script = table.editScript(m_fight.state().exchange(), side);
        if (!isComplete(script, m_fight.state(), side))
            throw Error(tr("%1 needs a card for each volley before its script is locked.").arg(nameOf(side)));
        script.locked = true;
    });
}

void Umpire::unlock(int side)
{
    editTable({"step.unlock", {nameOf(side)}},
              [&](Table& table) { table.editScript(m_fight.state().exchange(), side).locked = false; });
}

void Umpire::reveal()
{
    if (momentOf(m_fight) != Moment::Reveal)
        throw Error(tr("Both scripts must be locked before a volley is revealed."));
    lockComputers();
    const State& state = m_fight.state();
    editTable({"step.reveal", {QString::number(state.volley + 1)}}, [&](Table& table) {
        Volley& volley = table.revealed.emplace();
        for (const int s : bothSides) {
            const Card card = table.script(state.exchange(), s).cards[state.slot()];
            if (card.action && card.action != Action::Hesitate)
                volley[s] = suggestedOrder(m_fight.setup(), state, s, *card.action, card.leader);
        }
        commandComputers(table);
    });
}

void Umpire::nameCard(int side, Action action)
{
    const State state = m_fight.state();
    editOrder(side, [&](Order& order) { order = suggestedOrder(m_fight.setup(), state, side, action); });
    editTable(m_draft.label, [&](Table& table) {
        table.editScript(state.exchange(), side).cards[state.slot()] = {action};
        commandComputers(table);
    });
}

void Umpire::nameLeader(int side, const std::string& leader)
{
    editOrder(side, [&](Order& order) {
        if (order.action)
            order.test = suggestedOrder(m_fight.setup(), m_fight.state(), side, *order.action, leader).test;
    });
}

void Umpire::editOrder(int side, const std::function<void(Order&)>& edit)
{
    editTable({"step.order", {nameOf(side)}}, [&](Table& table) {
        if (!table.revealed)
            throw Error(tr("No volley is revealed."));
        Order& order = (*table.revealed)[side];
        const Throws& rolled = order.rolled;
        if (std::ranges::any_of(std::array{&rolled.test, &rolled.attack, &rolled.defence}, &bw::Throw::byProgram))
            throw Error(tr("The dice of %1 have been rolled. Undo the roll to change its order.").arg(nameOf(side)));
        edit(order);
    });
}

void Umpire::aidSteel(int side, bw::Test test)
{
    // It is always the commander's Steel, whoever that is by the time that it is rolled.
    test.leader.clear();
    test.ability.clear();
    editTable({"step.order", {nameOf(side)}}, [&](Table& table) {
        if (!table.revealed)
            throw Error(tr("No volley is revealed."));
        if (throwFor(*table.revealed, {.side = side, .roll = Roll::Steel}).byProgram())
            throw Error(tr("The dice of %1 have been rolled. Undo the roll to change its order.").arg(nameOf(side)));
        (*table.revealed)[side].steel = test;
    });
}

void Umpire::enter(const Request& request, std::optional<int> successes)
{
    editThrows([&](Setup& setup, Orders& orders) {
        bw::Throw& thrown = throwBehind(setup, orders, request);
        thrown.successes = successes;
        thrown.details.faces.clear();
    });
}

void Umpire::enterOnes(const Request& request, int ones)
{
    editThrows([&](Setup& setup, Orders& orders) { throwBehind(setup, orders, request).ones = ones; });
}

void Umpire::roll(const std::function<bool(const Request&)>& wanted)
{
    editThrows([&](Setup& setup, Orders& orders) {
        // Only what is asked for already, so that the GM sees each roll before what follows from it is rolled.
        const std::vector<TableDice::Asked> asked = questionsFor(m_fight, orders).rolls;
        for (const auto& [request, answered] : asked) {
            if (answered || request.lack != Lack::Nothing || !wanted(request))
                continue;
            Generator generator = m_fight.generatorFor(request);
            throwBehind(setup, orders, request) = bw::roll(request.pool(), generator);
        }
    });
}

void Umpire::spend(const Request& request, Artha artha)
{
    editThrows([&](Setup& setup, Orders& orders) {
        spendArtha(artha, {fateSpent(setup, orders, request), deedsSpent(setup, orders, request)}, request.pool(),
                   throwBehind(setup, orders, request),
                   [&](int spending) { return m_fight.generatorFor(request, spending); });
    });
}

void Umpire::resolve()
{
    const Orders orders = pendingOrders(m_fight);
    const bool isVolley = std::holds_alternative<Volley>(orders);
    const Phrase label =
        isVolley ? Phrase{"step.volley", {QString::number(m_fight.state().volley + 1)}} : Phrase{"step.muster"};
    advance(orders);
    editTable(label, [](Table& table) { table.revealed.reset(); });
}

void Umpire::learn(int side, int leader, const QString& ability, bw::Rating rating)
{
    editLeader(side, leader, ability + u' ' + qs(toString(rating)),
               [&](wt::Leader& known) { known.abilities.set(ability.toStdString(), rating); });
}

void Umpire::learnUntrained(const Request& request, const std::string& root)
{
    const std::string skill = testBehind(m_fight.setup(), pendingOrders(m_fight), request).ability;
    editThrows([&](Setup& setup, Orders& orders) {
        bw::Test& test = chosenTest(setup, orders, request);
        test.ability = root;
        test.untrained = true;
        test.skill = skill;
    });
    learn(request.side, request.leader, qs(skill), {});
}

void Umpire::learnHesitation(int side, int leader, int hesitation)
{
    editLeader(side, leader, "Hesitation " + QString::number(hesitation),
               [&](wt::Leader& known) { known.hesitation = hesitation; });
}

void Umpire::attempt(const Attempt& attempt)
{
    advance(attempt, true);
    finish({"step.test"});
}

void Umpire::rule(const Ruling& ruling)
{
    if (ruling.kind == RulingKind::Override && ruling.text.empty())
        throw Error(tr("An override needs a reason, for the log."));
    advance(ruling);
    finish({ruling.kind == RulingKind::Note ? "step.note" : "step.ruling"});
}

void Umpire::end(const Ending& ending)
{
    advance(ending);
    finish({"step.ending"});
}

void Umpire::retake(std::optional<int> volley)
{
    int kept = 0;
    while (!volley && kept < m_fight.stepCount() && !m_fight.step(kept).state.mustered &&
           !m_fight.step(kept).state.outcome)
        ++kept;
    if (volley && !m_fight.stepOfVolley(*volley))
        throw Error(tr("Volley %1 has not been fought.").arg(*volley + 1));
    if (volley)
        kept = *m_fight.stepOfVolley(*volley);
    for (int i = m_fight.stepCount() - 1; i >= kept; --i)
        takeBack(m_draft, m_battle, m_fight.step(i).effects);

    // The scripts stay, so they must name the leaders as the setup that comes back knows them.
    const Setup now = m_fight.setup();
    m_fight.truncate(kept);
    Table table = m_fight.table();
    renameOnTable(table, now, m_fight.setup());
    table.revealed.reset();
    ++table.retakes;
    m_fight.setTable(table);
    const Phrase phrase = volley ? Phrase{"battle.retaken", {m_draft.nameOf(m_battle), QString::number(*volley + 1)}}
                                 : Phrase{"battle.remustered", {m_draft.nameOf(m_battle)}};
    m_draft.log(phrase, subjects(m_battle));
    followCampaign(m_draft, m_draft.battles[m_battle], m_fight);
    finish(phrase);
}

void Umpire::advance(const Orders& orders, bool programRolls)
{
    TableDice dice([&](const Request& request) {
        return programRolls ? std::optional(m_fight.generatorFor(request)) : std::nullopt;
    });
    const Setup setup = m_fight.setup();
    bool done = false;
    explainingFaults(setup, [&] { done = m_fight.advance(orders, dice); });
    if (!done) {
        const Request& request = std::ranges::find(dice.asked(), false, &TableDice::Asked::answered)->request;
        throw Error(explainLack(setup, request, testBehind(setup, orders, request)));
    }
    landLastStep(m_draft, m_battle, m_fight);
    if (m_fight.state().outcome && m_fight.table().revealed) {
        Table table = m_fight.table();
        table.revealed.reset();
        m_fight.setTable(table);
    }
}

void Umpire::editTable(const Phrase& label, const std::function<void(Table&)>& edit)
{
    Table table = m_fight.table();
    edit(table);
    m_fight.setTable(table);
    finish(label);
}

void Umpire::editThrows(const std::function<void(Setup&, Orders&)>& edit)
{
    const Moment moment = momentOf(m_fight);
    if (moment != Moment::Muster && moment != Moment::Roll)
        throw Error(tr("No volley is revealed."));
    Setup setup = m_fight.setup();
    Orders orders = pendingOrders(m_fight);
    edit(setup, orders);
    if (moment == Moment::Muster)
        m_fight.setOpening(setup);
    editTable({"step.dice"}, [&](Table& table) {
        if (const Volley* volley = std::get_if<Volley>(&orders))
            table.revealed = *volley;
    });
}

void Umpire::editLeader(int side, int leader, const QString& what, const std::function<void(wt::Leader&)>& edit)
{
    const LeaderId id{m_fight.setup().sides[side].forces.leaders.at(leader).source};
    if (!id) {
        const std::string name = m_fight.setup().sides[side].forces.leaders[leader].name;
        m_fight.editForces(side, [&](Forces& forces) {
            if (leader >= std::ssize(forces.leaders))
                return;
            Leader& copy = forces.leaders[leader];
            wt::Leader told{.abilities = copy.abilities, .hesitation = copy.hesitation};
            edit(told);
            std::tie(copy.abilities, copy.hesitation) = std::tie(told.abilities, told.hesitation);
        });
        return finish({"battle.ability-learned", {qs(name), what}});
    }
    edit(m_draft.leaders.edit(id));
    const Phrase phrase{"battle.ability-learned", {m_draft.nameOf(id), what}};
    m_draft.log(phrase, subjects(id));
    followCampaign(m_draft, m_draft.battles[m_battle], m_fight);
    finish(phrase);
}

Script& Umpire::openScript(Table& table, int side, int slot) const
{
    const State& state = m_fight.state();
    if (!state.mustered || state.outcome || slot < state.slot() + (table.revealed ? 1 : 0) ||
        slot >= volleysPerExchange)
        throw Error(tr("That volley can no longer be scripted."));
    Script& script = table.editScript(state.exchange(), side);
    if (script.locked)
        throw Error(tr("The script of %1 is locked.").arg(nameOf(side)));
    return script;
}

QString Umpire::nameOf(int side) const
{
    return qs(m_fight.setup().sides[side].name);
}

void Umpire::finish(const Phrase& label)
{
    m_draft.label = label;
    dropStaleThrows(Fight(m_draft.record(m_battle)), m_fight);
    save(m_draft, m_battle, m_fight);
}

} // namespace wt::pitched
