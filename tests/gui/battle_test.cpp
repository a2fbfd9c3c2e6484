#include "core/exchange/sample.h"
#include "core/systems/battles.h"
#include "core/systems/pitched/questions.h"
#include "tests/gui/support/storming.h"
#include "ui/battle/die_grid.h"
#include "ui/battle/hand.h"
#include "ui/battle/script_row.h"

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QTextEdit>

using namespace wt;
using namespace wt::test;
using pitched::Action;
using pitched::Moment;

class BattleTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void fightsFromMusterToSpoilsWithDrags()
    {
        Storming at;
        at.enter("stakes0", "The city and its granaries.");
        at.click("addProvisions0");
        at.choose("provisions0Amount", "+3");
        at.enter("strategy0", "3");
        at.enter("provisions0", "4");
        at.enter("strategy1", "2");
        QCOMPARE(at.text("total0"), "12");
        QCOMPARE(at.text("total1"), "14");
        at.shoot("1-muster");
        at.click("begin");

        at.dragCard(Action::Flank, 0, 0);
        at.dragCard(Action::Attack, 0, 1);
        at.dragSlot(0, 0, 1);
        at.dragCard(Action::Ritual, 0, 2);
        QCOMPARE(at.find<ScriptRow>("script0")->slot(0).card->footer, "Ysolde");
        at.dragLeader("Bren", 0, 0);
        QCOMPARE(at.find<ScriptRow>("script0")->slot(0).card->footer, "Bren");
        at.dragLeader("Ysolde", 0, 0);
        at.shoot("2-script");
        at.click("lock");
        QVERIFY(at.find<ScriptRow>("script0")->slot(0).card->title.isEmpty());
        at.dragCard(Action::Feint, 0, 0);
        at.dragCard(Action::Defend, 1, 0);
        at.dragCard(Action::Counterattack, 1, 1);
        at.dragCard(Action::Attack, 1, 2);
        at.click("lock");
        at.shoot("3-locked");

        at.click("next");
        QCOMPARE(at.text("clashTitle"), "Attack against Defend");
        QCOMPARE(at.text("headline0"), "Ysolde rolls 11D");
        QCOMPARE(at.chips("terms1"), "Fortifications B4, +7 walls");
        at.enter("roll0", "7");
        at.enter("roll1", "4");
        at.enter("roll1Ones", "2");
        at.shoot("4-roll");
        at.click("resolve");
        QCOMPARE(at.find<DieGrid>("grid1")->left(), 11);
        VERIFY_HAS(at.chips("chips0"), "+1D next action");
        VERIFY_HAS(at.chips("chips1"), "Walls 6/7, Oder: superficial");
        QCOMPARE(at.walls(), 6);
        QCOMPARE(at.leader("Oder").wounds.size(), 1U);
        at.shoot("5-result");

        at.click("next");
        at.enter("amount1", "2");
        at.click("roll1Roll");
        at.click("secondRoll1Roll");
        at.enter("roll0", "11");
        at.shoot("6-counterattack");
        at.click("resolve");
        at.click("next");
        QCOMPARE(at.text("headline0"), "Aldmark hesitates");
        at.enter("roll1", "0");
        at.click("resolve");
        at.shoot("7-nightfall");

        at.click("next");
        for (const int side : {0, 1}) {
            for (const int slot : {0, 1, 2})
                at.dragCard(Action::Attack, side, slot);
            at.click("lock");
        }
        at.click("next");
        at.enter("roll0", "9");
        at.enter("roll1", "0");
        at.click("resolve");
        QCOMPARE(at.text("outcome"), "Karsk is broken, and Aldmark wins.");
        VERIFY_HAS(at.log(), "7D Funds");
        at.enter("compromise", "The garrison marches out with its colours.");
        at.shoot("8-spoils");
        at.click("allBattles");
        VERIFY_HAS(at.log(), "Ysolde leads 300 of Pikes, 11D: 7 successes.");
        QCOMPARE(at.document().check(), QStringList());
    }

    void aWholeCardFollowsThePointer()
    {
        Storming at;
        at.answer({3, 2});
        auto* hand = at.find<Hand>("hand");
        const QPoint grip = hand->mapTo(&at.window(), hand->itemRect(0).center());
        QTest::mousePress(at.window().windowHandle(), Qt::LeftButton, {}, grip);
        QTest::mouseMove(at.window().windowHandle(), grip + QPoint(40, 10));
        QCOMPARE(at.find("carried")->geometry(),
                 hand->itemRect(0).translated(hand->mapTo(&at.window(), QPoint(40, 10))));
        QTest::mouseRelease(at.window().windowHandle(), Qt::LeftButton, {}, grip + QPoint(40, 10));
        QVERIFY(!at.visible("carried") && at.fight().table().scripts.empty());
    }

    void fightsAQuickBattleByKeyboardAlone()
    {
        Desk desk;
        BattleDriver table(desk);
        // Each of these is one input: a choice, or a value with the key that ends it.
        desk.press(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        for (const char* value : {"Reavers", "1,200", "Militia"}) {
            desk.type(value);
            desk.press(Qt::Key_Tab);
        }
        desk.type("300");
        desk.shoot("quick-battle");
        desk.press(Qt::Key_Return);
        for (const char* successes : {"2", "3"}) {
            desk.type(successes);
            desk.press(Qt::Key_Return);
        }
        QCOMPARE(momentOf(table.fight()), Moment::Script);
        QCOMPARE(table.fight().state().sides[0].start, 9);

        desk.type("81");
        desk.press(Qt::Key_Backspace);
        desk.type("11");
        desk.press(Qt::Key_Left);
        desk.press(Qt::Key_Left, Qt::ShiftModifier);
        desk.press(Qt::Key_Return);
        desk.type("711");
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.find<QLabel>("clashTitle")->text(), "Attack against Coerce");
        desk.shoot("asking");
        table.answer({3, 4});
        const auto& commander = desk.campaign().leaders[idOf<wt::Leader>(desk.campaign(), "Reavers commander")];
        QCOMPARE(commander.abilities.all().size(), 2U);
        QCOMPARE(commander.hesitation, 4);

        while (momentOf(table.fight()) != Moment::Over) {
            desk.press(Qt::Key_Return);
            if (momentOf(table.fight()) == Moment::Script)
                table.script({"111", "111"});
            else
                table.answer({4, 1});
        }
        QCOMPARE(desk.campaign().battles.begin()->winner, 0);
    }

    void namesStayAsTypedOnTheTableAndThePlayerScreen()
    {
        const std::array<QString, 2> names{"<b>&Co", "<img src=x> **x** %2"};
        Desk desk(
            [&](Draft& draft) { startQuickBattle(draft, "pitched-battle", {{{names[0], 100}, {names[1], 100}}}); });
        BattleDriver table(desk);
        desk.window().workspace()->reveal(desk.campaign().battles.begin()->id);
        table.fightToTheEnd(0);
        desk.trigger("showPlayerScreen");
        desk.shoot("markup");
        for (const QString& name : names) {
            VERIFY_HAS(table.log(), name + " musters 7");
            VERIFY_HAS(desk.find<QTextEdit>("playerLog")->toPlainText(), name + " musters 7");
        }
        int labels = 0;
        for (const QWidget* widget : QApplication::allWidgets()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            const auto* button = qobject_cast<const QPushButton*>(widget);
            if (label && label->text().contains(names[0])) {
                QCOMPARE(label->textFormat(), Qt::PlainText);
                ++labels;
            }
            QVERIFY(!(button && button->text().contains(names[0])) && !widget->toolTip().contains("<img"));
        }
        QVERIFY(labels > 5);
    }

    void aUsualVolleyTakesFewKeys()
    {
        Storming at;
        at.answer({3, 2});
        at.script({"111", "145"});
        // Against an Attack, a Defend with its 1s, and a Counterattack's two pools.
        for (const QStringList& numbers : {QStringList{"2", "2"}, {"2", "3", "1"}, {"2", "1", "3"}}) {
            const int keys = at.keysPressed();
            const int volleys = at.fight().state().volley;
            at.press(Qt::Key_Return);
            at.score(numbers);
            QCOMPARE(at.fight().state().volley, volleys + 1);
            QVERIFY(at.keysPressed() - keys <= 8);
        }
    }

    void aSlipIsCaughtOrUndoneInOneStep()
    {
        Storming at;
        at.openWith("111", "111");
        at.score({"2", "77"});
        QCOMPARE(at.fight().state().volley, 0);
        at.find("roll1")->setFocus();
        at.press(Qt::Key_A, Qt::ControlModifier);
        at.score({"4"});
        QCOMPARE(at.text("disposition0"), "5");
        at.trigger("undo");
        QCOMPARE(at.text("disposition0"), "9");
        QCOMPARE(at.find<QLineEdit>("roll0")->text(), "2");
    }

    void aScriptOnPaperIsTypedAtTheReveal()
    {
        Storming at;
        at.click("paper0");
        at.answer({3, 2});
        at.script({"", "444"});
        const int keys = at.keysPressed();
        at.press(Qt::Key_Return);
        at.shoot("on-paper");
        at.type("1");
        at.press(Qt::Key_Down);
        at.press(Qt::Key_Return);
        QCOMPARE(at.text("headline0"), "Bren rolls 9D");
        at.score({"5", "3", "1"});
        QCOMPARE(at.fight().state().sides[1].disposition, 12);
        QVERIFY(at.keysPressed() - keys <= 12);
    }

    void resumesMidVolleyWithTheSameFaces()
    {
        Storming at;
        at.click("program1");
        at.openWith("111", "444");
        at.score({"5"});
        const pitched::Volley before = *at.fight().table().revealed;
        QCOMPARE(before[1].rolled.test.details.faces.size(), 11U);

        at.restart();
        QCOMPARE(at.find<QLineEdit>("roll0")->text(), "5");
        at.trigger("undo");
        at.press(Qt::Key_Return);
        QVERIFY(*at.fight().table().revealed == before);
        at.press(Qt::Key_Return);
        QCOMPARE(at.fight().state().volley, 1);
    }

    void theCurtainHidesAllButThePlayersOwnSide()
    {
        Storming at;
        at.answer({3, 2});
        at.click("switchSide");
        at.type("456");
        at.click("switchSide");
        at.click("handOver");
        QVERIFY(!at.visible("log") && !at.visible("views") && !at.visible("switchSide"));
        QVERIFY(!at.find("script1")->accessibleDescription().contains("Defend"));
        at.type("12");
        at.shoot("curtain");
        for (const Qt::Key shortcut : {Qt::Key_Z, Qt::Key_K, Qt::Key_P, Qt::Key_1})
            at.press(shortcut, Qt::ControlModifier);
        QCOMPARE(QApplication::activeWindow()->objectName(), "curtain");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Space})
            at.press(key);
        QVERIFY(!at.visible("log"));
        at.shoot("hand-back");
        at.click("liftCurtain");
        const pitched::Script script = at.fight().table().script(0, 0);
        QVERIFY(script.locked && script.cards[1].action == Action::Flank);
        VERIFY_HAS(at.find("script1")->accessibleDescription(), "Defend");
    }

    void theSampleHasOneBattleFoughtAndOneToFight()
    {
        Desk desk(addSample);
        desk.trigger("battlesView");
        auto* list = desk.find<QListView>("battleList");
        list->setFocus();
        desk.press(Qt::Key_End);
        VERIFY_HAS(BattleDriver(desk).log(), "Merrowmark wins");
        desk.shoot("battle-list");
        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_Return);
        QCOMPARE(momentOf(BattleDriver(desk).fight()), Moment::Muster);
        desk.shoot("sample-muster");
    }
};

QTEST_MAIN(BattleTest)
#include "battle_test.moc"
