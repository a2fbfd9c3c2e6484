#include "core/systems/battles.h"
#include "core/systems/pitched/house_rules.h"
#include "tests/gui/support/storming.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QTextEdit>

using namespace wt;
using namespace wt::test;

class RulingsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void aRulingThatChangesARolledPoolTakesTheRollBack()
    {
        Storming at;
        at.openWith("111", "444");
        at.click("roll1Roll");
        const auto faces = [&] { return at.fight().table().revealed->back().rolled.test.details.faces; };
        const std::vector<int> eleven = faces();
        at.trigger("overrideAction");
        at.enter("setDice1", "2");
        at.enter("rulingText", "Boiling oil");
        at.click("submit");
        QVERIFY(faces().empty());
        at.click("roll1Roll");
        QCOMPARE(faces().size(), 13U);
        QVERIFY(std::ranges::equal(eleven, faces() | std::views::take(11)));
    }

    void itemisesForksHelpArthaAndDetachments()
    {
        Storming at;
        at.openWith("211", "111");
        at.click("bonus0");
        at.find("forks")->setFocus();
        at.type("+2D");
        at.press(Qt::Key_Space);
        at.enter("stranger", "Old Tom");
        at.enter("persona", "2");
        at.enter("rulingOb", "1");
        at.click("submit");
        VERIFY_HAS(at.text("error"), "needs a reason");
        at.enter("rulingReason", "Mud");
        at.shoot("forks");
        at.click("submit");
        at.click("troops0");
        at.enter("heads1", "12");
        at.shoot("troops");
        at.click("submit");
        VERIFY_HAS(at.chips("terms0"), "+1 help (Old Tom), +2 Persona, +3 mounted, +2 Flank, +1 Ob by ruling");
    }

    void aForcedSteelTestTakesHelpAndArtha()
    {
        Storming at;
        at.openWith("711", "811");
        at.score({"5"});
        at.pick("roll1Artha", "Help");
        at.enter("stranger", "Old Tom");
        at.enter("persona", "2");
        at.shoot("steel-aid");
        at.click("submit");
        QCOMPARE(at.text("headline1"), "Oder tests Steel, 10D against Ob 7");
        at.shoot("steel");
        at.find("roll1")->setFocus();
        at.answer({7, 0});
        VERIFY_HAS(at.log(), "+1 help (Old Tom), +2 Persona · a difficult test");
    }

    void undoFirstTakesBackWhatIsBeingTyped()
    {
        Desk desk([](Draft& draft) { startQuickBattle(draft, {}, {{{"North", 900}, {"South", 700}}}); });
        desk.window().workspace()->reveal(desk.campaign().battles.begin()->id);
        const Rows before = desk.document().store().rows();
        desk.enter("adjustment0", "2");
        const Rows adjusted = desk.document().store().rows();
        desk.find("adjustment1")->setFocus();
        desk.type("5");
        desk.trigger("undo");
        QVERIFY(desk.document().store().rows() == adjusted);
        desk.trigger("undo");
        QVERIFY(desk.document().store().rows() == before);
    }

    void anUntrainedLeaderRollsTheRoot()
    {
        Storming at;
        at.openWith("111", "611");
        at.trigger("undo");
        at.click("unlock0");
        at.type("4");
        at.press(Qt::Key_Return);
        at.press(Qt::Key_Return);
        at.click("roll1Untrained");
        at.score({"B5", "B4"});
        VERIFY_HAS(at.chips("terms1"), "Will/Perception B4, untrained");
        QCOMPARE(at.leader("Oder").abilities.find("Tactics")->exponent, 0);
    }

    void overridesNeedAReasonAndAreMarked()
    {
        Storming at;
        at.openWith("111", "444");
        at.press(Qt::Key_R, Qt::ControlModifier);
        at.enter("setDisposition1", "40");
        at.enter("setStart1", "60");
        at.enter("setDisposition0", "1");
        at.enter("setWound3-0-0", "1");
        at.click("submit");
        VERIFY_HAS(at.text("error"), "needs a reason");
        at.enter("rulingText", "<b>A dragon</b> lands");
        at.shoot("override");
        at.click("submit");
        VERIFY_HAS(at.log(), "<b>A dragon</b> lands §");
        QCOMPARE(at.text("headline0"), "Ysolde rolls 4D");
        QCOMPARE(at.leader("Ysolde").wounds.at(0).severity, bw::Severity::Midi);
        at.shoot("sixty-dice");
    }

    void aRetakeRewindsOnlyTheBattle()
    {
        Storming at;
        at.openWith("111", "444");
        at.score({"9", "4", "1"});
        at.trigger("renameCampaign");
        at.score({"Renamed since"});
        QMenu* menu = at.find<QPushButton>("retake")->menu();
        emit menu->aboutToShow();
        menu->actions().first()->trigger();
        QCOMPARE(at.text("disposition1"), "14");
        QCOMPARE(at.walls(), 7);
        QVERIFY(at.leader("Oder").wounds.empty());
        QCOMPARE(at.campaign().settings().name, "Renamed since");
        at.press(Qt::Key_Return);
        QCOMPARE(at.text("clashTitle"), "Attack against Defend");
    }

    void healsCastsReinforcesAndDuels()
    {
        Storming at;
        at.openWith("181", "444");
        at.score({"8", "4", ""});
        at.click("wounds");
        at.click("attemptOption");
        at.shoot("attempt");
        at.click("submit");
        VERIFY_HAS(at.log(), "Oder spends Persona");

        at.click("next");
        at.click("bonus0");
        at.enter("spell", "Fog");
        at.enter("spellOb", "2");
        at.click("submit");
        at.answer({3, 0});
        at.click("effect");
        at.enter("setOb1", "2");
        at.click("submit");
        VERIFY_HAS(at.chips("chips1"), "+2 Ob next action");
        at.click("next");
        at.answer({0, 0});

        at.click("wounds");
        at.enter("attemptSuccesses", "2");
        at.click("submit");
        QVERIFY(at.leader("Oder").wounds.empty());

        at.trigger("reinforceAction");
        at.find("armies0")->setFocus();
        at.type("R");
        at.press(Qt::Key_Space);
        at.choose("side", "Karsk");
        at.click("submit");
        QCOMPARE(at.text("disposition1"), "12");

        at.click("endBattle");
        at.choose("ending", "The champion of Karsk");
        at.click("submit");
        QCOMPARE(at.text("outcome"), "The champion of Karsk wins the duel, and the battle.");
    }

    void aParleyCanEndInPeace()
    {
        Storming at;
        at.click("parley");
        at.score({"Oder offers the tolls."});
        at.click("decline");
        at.click("submit");
        VERIFY_HAS(at.log(), "Oder offers the tolls.");
        QCOMPARE(at.text("outcome"), "The sides make peace, and no battle is fought.");
    }

    void houseRulesReachNewBattlesAndTheReference()
    {
        Desk desk(addTwoArmies);
        desk.trigger("battlesView");
        desk.shoot("no-battles");
        desk.trigger("pitched-battleRules");
        desk.click("mortalWounds");
        desk.click("navalTables");
        desk.find<QTabWidget>("tables")->setCurrentIndex(2);
        desk.shoot("house-rules");
        desk.click("submit");

        desk.trigger("newBattle");
        for (const int side : {0, 1}) {
            desk.find(QStringLiteral("armies%1").arg(side))->setFocus();
            desk.type(side == 0 ? "H" : "G");
            desk.press(Qt::Key_Space);
        }
        desk.shoot("new-battle");
        desk.click("submit");
        const pitched::Setup setup = BattleDriver(desk).fight().setup();
        QVERIFY(setup.rules.mortalWounds);
        QVERIFY(setup.tables == pitched::navalCustoms().tables);
        QCOMPARE(setup.sides[1].fort, 7);

        desk.trigger("rules");
        VERIFY_HAS(desk.find<QTextEdit>("referenceText")->toPlainText(), "Grand fleet, armada");
    }
};

QTEST_MAIN(RulingsTest)
#include "rulings_test.moc"
