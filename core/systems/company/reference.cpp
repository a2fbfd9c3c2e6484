#include "core/base/markdown.h"
#include "core/systems/company/chart.h"

#include <QCoreApplication>

namespace wt::company {
namespace {

struct CompanyReference {
    Q_DECLARE_TR_FUNCTIONS(CompanyReference)
};

} // namespace

QString referenceFor(const Settings&)
{
    Markdown page;
    page.heading(1, rulebook().name());
    page.paragraph(CompanyReference::tr(
        "Companies script three actions at a time, and spend what they win from a menu. It follows Battle!, by "
        "Matt Weber and Jonathan White, on Burning Wheel's dice. “s” is one success, and § marks a ruling."));
    page.heading(2, CompanyReference::tr("Who rolls what"));
    page.table(matrix());
    page.paragraph(CompanyReference::tr(
        "Find your action's row. In a versus test the winner spends the margin. Against an Ob, a pass spends "
        "what is over. “pos.” is the value of the position wanted, and Charge adds the enemy's fortification."));
    page.heading(2, CompanyReference::tr("The actions"));
    page.table(actionChart());
    page.heading(2, CompanyReference::tr("The order of play"));
    page.steps(procedure());
    page.heading(2, CompanyReference::tr("Bonuses to disposition"));
    page.table(bonusChart());
    page.paragraph(CompanyReference::tr("Outnumber is ticked for you at five to four, and vastly at three to one §."));
    page.heading(2, CompanyReference::tr("Positions"));
    page.bullets(
        {CompanyReference::tr(
             "A position adds its value, and losses come off that first. Advance, Flank and Withdraw give up what is "
             "left §."),
         CompanyReference::tr(
             "An Advance names its position at the reveal §. A failed Advance or Flank, and a Withdraw that "
             "succeeds, leave the company with none §."),
         CompanyReference::tr(
             "Fortification stops at 3. It is lost with any Advance or Flank, and with a Withdraw that succeeds §.")});
    page.heading(2, CompanyReference::tr("Tests"));
    page.bullets(
        {CompanyReference::tr(
             "A tie involving Advance, Flank or Withdraw is settled by one character from each company, "
             "with an individual skill. The winner succeeds with nothing to spend. Any other tie, or a "
             "second one, comes to nothing §."),
         CompanyReference::tr(
             "A Withdraw that wins a versus test costs the enemy its own successes, and the company its "
             "margin §. Passed alone, it costs both the margin."),
         CompanyReference::tr("A character can shrug off the +1 Ob of wounds (Health Ob 2, or Fate) or grit their "
                              "teeth against one lost die (Health Ob 4, or Persona), until the date changes §."),
         CompanyReference::tr("One with a stat at 0 is out of action, unless the GM lets them go on §."),
         CompanyReference::tr("Ob penalties raise an Ob, and come off the successes in a versus test."),
         CompanyReference::tr("A company that hesitates does not roll. Its enemy tests alone, at its lowest Ob §.")});
    page.heading(2, CompanyReference::tr("What successes buy"));
    page.bullets(
        {CompanyReference::tr(
             "Anything may be bought more than once, and what is not spent is lost. Dice add up, and last "
             "until they are used §."),
         CompanyReference::tr(
             "A strike is a versus test of weapon skills, between a fighter from each side. The loser's "
             "company loses 1, and a tie costs nothing §."),
         CompanyReference::tr("A shot is tested at Ob 2 + the target's fortification. The GM enters its wound §."),
         CompanyReference::tr("The enemy's leader makes a forced Steel test against their Hesitation. On a failure the "
                              "company hesitates next volley §."),
         CompanyReference::tr("Digging in cannot lift disposition above its start §."),
         CompanyReference::tr(
             "A special action, or closing to Fight, stops the battle for a scene. Log it, and enter what "
             "came of it.")});
    return page.text();
}

} // namespace wt::company
