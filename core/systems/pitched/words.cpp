#include "core/systems/pitched/words.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/rules/pitched/outcome.h"

#include <QCoreApplication>

namespace wt::pitched {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

template <class Index>
QString pick(Index index, std::initializer_list<const char*> words)
{
    return Words::tr(words.begin()[static_cast<std::size_t>(index)]);
}

/// %1 and %2 are the side and its action, %3 and %4 the enemy and its action.
QString meetingPattern(Action own, Action enemy)
{
    if (own == Action::Hesitate)
        return Words::tr("%1 hesitates.");
    switch (meetingOf(own, enemy)) {
    case Meeting::None:
        return Words::tr("%1's %2 is not rolled.");
    case Meeting::Automatic:
        return Words::tr("%1 withdraws unopposed.");
    case Meeting::Hampered:
        return Words::tr("%1 strikes for its net less 1.");
    default:
        break;
    }
    switch (own) {
    case Action::Defend:
        return Words::tr("%1 may repair its walls.");
    case Action::Coerce:
        return Words::tr("%1 coerces at a fixed Ob.");
    case Action::Ritual:
        return Words::tr("%1's Ritual is rolled last.");
    default:
        return Words::tr("%1 strikes for its whole net.");
    }
}

/// For the action that comes first in the hand.
QString versusPattern(Action own, Action enemy)
{
    if (own == Action::Defend && enemy == Action::Counterattack)
        return Words::tr("A versus test against the defence pool. %3's attack pool lands only if that pool wins.");
    if (enemy == Action::Counterattack)
        return Words::tr("A versus test against the defence pool. %3's attack pool lands whoever wins.");
    if (own == Action::Flank)
        return Words::tr("A versus test. If the Flank wins, it deals its whole net.");
    if (own == Action::Retreat && enemy == Action::Defend)
        return Words::tr("A versus test. The Retreat must beat the Defend.");
    if (own == Action::Retreat || enemy == Action::Retreat)
        return Words::tr("A versus test. The Retreat wins a tie.");
    if (own == Action::Feint && enemy == Action::Coerce)
        return Words::tr("A versus test. The Coerce wins a tie.");
    if (own == Action::Defend || enemy == Action::Defend)
        return Words::tr("A versus test. The Defend holds on a tie, and hampers the enemy if it wins.");
    return Words::tr("A versus test. The winner deals the margin.");
}

} // namespace

QString nameOf(Action action)
{
    return pick(action, {QT_TRANSLATE_NOOP("Words", "Attack"), QT_TRANSLATE_NOOP("Words", "Flank"),
                         QT_TRANSLATE_NOOP("Words", "Retreat"), QT_TRANSLATE_NOOP("Words", "Defend"),
                         QT_TRANSLATE_NOOP("Words", "Counterattack"), QT_TRANSLATE_NOOP("Words", "Feint"),
                         QT_TRANSLATE_NOOP("Words", "Coerce"), QT_TRANSLATE_NOOP("Words", "Ritual"),
                         QT_TRANSLATE_NOOP("Words", "Hesitate")});
}

QString nameOf(ActionKind kind)
{
    return pick(kind, {QT_TRANSLATE_NOOP("Words", "aggressive"), QT_TRANSLATE_NOOP("Words", "defensive"),
                       QT_TRANSLATE_NOOP("Words", "special")});
}

QString nameOf(Intent intent)
{
    return pick(intent, {QT_TRANSLATE_NOOP("Words", "Drive Off"), QT_TRANSLATE_NOOP("Words", "Capture"),
                         QT_TRANSLATE_NOOP("Words", "Kill")});
}

QString nameOf(Occasion occasion)
{
    return pick(occasion, {QT_TRANSLATE_NOOP("Words", "Set-piece battle"), QT_TRANSLATE_NOOP("Words", "Siege"),
                           QT_TRANSLATE_NOOP("Words", "Skirmish"), QT_TRANSLATE_NOOP("Words", "Chance meeting")});
}

QString nameOf(Phase phase)
{
    return pick(phase, {QT_TRANSLATE_NOOP("Words", "Morning"), QT_TRANSLATE_NOOP("Words", "Afternoon"),
                        QT_TRANSLATE_NOOP("Words", "Evening"), QT_TRANSLATE_NOOP("Words", "Night")});
}

QString nameOf(Scale scale)
{
    return pick(scale, {QT_TRANSLATE_NOOP("Words", "A phase of the day"), QT_TRANSLATE_NOOP("Words", "An hour"),
                        QT_TRANSLATE_NOOP("Words", "Several days")});
}

QString nameOf(Purpose purpose)
{
    return pick(purpose, {QT_TRANSLATE_NOOP("Words", "Shrug off the +1 Ob"),
                          QT_TRANSLATE_NOOP("Words", "Grit teeth against a lost die"),
                          QT_TRANSLATE_NOOP("Words", "Heal a light wound"),
                          QT_TRANSLATE_NOOP("Words", "Small spell or prayer")});
}

QString nameOf(RulingKind kind)
{
    return pick(kind, {QT_TRANSLATE_NOOP("Words", "Override"), QT_TRANSLATE_NOOP("Words", "Scene"),
                       QT_TRANSLATE_NOOP("Words", "Note"), QT_TRANSLATE_NOOP("Words", "Parley"),
                       QT_TRANSLATE_NOOP("Words", "The spell's effect"), QT_TRANSLATE_NOOP("Words", "Mishap"),
                       QT_TRANSLATE_NOOP("Words", "Reinforcements"), QT_TRANSLATE_NOOP("Words", "From the campaign")});
}

QString nameOf(Presence presence)
{
    return pick(presence, {QT_TRANSLATE_NOOP("Words", "in the field"), QT_TRANSLATE_NOOP("Words", "taken or away"),
                           QT_TRANSLATE_NOOP("Words", "dead")});
}

QString nameOf(Meeting meeting)
{
    return pick(meeting,
                {QT_TRANSLATE_NOOP("Words", "–"), QT_TRANSLATE_NOOP("Words", "Std"), QT_TRANSLATE_NOOP("Words", "Ob 1"),
                 QT_TRANSLATE_NOOP("Words", "Vs"), QT_TRANSLATE_NOOP("Words", "Auto")});
}

QString aimOf(Intent intent)
{
    return pick(intent, {QT_TRANSLATE_NOOP("Words", "to drive off"), QT_TRANSLATE_NOOP("Words", "to capture"),
                         QT_TRANSLATE_NOOP("Words", "to kill")});
}

QString effectOf(Action action)
{
    return pick(
        action,
        {QT_TRANSLATE_NOOP("Words", "Takes disposition, and can wound the enemy's leader."),
         QT_TRANSLATE_NOOP("Words", "Strikes with +2D, and deals its whole net through a beaten Defend."),
         QT_TRANSLATE_NOOP("Words", "With the whole army, a win ends the battle."),
         QT_TRANSLATE_NOOP("Words", "Adds the walls' dice and hampers an enemy that it beats. Left alone, it repairs."),
         QT_TRANSLATE_NOOP("Words", "Splits its dice to parry and strike at once."),
         QT_TRANSLATE_NOOP("Words", "Strikes at an enemy who is not pressing forward."),
         QT_TRANSLATE_NOOP("Words", "Takes 1, and forces the enemy's commander to test Steel."),
         QT_TRANSLATE_NOOP("Words", "Restores disposition and carries +1D."),
         QT_TRANSLATE_NOOP("Words", "The side loses its card, and fields nobody.")});
}

QString catchOf(Action action)
{
    return pick(action,
                {QT_TRANSLATE_NOOP("Words", "Defend, Counterattack and Retreat all oppose it."),
                 QT_TRANSLATE_NOOP("Words", "The side hesitates in the next volley."),
                 QT_TRANSLATE_NOOP("Words", "Gives up the walls for good, whatever the result."),
                 QT_TRANSLATE_NOOP("Words", "A 1 on a wall die wears the walls."),
                 QT_TRANSLATE_NOOP("Words", "Does nothing unless the enemy attacks, flanks, defends or hesitates."),
                 QT_TRANSLATE_NOOP("Words", "Does nothing against Attack, Flank or Retreat."),
                 QT_TRANSLATE_NOOP("Words", "A failure hands the enemy dice."),
                 QT_TRANSLATE_NOOP("Words", "Rolled after the enemy's blow. A failure carries Ob."),
                 QT_TRANSLATE_NOOP("Words", "It keeps whatever it carries.")});
}

QString unitBonusOf(Action action, const Tables& tables)
{
    QStringList flanking;
    for (const std::string& training : tables.flankTrainings)
        flanking << trainingName(qs(training));
    switch (action) {
    case Action::Attack:
        return trainingName("formation");
    case Action::Flank:
        return flanking.join(" / ");
    case Action::Retreat:
        return Words::tr("any troops");
    case Action::Counterattack:
        return Words::tr("%1 to attack, %2 to defend").arg(trainingName("shield"), trainingName("armour"));
    case Action::Feint:
        return trainingName("skirmish");
    default:
        return Words::tr("none");
    }
}

QString describeMeeting(const Setup& setup, const std::array<Action, 2>& actions)
{
    const auto about = [&](int s, const QString& pattern) {
        return filled(pattern, {qs(setup.sides[s].name), nameOf(actions[s]), qs(setup.sides[enemyOf(s)].name),
                                nameOf(actions[enemyOf(s)])});
    };
    if (meetingOf(actions[0], actions[1]) == Meeting::Versus) {
        const int first = actions[0] <= actions[1] ? 0 : 1;
        return about(first, versusPattern(actions[first], actions[enemyOf(first)]));
    }
    return about(0, meetingPattern(actions[0], actions[1])) + u' ' + about(1, meetingPattern(actions[1], actions[0]));
}

QString timeOf(const Clock& clock, int volley)
{
    if (clock.scale == Scale::Day)
        return nameOf(*clock.phaseOf(volley));
    if (clock.scale == Scale::Hours)
        return Words::tr("%1, hour %2").arg(nameOf(*clock.phaseOf(volley)), number(volley % volleysPerExchange + 1));
    const int first = clock.daysTakenBy(volley) + 1;
    return clock.volleyDays == 1 ? Words::tr("Day %1").arg(first)
                                 : Words::tr("Days %1–%2").arg(first).arg(first + clock.volleyDays - 1);
}

QString progressOf(const Setup& setup, const State& state)
{
    if (state.outcome)
        return state.mustered ? Words::tr("Ended after %n volley(s)", nullptr, state.volley)
                              : Words::tr("Never fought");
    if (!state.mustered)
        return Words::tr("Muster");
    return Words::tr("Exchange %1 · %2").arg(number(state.exchange() + 1), timeOf(setup.clock, state.volley));
}

QString describe(const Troops& troops)
{
    QStringList parts;
    for (const Detachment& part : troops.parts)
        parts << (part.soldiers ? Words::tr("%1 of %2").arg(number(*part.soldiers), qs(part.name)) : qs(part.name));
    return troops.all ? Words::tr("the whole army") : parts.isEmpty() ? Words::tr("no troops") : listed(parts);
}

QString describeStandIns()
{
    return Words::tr("A rating that was never given counts as B%1.").arg(standInExponent);
}

QString listedNames(const NameList& names)
{
    QStringList all;
    for (const std::string& name : names)
        all << qs(name);
    return all.join(", ");
}

QString describeOutcome(const Setup& setup, const State& state)
{
    const Outcome& outcome = *state.outcome;
    const QString pattern =
        outcome.winner
            ? pick(outcome.cause,
                   {QT_TRANSLATE_NOOP("Words", "%2 is broken, and %1 wins."),
                    QT_TRANSLATE_NOOP("Words", "%2 concedes, and %1 wins."),
                    QT_TRANSLATE_NOOP("Words", "The battle ends in an escape. %1 has lost less, and wins."),
                    QT_TRANSLATE_NOOP("Words", "The champion of %1 wins the duel, and the battle."),
                    QT_TRANSLATE_NOOP("Words", "The sides stop fighting. %1 has lost less, and wins."),
                    QT_TRANSLATE_NOOP("Words", "One side slips away. %1 has lost less, and wins."),
                    QT_TRANSLATE_NOOP("Words", "%1 wins."), QT_TRANSLATE_NOOP("Words", "%1 wins."),
                    QT_TRANSLATE_NOOP("Words", "The GM gives the battle to %1.")})
            : pick(outcome.cause,
                   {QT_TRANSLATE_NOOP("Words", "Both sides are broken. Nobody wins."),
                    QT_TRANSLATE_NOOP("Words", "Both sides concede, with equal losses. It is a draw."),
                    QT_TRANSLATE_NOOP("Words", "The battle ends in an escape, with equal losses. It is a draw."),
                    QT_TRANSLATE_NOOP("Words", "It is a draw."),
                    QT_TRANSLATE_NOOP("Words", "The sides stop fighting, with equal losses. It is a draw."),
                    QT_TRANSLATE_NOOP("Words", "One side slips away, with equal losses. It is a draw."),
                    QT_TRANSLATE_NOOP("Words", "Battle is declined, and none is fought."),
                    QT_TRANSLATE_NOOP("Words", "The sides make peace, and no battle is fought."),
                    QT_TRANSLATE_NOOP("Words", "The GM calls it a draw.")});
    const int winner = outcome.winner.value_or(0);
    return filled(pattern, {qs(setup.sides[winner].name), qs(setup.sides[enemyOf(winner)].name)});
}

std::vector<Prize> prizesOf(const Setup& setup, const State& state)
{
    const std::optional<Spoils> spoils = spoilsOf(setup, state);
    if (!spoils)
        return {};
    const SideState& winner = state.sides[*state.outcome->winner];
    const SideState& loser = state.sides[enemyOf(*state.outcome->winner)];
    const QString ownLoss = Words::tr("%1 lost of a start of %2").arg(winner.loss()).arg(winner.start);
    std::vector<Prize> prizes{{percent(spoils->land), Words::tr("of the staked land"),
                               Words::tr("(%1 left − the loser's %2) ÷ a start of %3")
                                   .arg(winner.disposition)
                                   .arg(loser.disposition)
                                   .arg(winner.start)}};
    if (spoils->intent >= Intent::Capture) {
        prizes.push_back({Words::tr("%1D").arg(spoils->funds), Words::tr("Funds, with prisoners or the place"),
                          Words::tr("The loser's %1 lost ÷ 2, rounded down").arg(loser.loss())});
        prizes.push_back({Words::tr("%1D").arg(spoils->cash), Words::tr("Cash for each soldier"),
                          Words::tr("Funds ÷ 2, rounded down")});
    }
    if (spoils->intent == Intent::Kill) {
        prizes.push_back({percent(spoils->hurt), Words::tr("of the winner's troops hurt"), ownLoss});
        prizes.push_back(
            {percent(spoils->dead), Words::tr("of the winner's troops dead"), Words::tr("A quarter of those hurt")});
    }
    prizes.push_back({percent(spoils->hurt), Words::tr("owed as a compromise"), ownLoss});
    return prizes;
}

} // namespace wt::pitched
