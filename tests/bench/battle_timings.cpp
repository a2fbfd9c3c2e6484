#include "core/systems/battles.h"
#include "core/systems/pitched/questions.h"
#include "core/systems/pitched/umpire.h"
#include "tests/bench/bench.h"
#include "tests/gui/support/battle_driver.h"
#include "tests/support/told_war.h"

#include <QWindow>

namespace wt::test {
namespace {

/// Times every key of a battle of 60 volleys, with its durable commits and its repaint.
void timeBattle(Bench& bench)
{
    using pitched::Moment;
    BattleDriver table(bench);
    bench.window().workspace()->reveal(std::ranges::find_if(bench.campaign().battles, &Battle::isOpen)->id);
    bench.settle();
    bench.enter("adjustment0", "40");
    bench.enter("adjustment1", "40");
    bench.find("strategy0")->setFocus();
    table.answer({4, 4});

    std::map<QString, std::vector<double>> times;
    const auto timed = [&](Qt::Key key) {
        return bench.timeOf([&] { QTest::keyClick(bench.window().windowHandle(), key); });
    };
    Generator random(11);
    int keys = 0;
    while (table.fight().state().volley < 60 && momentOf(table.fight()) != Moment::Over) {
        // The days that it takes bring meetings elsewhere, which are left for later.
        while (QWidget* meeting = QApplication::activeModalWidget()) {
            meeting->close();
            bench.settle();
        }
        if (++keys > 2000)
            throw Error("The battle does not go on");
        const Moment moment = momentOf(table.fight());
        const int volley = table.fight().state().volley;
        if (moment == Moment::Script && !bench.visible("next")) {
            for (int card = 0; card < 3; ++card)
                times["Placing a card"].push_back(timed(
                    std::array{Qt::Key_1, Qt::Key_2, Qt::Key_4, Qt::Key_5, Qt::Key_6, Qt::Key_8}[random.below(6)]));
            bench.press(Qt::Key_Return);
        } else if (moment != Moment::Roll) {
            times["Revealing a volley"].push_back(timed(Qt::Key_Return));
        } else {
            const QString field = QApplication::focusWidget()->objectName();
            if (field != u"resolve")
                bench.type(field.endsWith(u"Rating") ? "5"
                           : field.endsWith(u"Ones") ? "0"
                                                     : QString::number(random.below(3)));
            const Day day = bench.campaign().today();
            const double time = timed(Qt::Key_Return);
            if (bench.campaign().today() > day)
                bench.note("A volley that ends a day, and so advances the whole war", longStep, {time});
            else
                times[table.fight().state().volley > volley ? "Resolving a volley" : "Entering a roll"].push_back(time);
        }
    }
    for (auto& [action, all] : times)
        bench.note(action, ordinary, all);
    bench.time("Undoing at the table", ordinary, 60, [&](int) { bench.document().travel(Direction::Undo); });
    bench.time("Redoing at the table", ordinary, 60, [&](int) { bench.document().travel(Direction::Redo); });
    bench.trigger("showPlayerScreen");
    bench.time("Undoing, with the player screen open", ordinary, 30,
               [&](int) { bench.document().travel(Direction::Undo); });
    bench.trigger("showPlayerScreen");
    bench.timeDialog("Opening New battle", "newBattle");
    for (int i = 0; i < 5; ++i) {
        BattleId battle;
        const auto step = [&](const char* what, const Document::Edit& edit) {
            bench.note(what, firstOpening, {bench.timeOf([&] {
                           bench.document().edit(edit);
                           bench.window().workspace()->reveal(battle);
                       })});
        };
        step("Starting a battle, and opening its table",
             [&](Draft& draft) { battle = startQuickBattle(draft, {}, {{{"North", 900}, {"South", 700}}}); });
        bench.document().edit([&](Draft& draft) { muster(draft, battle); });
        step("Ending a battle",
             [&](Draft& draft) { pitched::Umpire(draft, battle).end({pitched::Cause::Concession, 1}); });
        step("Applying its aftermath", [&](Draft& draft) { closeBattle(draft, battle); });
    }
}

const Timings battleTimings("battle", timeBattle);

} // namespace
} // namespace wt::test
