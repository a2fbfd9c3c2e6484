#include "core/systems/engine/rulings.h"

#include "core/rules/common/names.h"

namespace wt::engine {
namespace {

void keepForGm(Referee& referee, const char* id, const std::string& text)
{
    if (!text.empty())
        referee.report.notes.push_back({say(id, text), nobody, Audience::Gm});
}

void turnDials(const Rulebook& rulebook, Position& position, const Ruling& ruling, Referee& referee)
{
    require(rulebook.progress(position.state).begun, "engine.not-begun");
    Dials dials(ruling.settings);
    rulebook.turn(position, dials);
    for (const Setting& setting : ruling.settings) {
        const auto dial = std::ranges::find(dials.all, setting.dial, &Dial::key);
        require(dial != dials.all.end(), "engine.no-such-dial", setting.dial);
        const Word value =
            dial->choices.empty() ? Word(setting.value) : Keyword{dial->choices[setting.value - dial->least]};
        referee.report.notes.push_back({{"engine.set", {dial->owner, Keyword{dial->label}, value}},
                                        dial->side,
                                        dial->side == nobody ? Audience::All : Audience::Side});
    }
    rulebook.verify(position.footing, {});
    for (const Harm& harm : ruling.harms)
        referee.harm(harm);
}

void defyWounds(Host& host, const Attempt& attempt, Referee& referee)
{
    const force::Leader* leader = host.present(attempt.leader);
    require(leader, "engine.not-there", attempt.leader, host.name);
    require(host.mayDefy(*leader, attempt.mettle), "engine.nothing-to-defy", attempt.leader);
    const bool shrugs = attempt.mettle == Mettle::ShrugOff;
    if (attempt.mettle == Mettle::GoOn) {
        referee.tell(attempt.side, "engine.let-go-on", *leader);
    } else if (attempt.artha) {
        referee.tell(attempt.side, shrugs ? "engine.fate-shrugs" : "engine.persona-grits", *leader);
    } else {
        const force::NameList among{leader->name};
        const force::NameList health{"Health"};
        const int ob = shrugs ? bw::shrugOffOb : bw::gritTeethOb;
        Referee::Ask ask = referee.ask(healthRoll, attempt.side);
        ask.title(*leader);
        if (referee.roll(ask, bestTester(host, among, health), 0, ob) < ob)
            return referee.tell(attempt.side, "engine.too-painful", *leader);
        referee.tell(attempt.side, shrugs ? "engine.shrugs" : "engine.grits", *leader);
    }
    host.defiances.push_back({static_cast<int>(leader - host.forces.leaders.data()), attempt.mettle, attempt.day});
}

void tellChanges(const Host& before, const Host& now, int side, Referee& referee)
{
    if (const auto soldiers = soldiersOf(now.forces.units); soldiers != soldiersOf(before.forces.units))
        referee.confide(side, "engine.soldiers", now.name, static_cast<int>(std::min<qint64>(soldiers, 1'000'000'000)));
    for (std::size_t i = 0; i < std::min(before.forces.leaders.size(), now.forces.leaders.size()); ++i) {
        const force::Leader& was = before.forces.leaders[i];
        const force::Leader& leader = now.forces.leaders[i];
        if (const bool isThere = now.present(leader.name); isThere != (before.present(was.name) != nullptr))
            referee.confide(side, isThere ? "engine.returned" : "engine.gone", leader);
        else if (isThere && leader.wounds != was.wounds)
            referee.confide(side, "engine.wounds-changed", leader);
    }
}

} // namespace

Position applyRuling(const Rulebook& rulebook, Position position, const Ruling& ruling, Referee& referee)
{
    switch (ruling.kind) {
    case RulingKind::Note:
        keepForGm(referee, "engine.note", ruling.text);
        return position;
    case RulingKind::Ending:
        position.state = rulebook.conclude(position.state, ruling.outcome);
        if (!ruling.outcome)
            referee.tell(nobody, "engine.goes-on");
        if (ruling.outcome && ruling.outcome->cause == Cause::Conceded && !ruling.text.empty())
            referee.tell(nobody, "engine.scene", ruling.text);
        else
            keepForGm(referee, "engine.reason", ruling.text);
        return position;
    case RulingKind::Campaign:
        require(ruling.footing && rulebook.progress(position.state).begun, "engine.not-begun");
        if (!ruling.text.empty())
            referee.tell(nobody, "engine.reinforced", ruling.text);
        for (const int side : bothSides)
            tellChanges(position.sides()[side], ruling.footing->sides[side], side, referee);
        position.footing = *ruling.footing;
        rulebook.verify(position.footing, {});
        break;
    case RulingKind::Attempt:
        require(ruling.attempt && rulebook.progress(position.state).begun, "engine.not-begun");
        defyWounds(position.footing.sides[ruling.attempt->side], *ruling.attempt, referee);
        // Their fall may be what ended it. If it is not, settling ends it again.
        if (const std::optional<Outcome> outcome = rulebook.progress(position.state).outcome;
            outcome && outcome->cause == Cause::Fought && ruling.attempt->mettle == Mettle::GoOn)
            position.state = rulebook.conclude(position.state, {});
        break;
    case RulingKind::Scene:
    case RulingKind::Override:
        require(!ruling.text.empty(), "engine.no-reason");
        if (ruling.kind == RulingKind::Scene)
            referee.tell(nobody, "engine.scene", ruling.text);
        else
            keepForGm(referee, "engine.reason", ruling.text);
        turnDials(rulebook, position, ruling, referee);
        break;
    }
    position.state = rulebook.settle(position, referee);
    return position;
}

void applyHarms(const Rulebook& rulebook, Hosts& sides, Referee& referee)
{
    for (const Harm& harm : std::vector(referee.report.harms)) {
        Host& host = sides[harm.side];
        require(host.present(harm.leader), "engine.not-there", harm.leader, host.name);
        force::Leader& leader = host.forces.leaders[indexOfName(host.forces.leaders, harm.leader)];
        if (harm.fate == Fate::Wounded) {
            leader.wounds.push_back(harm.severity);
            referee.tell(harm.side, "engine.wounded", leader,
                         Keyword{"wound." + json::write(harm.severity).toString().toStdString()});
            if (host.isDown(leader) && rulebook.needs().abilities)
                referee.tell(harm.side, harm.severity == bw::Severity::Mortal ? "engine.dying" : "engine.incapacitated",
                             leader);
        } else {
            host.away.push_back(leader.name);
            referee.tell(harm.side, harm.fate == Fate::Killed ? "engine.killed" : "engine.taken", leader);
        }
    }
}

void tellOutcome(const Hosts& sides, const Outcome& outcome, Referee& referee)
{
    if (outcome.winner && outcome.cause == Cause::Conceded)
        referee.tell(enemyOf(*outcome.winner), "engine.concedes", sides[enemyOf(*outcome.winner)].name);
    if (outcome.winner)
        referee.tell(*outcome.winner, "engine.wins", sides[*outcome.winner].name);
    else
        referee.tell(nobody, "engine.drawn");
}

std::vector<Dial> dialsOf(const Rulebook& rulebook, Position position)
{
    Dials dials;
    rulebook.turn(position, dials);
    return dials.all;
}

} // namespace wt::engine
