#include "core/base/markdown.h"
#include "core/base/text.h"
#include "core/systems/clock/clock_system.h"
#include "core/systems/engine/words.h"

#include <QCoreApplication>

namespace wt::clock {
namespace {

struct ClockReference {
    Q_DECLARE_TR_FUNCTIONS(ClockReference)
};

} // namespace

QString referenceFor(const Settings& settings)
{
    Markdown page;
    page.heading(1, rulebook().name());
    page.paragraph(ClockReference::tr(
        "The player characters cut their way through a battle in ordinary fights, played by your own "
        "game's rules. Each fight is one segment of a clock. § marks a ruling."));
    page.heading(2, ClockReference::tr("The size of the clock"));
    QList<QStringList> sizes{{ClockReference::tr("Enemy combatants §"), ClockReference::tr("Segments")}};
    for (const int most : {300, 1000, 5000, 9999})
        sizes << QStringList{ClockReference::tr("up to %1").arg(number(most)), number(segmentsFor(most))};
    page.table(sizes << QStringList{ClockReference::tr("%1 or more").arg(number(10'000)), number(mostSegments)});
    page.heading(2, ClockReference::tr("Encounters"));
    page.bullets(
        {ClockReference::tr(
             "There is no rest between them §. Field about one enemy for each character: half as many again against "
             "an army three times the size, and half as many against one a third of it §."),
         ClockReference::tr(
             "When every enemy is down, the segment is filled. When every character is down, it is used up and that "
             "party is out §. Other parties and hirelings may take the rest."),
         ClockReference::tr(
             "Hirelings fight out of sight, at any time. Mark their segment yourself, or roll a d6 against 4 less "
             "their advantage, never below 2 or above 6. Those who fail use up the segment and are out §."),
         ClockReference::tr("Walls give the side that holds them 1 advantage, and hardship costs a side 1 §."),
         ClockReference::tr(
             "The characters may flee at any time. The clock is scored as it stands, and they are not captured §."),
         ClockReference::tr("It ends when no segment is left, or nobody can fight.")});
    page.heading(2, ClockReference::tr("The outcome"));
    const WarRules& rules = settings.war;
    const auto row = [](Result result, const QString& filled, const QString& fate, double own, double enemy) {
        return QStringList{words(rulebook(), result), filled, fate, percent(own), percent(enemy)};
    };
    page.table({{ClockReference::tr("Outcome"), ClockReference::tr("Filled"), ClockReference::tr("The characters"),
                 ClockReference::tr("Their side hurt"), ClockReference::tr("The enemy hurt §")},
                row(Result::TotalVictory, ClockReference::tr("all"), ClockReference::tr("win"), rules.totalVictory,
                    rules.rout),
                row(Result::PyrrhicVictory, ClockReference::tr("half or more"), ClockReference::tr("win, at a cost"),
                    rules.pyrrhicVictory, rules.defeat),
                row(Result::Defeat, ClockReference::tr("at least one"),
                    ClockReference::tr("flee or are taken, and may die"), rules.defeat, rules.pyrrhicVictory),
                row(Result::Rout, ClockReference::tr("none"), ClockReference::tr("are taken or die"), rules.rout,
                    rules.totalVictory)});
    page.heading(2, ClockReference::tr("The tide of battle"));
    page.bullets({ClockReference::tr(
                      "Subverting the enemy, by securing a flank, shaking a commander or spoiling supplies, takes "
                      "segments off or adds to the reward."),
                  ClockReference::tr(
                      "Strengthening one's own side, with allies, works or good heart, takes segments off, brings a "
                      "party of hirelings or eases their roll §."),
                  ClockReference::tr("The clock keeps at least one segment, and all that have been played §.")});
    return page.text();
}

} // namespace wt::clock
