#include "core/campaign/map/marching.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/decisions.h"
#include "tests/bench/bench.h"

namespace wt::test {
namespace {

constexpr int daysInYear = 365;

/// Each army is sent round the places of its own faction for longer than the year lasts.
void orderEndlessMarches(Draft& draft)
{
    draft.label = {"step.orders"};
    Generator generator(1);
    const Roads roads(draft);
    Lands lands = landsOf(draft);
    for (const Army& army : Table(draft.armies)) {
        const std::vector<PlaceId>& land = lands[army.faction];
        MarchOrder order;
        Way way;
        while (land.size() > 1 && (way.empty() || way.back().arrives <= draft.today() + daysInYear)) {
            for (int i = 0; i < 4; ++i)
                order.stops.push_back(land[generator.below(static_cast<int>(land.size()))]);
            way = roads.find(draft, army, order);
        }
        follow(draft, army.id, way, false);
    }
}

void timeAdvance(Bench& bench, const QString& span, int days)
{
    Document& document = bench.document();
    for (int i = 0; i < 3; ++i) {
        bench.time("Advancing " + span, longStep, 1, [&](int) {
            document.edit([&](Draft& draft) {
                for (const Day end = draft.today() + days; draft.today() < end;) {
                    decideAllByDefault(draft);
                    advance(draft, end - draft.today());
                }
            });
        });
        bench.time("Undoing " + span, longStep, 1, [&](int) { document.travel(Direction::Undo); });
    }
}

const Timings warTimings("war", [](Bench& bench) {
    bench.timeDialog("The preview of a day", "advanceDay");
    bench.timeDialog("The preview of a month", "advanceToDate", longStep);
    timeAdvance(bench, "a day", 1);
    timeAdvance(bench, "a week", 7);
    bench.document().edit(orderEndlessMarches);
    timeAdvance(bench, "a year of marching by every army", daysInYear);
});

} // namespace
} // namespace wt::test
