#include "tests/bench/bench.h"
#include "ui/widgets/editors.h"

#include <QLineEdit>

namespace wt::test {
namespace {

constexpr Target searching{30};

void timeSearches(Bench& bench, const QString& field, const QString& what)
{
    auto* box = bench.find<QLineEdit>(field);
    const auto enter = [&](const QString& text) {
        box->setText(text);
        emit box->textEdited(text);
    };
    for (const QString& sought : QStringList{"host reaches", "attack strikes", "sets out for ashford", "Ravensmoor",
                                             "successes against nobody"})
        bench.time(what, searching, static_cast<int>(sought.size()), [&](int i) { enter(sought.left(i + 1)); });
    enter({});
}

const Timings chronicleTimings("chronicle", [](Bench& bench) {
    bench.trigger("chronicleView");
    timeSearches(bench, "search", "A letter typed after Ctrl+K");
    timeSearches(bench, "timelineSearch", "A letter typed in the timeline");
    for (const auto& [name, what] :
         {std::pair{"factionFilter", "Narrowing to a faction"}, {"armyFilter", "Narrowing to an army"}}) {
        auto* picker = bench.find<Picker>(name);
        bench.time(what, searching, 21, [&](int i) {
            picker->setCurrentIndex(i == 20 ? 0 : 3 + i % 6);
            emit picker->picked(picker->currentId());
        });
    }
    bench.timeEdit("Adding an entry",
                   [](Draft& draft, int) { draft.tell({"gm.entry", {"The rains come early."}}, {}); });
    Workspace& workspace = *bench.window().workspace();
    const Campaign war = bench.campaign();
    bench.time("Opening a replay", firstOpening, 9,
               [&](int i) { emit workspace.chronicleRequested(nth(war.battles, i).value); });
    bench.time("Opening a career", firstOpening, 9,
               [&](int i) { emit workspace.chronicleRequested(nth(war.leaders, i).value); });
    for (int i = 0; i < 5; ++i) {
        bench.click("backToTimeline");
        bench.note("Opening the recap", firstOpening, {bench.timeOf([&] { bench.click("previously"); })});
    }
});

} // namespace
} // namespace wt::test
