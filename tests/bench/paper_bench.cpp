// Each kind of paper, from the campaign to the bytes of its PDF, in a war with 2,000 places and 500 armies.

#include "core/campaign/heraldry.h"
#include "core/exchange/sample.h"
#include "tests/gui/support/measure.h"
#include "tests/support/scratch.h"
#include "ui/print/print_job.h"
#include "ui/widgets/theme.h"

#include <QApplication>

using namespace wt;
using namespace wt::paper;
using namespace wt::test;

namespace {

void addCrowd(Draft& draft)
{
    addSample(draft);
    const FactionId faction = draft.add(newFaction(draft, "The Horde"));
    for (int i = 0; i < 2000; ++i) {
        const int row = i / 50;
        const PlaceId place =
            draft.add(Place{.name = QStringLiteral("Place %1").arg(i), .position = Point{i % 50 * 90.0, row * 80.0}});
        if (i % 4 != 0)
            continue;
        Army army{.name = QStringLiteral("Army %1").arg(i), .faction = faction, .place = place};
        for (int unit = 0; unit < (i == 0 ? 60 : 3); ++unit)
            army.units.push_back({draft.newId<Unit>(), QStringLiteral("Levy %1").arg(unit), Arm::Infantry, 100});
        const ArmyId id = draft.add(army);
        for (int leader = 0; leader < 6; ++leader)
            draft.add(Leader{.name = QStringLiteral("Captain %1").arg(leader), .faction = faction, .army = id});
    }
}

void measurePdf(const char* what, const Document& document, const Job& job)
{
    measure(what, 300, 20, [&](int) { compose(job, Sources(&document, Reader::Gm), usualPaper()).pdf(); });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    prepareTest();
    applyTheme(false);
    const ScratchCampaign sampleFile(addSample);
    const ScratchCampaign crowdFile(addCrowd);
    const Document sample(sampleFile.path());
    const Document crowd(crowdFile.path());
    const qint64 battle = idOf<Battle>(crowd.campaign(), "The battle of Heron Ford").value;
    const qint64 army = idOf<Army>(crowd.campaign(), "Army 0").value;
    measurePdf("Blank sheet", crowd, {Kind::Sheet});
    measurePdf("Filled sheet", crowd, {Kind::Sheet, battle});
    measurePdf("Action cards with backs", crowd, {.kind = Kind::Cards, .backs = true});
    measurePdf("Cards of 60 units", crowd, {Kind::Cards, army});
    measurePdf("Army sheet of 60 units", crowd, {Kind::Army, army});
    measurePdf("Reference", crowd, {Kind::Reference});
    measurePdf("Battle report", crowd, {Kind::Report, battle});
    measurePdf("The sample's map", sample, {Kind::Map});
    measurePdf("A map of 2,000 places", crowd, {Kind::Map});
    return allTargetsMet() ? 0 : 1;
}
