#include "core/systems/pitched/log.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/rules/common/names.h"
#include "core/rules/pitched/muster.h"
#include "core/rules/pitched/sources.h"
#include "core/systems/pitched/roll_words.h"
#include "core/systems/pitched/words.h"

#include <QCoreApplication>

namespace wt::pitched {
namespace {

class Log {
    Q_DECLARE_TR_FUNCTIONS(Log)

public:
    Log(const Setup& setup, const State& before, const Step& step) : m_setup(setup), m_before(before), m_step(step)
    {
        std::visit([this](const auto& orders) { introduce(orders); }, step.orders);
        for (const Event& event : step.report.events)
            tell(event);
    }

    std::vector<LogLine> lines;

private:
    void add(LineKind kind, const QString& text, std::optional<int> side = {})
    {
        if (!text.isEmpty())
            lines.push_back({kind, text, side});
    }

    QString sideName(int side) const { return qs(m_setup.sides[side].name); }
    QString leaderName(const Event& event) const
    {
        return rollerOf(m_setup, {.side = event.side, .leader = event.leader});
    }

    Action action(int side) const
    {
        const Volley* volley = std::get_if<Volley>(&m_step.orders);
        return volley ? actionIn(*volley, m_before, side) : Action::Hesitate;
    }

    /// In a pattern %1 is the event's side, %2 its amount, %3 what is left, %4 its leader, %5 the side's action and
    /// %6 the enemy's.
    void say(const Event& event, const QString& pattern, LineKind kind = LineKind::Plain)
    {
        add(kind,
            filled(pattern, {sideName(event.side), number(event.amount), number(event.now), leaderName(event),
                             nameOf(action(event.side)), nameOf(action(enemyOf(event.side)))}),
            event.side);
    }

    void introduce(const MusterCall&) { add(LineKind::Heading, tr("Muster")); }

    void introduce(const Volley& volley)
    {
        add(LineKind::Heading, tr("%1. %2: %3 against %4")
                                   .arg(number(m_before.volley + 1), timeOf(m_setup.clock, m_before.volley),
                                        nameOf(action(0)), nameOf(action(1))));
        for (const int s : bothSides) {
            if (action(s) == Action::Ritual && volley[s].spell)
                add(LineKind::Plain, tr("%1 gives the volley to a spell: %2").arg(sideName(s), qs(*volley[s].spell)),
                    s);
            if (!volley[s].reason.empty() && action(s) != Action::Hesitate)
                add(LineKind::Ruling, tr("The GM changes %1's test: %2").arg(sideName(s), qs(volley[s].reason)), s);
        }
    }

    void introduce(const Attempt&) {}

    void introduce(const Ruling& ruling)
    {
        const QString text = qs(ruling.text);
        const QString title = nameOf(ruling.kind);
        if (ruling.kind == RulingKind::Note) {
            add(LineKind::Plain, tr("%1: %2").arg(title, text));
            return;
        }
        add(LineKind::Heading, title);
        add(ruling.kind == RulingKind::Override ? LineKind::Ruling : LineKind::Plain, text);
        for (const int s : bothSides) {
            if (ruling.intents[s])
                add(LineKind::Plain, tr("The aim of %1 is now %2.").arg(sideName(s), aimOf(*ruling.intents[s])), s);
            if (ruling.forces[s] && ruling.kind != RulingKind::Reinforcements)
                add(LineKind::Plain,
                    tr("The roster of %1 has changed. It has %2 soldiers, of size %3.")
                        .arg(sideName(s), number(soldiersOf(ruling.forces[s]->units)), number(m_setup.armySize(s))),
                    s);
        }
    }

    void introduce(const Ending& ending)
    {
        m_closingWords = qs(ending.text);
        if (ending.side && (ending.cause == Cause::SlipAway || ending.cause == Cause::Refusal))
            add(LineKind::Plain,
                (ending.cause == Cause::SlipAway ? tr("%1 slips away.") : tr("%1 will not fight."))
                    .arg(sideName(*ending.side)),
                ending.side);
    }

    QString rollPattern(const Request& request) const
    {
        if (request.lack == Lack::Ability && request.roll < Roll::Steel)
            return request.roll == Roll::Test     ? tr("%1 rolls %4.")
                   : request.roll == Roll::Attack ? tr("%1 strikes back with %4.")
                                                  : tr("%1 guards with %4.");
        if (request.roll == Roll::Attack)
            return tr("%1 strikes back with %2, %3: %4.");
        if (request.roll == Roll::Defence)
            return tr("%1 guards with %3: %4.");
        if (request.roll == Roll::Test && needsTroops(action(request.side)))
            return tr("%1 leads %2, %3: %4.");
        if (request.lack == Lack::Ability)
            return request.baseOb ? tr("%1 tests against Ob %6: %4.") : tr("%1 tests %5: %4.");
        return tr("%1 tests %5, %3: %4.");
    }

    void tellRoll(const RollReport& roll)
    {
        const Request& request = roll.request;
        const bw::Test test = testBehind(m_setup, m_step.orders, request);
        const bw::Details& details = throwBehind(m_setup, m_step.orders, request).details;
        const QString troops =
            request.roll < Roll::Steel ? describe(std::get<Volley>(m_step.orders)[request.side].troops) : QString();
        QString result = tr("%n success(es)", nullptr, roll.successes);
        if (!request.baseOb && request.net(roll.successes) != roll.successes)
            result = tr("%1, for a net of %2").arg(result, number(request.net(roll.successes)));
        add(LineKind::Plain,
            filled(rollPattern(request), {rollerOf(m_setup, request), troops, describePool(request), result,
                                          abilityOf(test), request.baseOb ? number(request.ob()) : QString()}),
            request.side);

        QStringList terms;
        for (const Term& term : termsOf(m_setup, m_step.orders, request))
            terms << term.text;
        if (request.lack == Lack::Ability)
            terms.clear();
        QStringList faces;
        for (const int face : details.faces)
            faces << QString::number(face);
        QStringList parts{terms.join(", "), faces.isEmpty() ? QString() : tr("rolled %1").arg(faces.join(u' ')),
                          details.fate ? tr("Fate spent") : QString(),
                          details.deedsRerolls > 0 ? tr("%n Deeds reroll(s)", nullptr, details.deedsRerolls)
                                                   : QString(),
                          roll.earned ? tr("a %1 test").arg(wt::nameOf(*roll.earned)) : QString()};
        parts.removeAll(QString());
        add(LineKind::Aside, parts.join(" · "), request.side);
    }

    void tellWound(const Event& event)
    {
        if (event.leader < 0 || event.amount >= std::ssize(bw::severities))
            return;
        const bw::Severity severity = bw::severities[event.amount];
        const QString pattern = severity == bw::Severity::Superficial
                                    ? tr("%1 takes a %2 wound.")
                                    : tr("%1 takes a %2 wound, which earns a Steel test.");
        add(LineKind::Ruling, pattern.arg(leaderName(event), wt::nameOf(severity)), event.side);
        if (severity == bw::Severity::Mortal)
            return say(event, tr("%4 is dying, and lives only by spending a Persona point."));
        const Leader& leader = m_setup.sides[event.side].forces.leaders[event.leader];
        if (isIncapacitated(leader.abilities, m_step.state.sides[event.side].leaders[event.leader].wounds))
            say(event, tr("%4 is incapacitated, but may go on if the GM allows it."), LineKind::Ruling);
    }

    void tellMuster(const Event& event)
    {
        const Side& side = m_setup.sides[event.side];
        const int size = m_setup.armySize(event.side);
        const int walls = m_step.state.sides[event.side].startWalls;
        const auto sumOf = [&](Happening what) {
            int sum = 0;
            for (const Event& other : m_step.report.events)
                sum += other.what == what && other.side == event.side ? other.amount : 0;
            return sum;
        };
        const MusterTotal total{size,
                                event.amount,
                                sumOf(Happening::Provisioned),
                                walls,
                                sumOf(Happening::ExtraPassed),
                                side.muster.adjustment};
        QStringList parts;
        for (const Term& term : termsOf(m_setup, event.side, total))
            parts << term.text;
        add(LineKind::Plain, tr("%1 musters %2: %3.").arg(sideName(event.side), number(event.now), parts.join(", ")),
            event.side);
    }

    void tellExtra(const Event& event)
    {
        const std::vector<Trial>& extras = m_setup.sides[event.side].muster.extras;
        const bool isNamed = event.now < std::ssize(extras) && !extras[event.now].what.empty();
        const QString what = isNamed ? qs(extras[event.now].what) : tr("The effort");
        add(LineKind::Plain,
            event.amount > 0 ? tr("%1 adds %2.").arg(what, number(event.amount)) : tr("%1 falls flat.").arg(what),
            event.side);
    }

    void tellAttempt(const Event& event)
    {
        const Attempt* attempt = std::get_if<Attempt>(&m_step.orders);
        if (!attempt)
            return;
        const std::array passed{attempt->artha ? tr("%4 spends Fate to shrug off the +1 Ob until nightfall.")
                                               : tr("%4 shrugs off the +1 Ob until nightfall."),
                                attempt->artha ? tr("%4 spends Persona to ignore one lost die until nightfall.")
                                               : tr("%4 ignores one lost die until nightfall."),
                                tr("%4 recovers from a light wound."), tr("The spell or prayer of %4 works.")};
        const std::array failed{tr("%4 cannot shrug it off."), tr("The pain is too much for %4."),
                                tr("%4's light wound stays for another night."),
                                tr("The spell or prayer of %4 fails.")};
        const bool hasPassed = event.what == Happening::AttemptPassed;
        say(event, (hasPassed ? passed : failed)[static_cast<std::size_t>(attempt->purpose)],
            hasPassed && attempt->purpose != Purpose::Prayer ? LineKind::Ruling : LineKind::Plain);
        add(LineKind::Aside, qs(attempt->trial.what), event.side);
    }

    void tellSetting(const Event& event)
    {
        const Setting& setting = std::get<Ruling>(m_step.orders).settings[event.amount];
        const bool on = setting.value != 0;
        const std::array patterns{tr("%1's disposition goes from %2 to %3."),
                                  tr("%1's starting disposition goes from %2 to %3."),
                                  tr("%1's walls go from %2 to %3."),
                                  on ? tr("%1 has left its walls.") : tr("%1 holds its walls again."),
                                  tr("%1 now carries +%3D."),
                                  tr("%1 now carries +%3 Ob."),
                                  on ? tr("%1 will hesitate.") : tr("%1 will not hesitate."),
                                  tr("Every soldier of %1 is fresh again."),
                                  tr("%4's %5 wounds go from %2 to %3."),
                                  tr("%4 is %6."),
                                  tr("%4 takes command of %1.")};
        const auto presence = static_cast<Presence>(std::min(setting.value, static_cast<int>(Presence::Dead)));
        add(LineKind::Plain,
            filled(patterns[static_cast<std::size_t>(setting.target)],
                   {sideName(event.side), number(event.now), number(setting.value), qs(setting.leader),
                    wt::nameOf(setting.severity), nameOf(presence)}),
            event.side);
    }

    void tellEnd()
    {
        const Outcome& outcome = *m_step.state.outcome;
        const bool byLosses =
            outcome.cause == Cause::Escape || outcome.cause == Cause::Truce || outcome.cause == Cause::SlipAway;
        add(LineKind::Heading, tr("The end"));
        add(LineKind::Plain, m_closingWords);
        add((byLosses && !outcome.winner) || outcome.cause == Cause::Declared ? LineKind::Ruling : LineKind::Plain,
            describeOutcome(m_setup, m_step.state), outcome.winner);
        QStringList prizes;
        for (const Prize& prize : prizesOf(m_setup, m_step.state))
            prizes << prize.figure + u' ' + prize.label;
        if (!prizes.isEmpty())
            add(LineKind::Ruling, tr("Spoils: %1.").arg(prizes.join("; ")));
        else if (outcome.winner && m_step.state.mustered)
            add(LineKind::Ruling, tr("A winner who leaves the field takes no spoils."));
    }

    /// Those that rest on a reading of the rules, rather than on their letter.
    QString rulingPattern(const Event& event) const
    {
        switch (event.what) {
        case Happening::Worn:
            return m_setup.rules.fortWear == FortWear::Each
                       ? tr("Each 1 on the wall dice costs a point: %1's walls crumble to %3.")
                       : tr("The wall dice show a 1: %1's walls crumble to %3.");
        case Happening::Repaired:
            return tr("%1 repairs its walls to %3.");
        case Happening::TookCommand:
            return tr("%4 takes command of %1.");
        case Happening::Reinforced:
            return tr("%1 regains %2, and stands at %3.");
        case Happening::RetreatFailed:
            return action(enemyOf(event.side)) == Action::Defend
                       ? tr("%1 does not beat the Defend, and cannot break away.")
                       : QString();
        case Happening::Escaped:
            return action(enemyOf(event.side)) == Action::Retreat ? tr("%1 marches away with its whole army.")
                                                                  : QString();
        default:
            return {};
        }
    }

    QString plainPattern(const Event& event) const
    {
        switch (event.what) {
        case Happening::Hesitated:
            return tr("%1 hesitates, and loses its card.");
        case Happening::Unrolled:
            return tr("%1's %5 comes to nothing against %6.");
        case Happening::Struck:
            return tr("The %6 strikes for %2. %1 falls to %3.");
        case Happening::Missed:
            return tr("%1's %5 does no harm.");
        case Happening::Held:
            return event.amount > 0 ? tr("%1 holds by %2.") : tr("%1 holds on a tie.");
        case Happening::CarriesDice:
            return tr("%1 carries +%2D into its next action.");
        case Happening::CarriesOb:
            return tr("%1 carries +%2 Ob into its next action.");
        case Happening::RepairFailed:
            return tr("%1 fails to repair its walls.");
        case Happening::NothingToRepair:
            return tr("%1 has nothing to repair.");
        case Happening::Abandoned:
            return tr("%1 abandons its fortification for good.");
        case Happening::Escaped:
            return tr("%1 escapes with its whole army.");
        case Happening::FellBack:
            return tr("%1 gets clear with part of its army, and the battle goes on.");
        case Happening::RetreatFailed:
            return tr("%1 cannot break away.");
        case Happening::Coerced:
            return tr("The Coerce succeeds by %2. %1 falls to %3.");
        case Happening::CoerceFailed:
            return tr("%1's Coerce fails by %2.");
        case Happening::SteelHeld:
            return tr("%4 stands firm.");
        case Happening::SteelBroke:
            return tr("%4 falters by %2. %1 falls to %3.");
        case Happening::WillHesitate:
            return tr("%1 must hesitate in the coming volley.");
        case Happening::RitualPassed:
            return tr("The Ritual restores %2. %1 stands at %3.");
        case Happening::RitualFailed:
            return tr("%1's Ritual fails by %2.");
        case Happening::RitualLost:
            return tr("%1 is broken before its Ritual is done.");
        case Happening::SpellPassed:
            return tr("%1's spell succeeds by %2.");
        case Happening::SpellFailed:
            return tr("%1's spell fails by %2.");
        case Happening::SuperficialHealed:
            return tr("%4's superficial wounds heal.");
        case Happening::Provisioned:
            return event.amount > 0 ? tr("Provisions add %2.") : tr("The provisions fall short.");
        case Happening::WorksBuilt:
            return event.amount > 0 ? tr("Works of strength %2 go up.") : tr("No works are built.");
        case Happening::MusteredUnseen:
            return tr("%1 musters %3.");
        case Happening::Taxed:
            return tr("%4's Resources are taxed by %2D.");
        default:
            return {};
        }
    }

    void tell(const Event& event)
    {
        switch (event.what) {
        case Happening::Rolled:
            return tellRoll(m_step.report.rolls[event.amount]);
        case Happening::Wounded:
            return tellWound(event);
        case Happening::Mustered:
            return tellMuster(event);
        case Happening::ExtraPassed:
            return tellExtra(event);
        case Happening::AttemptPassed:
        case Happening::AttemptFailed:
            return tellAttempt(event);
        case Happening::Set:
            return tellSetting(event);
        case Happening::Nightfall:
            return add(LineKind::Plain, tr("Night falls."));
        case Happening::Ended:
            return tellEnd();
        default:
            const QString ruling = rulingPattern(event);
            say(event, ruling.isEmpty() ? plainPattern(event) : ruling,
                ruling.isEmpty() ? LineKind::Plain : LineKind::Ruling);
        }
    }

    const Setup& m_setup;
    const State& m_before;
    const Step& m_step;
    QString m_closingWords;
};

} // namespace

std::vector<LogLine> openingLines(const Setup& setup)
{
    std::vector<LogLine> lines{{LineKind::Heading, Log::tr("Terms")}};
    for (const int s : bothSides) {
        const Side& side = setup.sides[s];
        const QString pattern =
            side.stakes.empty() ? Log::tr("The aim of %1 is %2.") : Log::tr("The aim of %1 is %2. At stake: %3");
        lines.push_back({LineKind::Plain, filled(pattern, {qs(side.name), aimOf(side.intent), qs(side.stakes)}), s});
    }
    if (setup.standIns)
        lines.push_back({LineKind::Plain, Log::tr("The computer fought it out.") + u' ' + describeStandIns()});
    return lines;
}

std::vector<LogLine> linesOf(const Setup& setup, const State& before, const Step& step)
{
    return Log(setup, before, step).lines;
}

} // namespace wt::pitched
