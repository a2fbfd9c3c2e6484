#include "core/systems/engine/disclosure.h"

#include "core/rules/common/names.h"
#include "core/systems/common/roll_call.h"

#include <QCoreApplication>

namespace wt::engine {
namespace {

std::string stranger()
{
    return QCoreApplication::translate("Disclosure", "A stranger").toStdString();
}

/// Builds each value anew from what may be told, so that a field added later stays secret until it is named here.
class Disclosure {
public:
    Disclosure(const Rulebook& rulebook, const Veil& veil) : m_rulebook(rulebook), m_veil(veil) {}

    Footing tell(const Footing& footing) const
    {
        return {{tell(footing.sides, 0), tell(footing.sides, 1)}, m_rulebook.termsFor(m_veil, footing)};
    }

    Report tell(const Hosts& sides, const Report& report) const
    {
        Report told{tell(sides, report.rolls)};
        for (const Note& note : report.notes) {
            if (note.audience == Audience::All ||
                (note.audience == Audience::Side && note.side != nobody && m_veil.own[note.side]))
                told.notes.push_back({tell(note.saying), note.side, Audience::All, note.roll});
        }
        return told;
    }

    std::vector<Roll> tell(const Hosts& sides, const std::vector<Roll>& rolls) const
    {
        std::vector<Roll> told;
        told.reserve(rolls.size());
        for (const Roll& roll : rolls)
            told.push_back(tell(sides, roll));
        return told;
    }

private:
    Host tell(const Hosts& sides, int side) const
    {
        const Host& host = sides[side];
        Host told{.name = host.name, .walls = host.walls};
        told.forces.commander = m_veil.nameOf(host, host.forces.commander);
        if (!m_veil.own[side])
            return told;
        told.forces.units = host.forces.units;
        told.hardship = host.hardship;
        for (const force::Leader& leader : host.forces.leaders) {
            if (!m_veil.isOpenBook(sides, side, leader.name))
                continue;
            told.forces.leaders.push_back(leader);
            if (!host.present(leader.name))
                told.away.push_back(leader.name);
        }
        return told;
    }

    Saying tell(Saying saying) const
    {
        for (Word& word : saying.words) {
            if (const auto* person = std::get_if<Person>(&word);
                person && isHiddenLeader(m_veil.campaign, person->source))
                word = stranger();
        }
        return saying;
    }

    Roll tell(const Hosts& sides, const Roll& roll) const
    {
        const int side = roll.answer.call.side;
        Roll told{.answer = {roll.answer.call, roll.answer.thrown}, .title = tell(roll.title), .target = roll.target};
        const bw::Test test = roll.tested.value_or(Tested()).test;
        const auto isOpen = [&](const std::string& leader) { return m_veil.isOpenBook(sides, side, leader); };
        if (isOpen(test.leader) && std::ranges::all_of(test.helpers, isOpen, &bw::Aid::name)) {
            told.pool = roll.pool;
            told.lack = roll.lack;
            for (const Saying& term : roll.terms)
                told.terms.push_back(tell(term));
            if (roll.tested)
                told.tested = Tested{test, roll.tested->own, roll.tested->source, roll.tested->earned};
            return told;
        }
        // Enough to read the faces, and nothing of how the pool was made.
        told.veiled = true;
        if (const auto* wheel = std::get_if<bw::Pool>(&roll.pool))
            told.pool = bw::Pool{0, wheel->shade};
        else if (const auto* eights = std::get_if<fs3::Pool>(&roll.pool))
            told.pool = fs3::Pool{0, eights->edition};
        else
            told.pool = sifrp::Pool{1};
        return told;
    }

    const Rulebook& m_rulebook;
    const Veil& m_veil;
};

} // namespace

std::string Veil::nameOf(const Host& host, const std::string& leader) const
{
    const int index = indexOfName(host.forces.leaders, leader);
    return index >= 0 && isHiddenLeader(campaign, host.forces.leaders[index].source) ? stranger() : leader;
}

bool Veil::isOpenBook(const Hosts& sides, int side, const std::string& leader) const
{
    const std::vector<force::Leader>& leaders = sides[side].forces.leaders;
    const int index = indexOfName(leaders, leader);
    return own[side] && (index < 0 || !isHiddenLeader(campaign, leaders[index].source));
}

Fight disclose(const Campaign& campaign, const Fight& fight, std::optional<int> scripter)
{
    const Rulebook& rulebook = fight.rulebook();
    Veil veil{campaign, {}, scripter};
    for (const int side : bothSides)
        veil.own[side] = scripter ? scripter == side : isPlayersSide(campaign, fight.now().sides()[side].forces);
    const Disclosure disclosure(rulebook, veil);

    Table table{.rolls = disclosure.tell(fight.now().sides(), fight.table().rolls)};
    if (!fight.progress().outcome)
        table.orders = rulebook.ordersFor(veil, fight.now(), fight.table().orders);
    for (const int side : bothSides)
        table.habits[side] = {.onPaper = fight.table().habits[side].onPaper,
                              .computer = fight.table().habits[side].computer};

    Fight told(rulebook, disclosure.tell(fight.opening()), table);
    Position position = fight.before(0);
    for (int i = 0; i < fight.stepCount(); ++i) {
        const Step& step = fight.step(i);
        position.state = step.state;
        Step known;
        if (step.footing) {
            position.footing = *step.footing;
            if (Footing footing = disclosure.tell(*step.footing); footing != told.now().footing)
                known.footing = std::move(footing);
        }
        known.report = disclosure.tell(position.sides(), step.report);
        known.state = rulebook.stateFor(veil, position);
        if (step.ruling)
            known.ruling = Ruling{RulingKind::Note};
        if (!step.ruling || known.footing || !known.report.notes.empty() || known.state != told.now().state)
            told.append(known);
    }
    return told;
}

} // namespace wt::engine
