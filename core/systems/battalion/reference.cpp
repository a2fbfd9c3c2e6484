#include "core/base/markdown.h"
#include "core/base/text.h"
#include "core/rules/battalion/rolling.h"
#include "core/systems/battalion/customs.h"
#include "core/systems/engine/words.h"

#include <QCoreApplication>

namespace wt::battalion {
namespace {

struct BattalionReference {
    Q_DECLARE_TR_FUNCTIONS(BattalionReference)
};

Grid rollChart(const HouseRules& rules)
{
    const auto row = [&](Contest contest, const QString& dice, const QString& prize) {
        QStringList ticks;
        for (const Circumstance each : every<Circumstance>()) {
            Ticks one;
            one.set(each);
            QuickReferee::Ask unsaid;
            if (const int amount = diceFor(unsaid, rules, contest, one); amount != 0)
                ticks << words(rulebook(), say("dice-for", Signed{amount}, each));
        }
        return QStringList{words(rulebook(), contest), dice, ticks.join(u", "), prize};
    };
    const QString general = BattalionReference::tr("the general's Presence + Command §");
    const int good = hitsFor(fs3::Grade::Good, rules.edition);
    return {
        {BattalionReference::tr("Roll"), BattalionReference::tr("Dice"), BattalionReference::tr("Modifiers §"),
         BattalionReference::tr("Result")},
        row(Contest::Deployment, general, BattalionReference::tr("The winner deploys second")),
        row(Contest::Tactics, general, BattalionReference::tr("The tactics victory")),
        row(Contest::Leadership, general, BattalionReference::tr("The leadership victory")),
        row(Contest::Choice, BattalionReference::tr("Command + Mobility"),
            BattalionReference::tr("The winner picks skirmish or assault. A draw leaves it as it was §")),
        row(Contest::Skirmish, BattalionReference::tr("Command + Skirmish"),
            BattalionReference::tr("The loser takes casualties, and checks morale")),
        row(Contest::Assault, BattalionReference::tr("Command + Assault"),
            BattalionReference::tr("The loser takes casualties, and checks morale")),
        row(Contest::Withdrawal, BattalionReference::tr("Command + Mobility"),
            BattalionReference::tr("A win breaks contact. Otherwise the enemy's choice is fought §")),
        row(Contest::Pursuit, BattalionReference::tr("Command + Skirmish, against Command + Mobility"),
            BattalionReference::tr("It goes on until the quarry wins or draws §")),
        row(Contest::Morale, BattalionReference::tr("Presence + Morale"),
            BattalionReference::tr("Needs %n hit(s)", nullptr, good)),
        row(Contest::Rally, BattalionReference::tr("Presence + Morale"), BattalionReference::tr("Needs one hit §"))};
}

} // namespace

QString referenceFor(const Settings& settings)
{
    const Customs customs = customsOf(settings);
    const bool isOld = customs.rules.edition == fs3::Edition::V32;
    Markdown page;
    page.heading(1, rulebook().name());
    page.paragraph(BattalionReference::tr(
        "Battalions fight under their own sub-commanders, on FS3's dice, until one side's morale "
        "gives way. § marks a ruling."));
    page.heading(2, BattalionReference::tr("The rolls"));
    page.table(rollChart(customs.rules));
    page.paragraph(
        isOld ? BattalionReference::tr(
                    "Edition 3.2: roll from 1 to 20 d8, and count each 7 or 8. A lead of 1 is marginal, 2 "
                    "or 3 solid, and more crushing.")
              : BattalionReference::tr("Edition 3.3: roll from 1 to 20 d8, and count each 6, 7 or 8. A lead of 1 is "
                                       "marginal, 2 solid, and more crushing."));
    page.paragraph(BattalionReference::tr(
        "The program ticks what its record shows §: the better averages, a general with half as many dice again, "
        "half as many heads again, an ally assaulting the same enemy, and two or more allies broken or "
        "retreating. Walls are a trait, worth 1 die at strength 1 to 3, 2 up to 6 and 3 beyond §."));
    page.heading(2, BattalionReference::tr("A turn"));
    page.paragraph(BattalionReference::tr("A turn takes %n minute(s), and holds three turns of personal combat.",
                                          nullptr, customs.rules.minutes));
    page.steps(
        {BattalionReference::tr(
             "Each battalion moves up to its Mobility. One in an assault can move only by a retreat, and a retreat "
             "moves after the fighting §."),
         BattalionReference::tr(
             "Each names an enemy, and asks for skirmish, assault or retreat. It can skirmish within its range, and "
             "assault a neighbour. Two that both retreat part without a roll §."),
         BattalionReference::tr(
             "Each pair fights a round. After a draw both pay and neither checks §. One that cannot reach its enemy "
             "cannot hurt it, and pays for the round alone §."),
         BattalionReference::tr(
             "Those who began the turn routing, falling back or leaving the field may be pursued §."),
         BattalionReference::tr(
             "Check morale for each lost round, each artillery hit and each ally that routs. The disciplined skip "
             "their first lost round of an engagement."),
         BattalionReference::tr(
             "Rally, once a turn: the shaken after a win or in safety, and the routed once they have got away.")});
    page.paragraph(BattalionReference::tr(
        "A side with no battalion fighting has lost §. Its last pursuits are played out, and it rallies no more §."));
    page.heading(2, BattalionReference::tr("Morale"));
    page.table(
        {{BattalionReference::tr("Failures"), BattalionReference::tr("Ordinary"), BattalionReference::tr("Mercenary")},
         {"1", BattalionReference::tr("shaken"), BattalionReference::tr("shaken")},
         {"2", BattalionReference::tr("routs"), BattalionReference::tr("gives way a step a round, without rolls §")},
         {"3", {}, BattalionReference::tr("routs")}});
    page.paragraph(BattalionReference::tr(
        "A rally clears the failures of the shaken. It leaves the routed with one, and those who fail "
        "it quit the field."));
    page.heading(2, BattalionReference::tr("Casualties"));
    page.table({{BattalionReference::tr("Cause"), BattalionReference::tr("Per cent")},
                {BattalionReference::tr("Each round, for each enemy"), "2"},
                {BattalionReference::tr("A marginal, solid or crushing loss"), "2, 5, 10"},
                {BattalionReference::tr("Routing"), "10"},
                {BattalionReference::tr("Caught while withdrawing §"), "10"},
                {BattalionReference::tr("Caught while routing §"), "20"}});
    page.paragraph(BattalionReference::tr(
                       "They are shares of the starting strength, to the nearest soldier §. Unless the GM shifts it, "
                       "30% are killed or maimed and the rest wounded. The victor takes %1% of the loser's wounded "
                       "§, or none after giving no quarter.")
                       .arg(customs.rules.taken));
    page.paragraph(BattalionReference::tr(
        "In the aftermath each battalion's casualties fall on the unit that it was formed from §. A mauled "
        "battalion may lose dice until it is reorganised: enter them for its unit in Armies."));

    page.heading(2, BattalionReference::tr("Troop types"));
    const auto word = [](const char* id) { return words(rulebook(), say(id)); };
    Grid types{{BattalionReference::tr("Type"), word("assault"), word("skirmish"), word("mobility"), word("morale"),
                word("range")}};
    for (const auto& [name, arm, rated] : customs.types)
        types << QStringList{qs(name),
                             number(rated.assault),
                             number(rated.skirmish),
                             number(rated.mobility),
                             number(rated.morale),
                             number(rated.range)};
    page.table(types);
    return page.text();
}

} // namespace wt::battalion
