#include "tests/bench/bench.h"
#include "ui/print/print_job.h"

namespace wt::test {
namespace {

const Timings paperTimings("paper", [](Bench& bench) {
    using paper::Kind;
    const ArmyId army = bench.campaign().armies.begin()->id;
    bench.document().edit([&](Draft& draft) {
        draft.label = {"step.ruling"};
        for (int unit = 1; unit < 60; ++unit)
            draft.armies.edit(army).units.push_back(
                {draft.newId<Unit>(), QStringLiteral("Levy %1").arg(unit), Arm::Infantry, 100});
    });
    const qint64 battle = bench.campaign().battles.begin()->id.value;
    const auto timePdf = [&](const char* what, const paper::Job& job) {
        bench.time(what, {300}, 7, [&](int) {
            compose(job, paper::Sources(&bench.document(), Reader::Gm), paper::usualPaper()).pdf();
        });
    };
    timePdf("A blank sheet", {Kind::Sheet});
    timePdf("A filled sheet", {Kind::Sheet, battle});
    timePdf("Action cards with backs", {.kind = Kind::Cards, .backs = true});
    timePdf("Cards of 60 units", {Kind::Cards, army.value});
    timePdf("An army sheet of 60 units", {Kind::Army, army.value});
    timePdf("The reference", {Kind::Reference});
    timePdf("A battle report", {Kind::Report, battle});
    timePdf("The map", {Kind::Map});
});

} // namespace
} // namespace wt::test
