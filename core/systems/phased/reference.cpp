#include "core/systems/phased/reference.h"

#include "core/base/markdown.h"
#include "core/base/text.h"
#include "core/systems/engine/words.h"
#include "core/systems/phased/customs.h"

#include <QCoreApplication>

namespace wt::phased {
namespace {

struct PhasedReference {
    Q_DECLARE_TR_FUNCTIONS(PhasedReference)
};

} // namespace

Grid boonChart()
{
    Grid rows{{PhasedReference::tr("Boon"), PhasedReference::tr("Points"), PhasedReference::tr("Applies to"),
               PhasedReference::tr("Lasts")}};
    for (const Boon boon : every<Boon>()) {
        const bool isMomentum = boon <= Boon::Momentum3;
        rows << QStringList{words(rulebook(), boon), number(priceOf(boon)),
                            isMomentum              ? PhasedReference::tr("Warfare tests")
                            : boon <= Boon::Shield4 ? PhasedReference::tr("the army")
                                                    : PhasedReference::tr("attacks"),
                            isMomentum ? PhasedReference::tr("the battle") : PhasedReference::tr("the phase")};
    }
    return rows;
}

Grid conditionChart(const std::array<int, 5>& casualties)
{
    const std::array<QString, 5> reached{{{},
                                          PhasedReference::tr("damage at half of Health"),
                                          PhasedReference::tr("damage at Health"),
                                          PhasedReference::tr("a critical failure of Morale"),
                                          PhasedReference::tr("another")}};
    const std::array<QString, 5> effects{
        {{},
         {},
         PhasedReference::tr("Morale each phase at TN 6, +3 for each full 10% beyond Health"),
         PhasedReference::tr(
             "An attacker has −3 CD. From the next phase §, Morale at TN 0 instead §, +3 for each full 20% beyond "
             "Health"),
         PhasedReference::tr("−2 CD more. It flees or surrenders, unless it is pushed on or withdrawn")}};
    Grid rows{{PhasedReference::tr("Step"), PhasedReference::tr("Condition"), PhasedReference::tr("Reached by"),
               PhasedReference::tr("Effect"), PhasedReference::tr("Casualties §")}};
    for (const Condition condition : every<Condition>()) {
        const auto step = static_cast<int>(condition);
        rows << QStringList{number(step), words(rulebook(), condition), reached[step], effects[step],
                            percent(casualties[step] / 100.0)};
    }
    return rows;
}

QString referenceFor(const Settings& settings)
{
    Markdown page;
    page.heading(1, rulebook().name());
    page.paragraph(PhasedReference::tr(
        "Two armies meet as two stat blocks, on the dice of A Song of Ice and Fire. Their commanders "
        "win boons, and morale ends it. § marks a ruling."));
    page.heading(2, PhasedReference::tr("Condition"));
    page.table(conditionChart(customsOf(settings).casualties));
    page.paragraph(PhasedReference::tr(
        "Each plain failure adds 3 to later tests of the same kind. That starts afresh on becoming disorganized §."));
    page.heading(2, PhasedReference::tr("A phase"));
    page.steps(
        {PhasedReference::tr(
             "Each commander tests Command and Tactics at TN 9, and scores the degrees of both, +2 if both pass. A "
             "critical failure scores −3, and costs −1D on both next phase, once §. Anyone may assist Tactics in the "
             "first phase, and Command if they took no hero action in the last."),
         PhasedReference::tr("The higher score spends the difference on boons."),
         PhasedReference::tr(
             "Three rounds follow. Both armies attack at once §, against the other's CD. Damage can run past Health."),
         PhasedReference::tr("An army that is bloodied or disorganized tests Morale.")});
    page.heading(2, PhasedReference::tr("Boons"));
    page.table(boonChart());
    page.paragraph(PhasedReference::tr(
        "Of two boons to CD, or to AR, the better counts. All others add up, and boons always add to "
        "a scenario's modifiers §. The GM may let an army carry its Momentum on."));
    page.heading(2, PhasedReference::tr("Standing and leaving"));
    page.bullets(
        {PhasedReference::tr(
             "To push a routed army on, pass Command at TN 9 and then Morale at the same TN. It fights as many "
             "phases as the better of the two has degrees, with no Morale tests §. Each try adds 3 to that "
             "commander's later Warfare tests."),
         PhasedReference::tr(
             "To withdraw or surrender in good order, at any time, pass Command at TN 3 × the condition's step. The "
             "battle is lost, but casualties count one step better."),
         PhasedReference::tr(
             "After any failure the army flees or surrenders. After a critical one it also counts one step worse §."),
         PhasedReference::tr(
             "At three times its Health the GM says whether an army is annihilated §. If both armies flee, the "
             "defender keeps the place §.")});
    page.heading(2, PhasedReference::tr("In a campaign"));
    page.bullets(
        {PhasedReference::tr("Until you enter one, an army's Health is twice the cube root of its head count, and at "
                             "least 10 §. An army that joins adds its own."),
         PhasedReference::tr(
             "Without a scenario, walls add 1 CD at strength 1 to 3, 2 up to 6 and 3 beyond, until their "
             "army is disorganized §."),
         PhasedReference::tr("Each point of hardship takes 1 from the total of a Morale test §.")});
    page.heading(2, PhasedReference::tr("The dice"));
    page.bullets(
        {PhasedReference::tr(
             "4D+1B+2 rolls five d6, keeps the best four, and adds 2. No more bonus dice are rolled than test dice."),
         PhasedReference::tr(
             "−1D keeps one die fewer. −1B takes a bonus die away, or else counts as −1D. An assistant adds half "
             "their rank, and at least 1."),
         PhasedReference::tr(
             "Reaching the TN is one degree, and each 5 beyond is another, up to four. Missing by 5 or more is a "
             "critical failure."),
         PhasedReference::tr("A hit deals damage × degrees, less armour. Piercing ignores that much armour.")});
    return page.text();
}

} // namespace wt::phased
