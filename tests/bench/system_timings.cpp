#include "core/systems/battalion/battalion_system.h"
#include "core/systems/battles.h"
#include "core/systems/clock/clock_system.h"
#include "core/systems/company/company_system.h"
#include "core/systems/engine/umpire.h"
#include "core/systems/phased/phased_system.h"
#include "tests/bench/bench.h"
#include "tests/gui/support/engine_driver.h"

#include <QWindow>

namespace wt::test {
namespace {

/// Times every key of a few battles in each system, with its durable commit and its repaint.
void timeSystems(Bench& bench)
{
    for (const engine::Rulebook* rulebook :
         {&company::rulebook(), &battalion::rulebook(), &phased::rulebook(), &clock::rulebook()}) {
        EngineDriver table(bench, *rulebook);
        std::array<std::vector<double>, 2> times;
        for (int round = 0; round < 12; ++round) {
            const bool programRolls = round % 2 == 1;
            bench.document().edit([&](Draft& draft) {
                engine::Umpire umpire(
                    *rulebook, draft,
                    startQuickBattle(draft, rulebook->id(), {{{"North", 12'000}, {"South", 11'000}}}));
                for (const int side : engine::bothSides)
                    umpire.setHabits(side, {.programRolls = programRolls});
            });
            bench.window().workspace()->reveal(table.battle().id);
            bench.settle();
            for (int keys = 0; keys < 80 && table.battle().stage < Stage::Decided; ++keys) {
                const Qt::Key key = table.prepareKey();
                times[programRolls].push_back(
                    bench.timeOf([&] { QTest::keyClick(bench.window().windowHandle(), key); }));
            }
        }
        bench.note(rulebook->name() + ", table dice", ordinary, times[0]);
        bench.note(rulebook->name() + ", program dice", ordinary, times[1]);
    }
}

const Timings systemTimings("systems", timeSystems);

} // namespace
} // namespace wt::test
