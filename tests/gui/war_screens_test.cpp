#include "core/campaign/map/marching.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/treasury.h"
#include "core/document/annals_of.h"
#include "core/exchange/sample.h"
#include "core/report/career.h"
#include "tests/gui/support/battle_driver.h"
#include "tests/gui/support/map_hands.h"
#include "tests/gui/support/storming.h"
#include "tests/support/told_war.h"
#include "tests/support/wars.h"
#include "ui/common/row_list.h"

#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTextEdit>

using namespace wt;
using namespace wt::test;

namespace {

QString textOf(Desk& desk, const QString& name)
{
    return desk.find<QLabel>(name)->text();
}

QString linesOf(Desk& desk, const QString& name)
{
    const QAbstractItemModel* model = desk.find<RowList>(name)->model();
    QString text;
    for (int row = 0; row < model->rowCount(); ++row) {
        for (int column = 0; column < model->columnCount(); ++column)
            text += model->index(row, column).data().toString() + u'|';
    }
    return text;
}

void advanceToEvent(Desk& desk)
{
    desk.trigger("advanceToEvent");
    desk.click("submit");
    desk.settle();
}

} // namespace

class WarScreensTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void aGarrisonIsStarvedOutAndRansomed()
    {
        Desk desk(addSiegeOfKarsk);
        const Rows before = desk.document().store().rows();
        desk.click("advance");
        QCOMPARE(textOf(desk, "reach"), "84 days, to 25 Blossom 1");
        QVERIFY(textOf(desk, "why").contains("The stores of Karsk run out"));
        QVERIFY(linesOf(desk, "preview").contains("Disease takes 20 soldiers of Host"));
        QCOMPARE(desk.campaign().today(), 0);
        desk.shoot("war-advance");
        desk.click("submit");
        QCOMPARE(textOf(desk, "today"), "25 Blossom 1");
        advanceToEvent(desk);
        desk.click("acceptYield");
        desk.enter("funds0", "5");
        desk.click("submit");

        desk.trigger("ledgerView");
        QVERIFY(linesOf(desk, "prisoners").startsWith("Held|Orm|"));
        desk.click("prisonerNotes");
        desk.type("On parole");
        desk.click("submit");
        VERIFY_HAS(desk.find("prisonerNotes")->toolTip(), "On parole");
        desk.enter("ransom", "2");
        desk.click("ransomThem");
        QCOMPARE(textOf(desk, "funds"), "7D of Funds");
        QVERIFY(linesOf(desk, "payments").contains("Ransom of Orm"));
        QVERIFY(!desk.find("ransomThem")->isEnabled());
        desk.find<QAbstractItemView>("prisoners")->setFocus();
        desk.press(Qt::Key_Up);
        desk.click("setApart");
        desk.enter("apartCount", "30");
        desk.click("submit");
        desk.click("freeThem");
        desk.shoot("war-prisoners");
        VERIFY_HAS(linesOf(desk, "prisoners"), "Freed|30 soldiers of Garrison");
        QVERIFY(linesOf(desk, "prisoners").startsWith("Held|"));
        while (desk.document().store().nextStep(Direction::Undo))
            desk.trigger("undo");
        QVERIFY(desk.document().store().rows() == before);
        QVERIFY(!desk.visible("decision"));
    }

    void whateverTabReachesHasAName()
    {
        Desk desk(addToldWar);
        QStringList nameless;
        for (const Qt::Key view : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
            desk.press(view, Qt::ControlModifier);
            for (QWidget* widget : desk.window().findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() &&
                    QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                    nameless << widget->metaObject()->className() + (u' ' + widget->objectName());
            }
        }
        QCOMPARE(nameless.join(u'\n'), "");
    }

    void aDateIsTypedStraightAfterItsKey()
    {
        Desk desk(withReliefComing);
        desk.press(Qt::Key_F8);
        desk.type("9");
        QCOMPARE(desk.find<QLineEdit>("untilDay")->text(), "9");
    }

    void reliefIsFoughtAndTheAftermathEdited()
    {
        Desk desk(withReliefComing);
        QCOMPARE(desk.find("siegeStores")->accessibleDescription(), "84 days; relief in 6");
        QVERIFY(linesOf(desk, "comingUp").startsWith("7 Thaw|Relief reaches Karsk|"));
        advanceToEvent(desk);
        QCOMPARE(textOf(desk, "headline"), "Relief comes to the relief of Karsk");
        desk.shoot("war-relief");
        desk.click("later");
        desk.click("decide");
        desk.click("splitSiege");
        desk.click("submit");
        desk.click("submit");
        BattleDriver(desk).fightToTheEnd(1);
        desk.click("closeBattle");
        const Army relief = desk.campaign().armies[idOf<Army>(desk.campaign(), "Relief")];
        const QString dead = "dead" + QString::number(relief.units[0].id.value);
        desk.enter(dead, "9000");
        desk.click("submit");
        QVERIFY(textOf(desk, "error").contains("Spears has only 1,500 fit"));
        desk.enter(dead, "700");
        desk.choose("status" + QString::number(relief.commander.value), "Captive");
        QVERIFY(!desk.visible("treated" + QString::number(idOf<Leader>(desk.campaign(), "Ysolde").value)));
        desk.choose("wound" + QString::number(relief.commander.value), "midi");
        desk.find("treated" + QString::number(relief.commander.value));
        desk.shoot("war-aftermath");
        desk.click("submit");
        QVERIFY(censusOf(desk.campaign(), relief.faction).lost.dead >= 700);
        QCOMPARE(desk.campaign().armies[relief.id].way, std::vector{idOf<Place>(desk.campaign(), "Vessary")});
        QCOMPARE(desk.campaign().sieges.size(), 1);

        const auto timesTold = [&](const QString& kind) {
            return std::ranges::count(desk.document().store().chronicle().entries({}), kind,
                                      [](const Entry& entry) { return entry.phrase.kind; });
        };
        QCOMPARE(timesTold("battle.won"), 1);
        desk.settle();
        desk.press(Qt::Key_Return);
        desk.find("siegeTitle");
        desk.trigger("battlesView");
        desk.click("reopenBattle");
        QCOMPARE(timesTold("battle.won"), 0);
        desk.click("closeBattle");
        QCOMPARE(desk.find<QComboBox>("wound" + QString::number(relief.commander.value))->currentText(), "midi");
        QCOMPARE(desk.find<QLineEdit>(dead)->text(), "700");
        desk.shoot("war-aftermath-again");
        desk.click("proposeAfresh");
        QVERIFY(desk.find<QLineEdit>(dead)->text() != u"700");
        desk.press(Qt::Key_Escape);
        desk.trigger("undo");
        QCOMPARE(timesTold("battle.won"), 1);

        desk.trigger("advanceWeek");
        desk.click("submit");
        desk.click("reopenBattle");
        QVERIFY(textOf(desk, "conflicts").contains("Relief has marched since"));
        desk.click("submit");
        QCOMPARE(desk.campaign().leaders[relief.commander].status, LeaderStatus::Active);
        QCOMPARE(desk.document().check(), QStringList());
    }

    void reliefJoinsAnOpenAssaultAndLeavesIt()
    {
        Desk desk(withReliefComing);
        desk.click("assault");
        desk.click("overWeeks");
        desk.click("submit");
        BattleDriver driver(desk);
        driver.answer({2, 2});
        QCOMPARE(driver.fight().setup().clock.scale, pitched::Scale::Days);
        advanceToEvent(desk);
        desk.shoot("war-arrival");
        desk.click("join1");
        QCOMPARE(desk.campaign().battles[driver.battle()].sides[1].armies.size(), 2);
        desk.trigger("leaveAction");
        desk.choose("leaver", "Relief");
        desk.click("submit");
        QCOMPARE(desk.campaign().battles[driver.battle()].sides[1].armies.size(), 1);
    }

    void aWarIsBegunOnTheMap()
    {
        Desk desk([](Draft& draft) { draft.add(Place{.name = "Aldgate", .position = Point{100, 200}}); });
        desk.click("armyTool");
        clickOnMap(desk, "Aldgate");
        desk.type("Host");
        desk.press(Qt::Key_Tab);
        desk.type("900");
        desk.press(Qt::Key_Return);
        desk.choose("cardFaction", "A new faction");
        desk.settle();
        desk.type("Blue");
        desk.click("factionIsPlayers");
        desk.click("submit");
        const Army host = desk.campaign().armies[idOf<Army>(desk.campaign(), "Host")];
        QCOMPARE(soldiersOf(host.units), 900);
        QCOMPARE(desk.campaign().nameOf(host.faction), "Blue");
        QVERIFY(desk.campaign().factions[host.faction].runByPlayers);
        desk.trigger("undo");
        QVERIFY(desk.campaign().factions.empty());
    }

    void aMeetingIsAnsweredByKeys()
    {
        Desk desk(withReliefComing);
        advanceToEvent(desk);
        QCOMPARE(desk.find("withdraw")->accessibleDescription(), "Relief falls back to Vessary.");
        desk.press(Qt::Key_Return);
        desk.settle();
        desk.press(Qt::Key_Down);
        QCOMPARE(desk.find<QComboBox>("system")->currentIndex(), 1);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.campaign().battles.size(), 1);
    }

    void aRecapWithNoGameNightTellsTheLatestStory()
    {
        Desk desk([](Draft& draft) {
            withReliefComing(draft);
            draft.factions.edit(draft.armies[idOf<Army>(draft, "Host")].faction).runByPlayers = true;
        });
        desk.click("lift");
        desk.document().edit([](Draft& draft) {
            draft.editSettings().day += 400;
            draft.label = {"step.orders"};
        });
        desk.trigger("chronicleView");
        desk.click("previously");
        const QString recap = desk.find<QTextEdit>("recapText")->toPlainText();
        VERIFY_HAS(recap, "is lifted");
        VERIFY_HAS(recap, "Host: 1,000 fit. ");
    }

    void aResultIsDeclared()
    {
        Desk desk(withReliefComing);
        advanceToEvent(desk);
        desk.click("declare");
        desk.click("submit");
        desk.find("aftermath");
        desk.click("submit");
        QVERIFY(desk.campaign().sieges.empty() && desk.campaign().decisions.empty());
        QCOMPARE(soldiersOf(desk.campaign().armies[idOf<Army>(desk.campaign(), "Host")].units), 700);
    }

    void aPlayerRollsForTheSiege()
    {
        Desk desk([](Draft& draft) {
            addSiegeOfKarsk(draft);
            draft.leaders.edit(idOf<Leader>(draft, "Ysolde")).player = "Ana";
        });
        desk.click("bombard");
        desk.click("lines");
        desk.click("submit");
        advanceToEvent(desk);
        QCOMPARE(textOf(desk, "pool"), "Perception B4 against Ob 2, untrained, so the Ob is doubled");
        desk.enter("persona", "3");
        desk.click("fate");
        desk.shoot("war-test");
        desk.enter("successes", "2");
        desk.click("submit");
        QCOMPARE(desk.campaign().sieges.begin()->lines, 1);
        const Career career = careerOf(annalsOf(desk.document(), Reader::Gm, EntryFilter{.bookkeeping = true}),
                                       idOf<Leader>(desk.campaign(), "Ysolde"));
        QCOMPARE(career.tally.lines(), (QStringList{"Fortifications: 1 routine", "Spent: 1 Fate, 3 Persona"}));
        advanceToEvent(desk);
        desk.enter("successes", "6");
        desk.click("submit");
        QCOMPARE(desk.find("siegeWalls")->accessibleDescription(), "5 of 6");
        desk.click("lift");
        QVERIFY(!desk.visible("siegeTitle"));
    }

    void theCalendarAndTheNumbersAreEdited()
    {
        Desk desk(addSmallWar);
        desk.trigger("calendar");
        desk.enter("todayDay", "28");
        desk.enter("todayYear", "812");
        desk.enter("monthName0", "<b>Melt");
        desk.enter("monthDays0", "20");
        desk.click("removeMonth3");
        desk.shoot("war-calendar");
        desk.click("submit");
        QCOMPARE(textOf(desk, "today"), "20 <b>Melt 812");
        QCOMPARE(desk.campaign().calendar().daysInYear(), 320);

        desk.trigger("warRules");
        desk.shoot("war-numbers");
        desk.enter("hunger_loss", "lots");
        desk.click("submit");
        QVERIFY(textOf(desk, "error").contains("from 0% to 100%"));
        desk.enter("hunger_loss", "7.5");
        desk.click("submit");
        QVERIFY(desk.campaign().rules() == WarRules{.hungerLoss = 0.075});

        desk.trigger("dateAhead");
        desk.enter("appointmentText", "The comet");
        desk.click("submit");
        advanceToEvent(desk);
        QCOMPARE(desk.campaign().today(), 7);
        QCOMPARE(desk.notice(), "The comet");
    }

    void theLedgerKeepsCount()
    {
        Desk desk(addSample);
        desk.shoot("war-sample");
        desk.trigger("ledgerView");
        desk.shoot("war-ledger");
        const FactionId merrowmark = idOf<Faction>(desk.campaign(), "Merrowmark");
        desk.enter("paymentDice", "-9");
        desk.click("enterPayment");
        QCOMPARE(fundsOf(desk.campaign(), merrowmark), -5);
        desk.click("addCounter");
        desk.type("Honour");
        desk.enter("counterValue2", "4");
        QCOMPARE(desk.campaign().counters[idOf<Counter>(desk.campaign(), "Honour")].value, 4);
        desk.click("counterNotes2");
        desk.type("Owed to the Margrave");
        desk.shoot("war-notes");
        desk.click("submit");
        QCOMPARE(desk.campaign().counters[idOf<Counter>(desk.campaign(), "Honour")].notes.players,
                 "Owed to the Margrave");
        desk.choose("relation", "Neutral");
        QCOMPARE(relationOf(desk.campaign(), merrowmark, idOf<Faction>(desk.campaign(), "Cindral")), Relation::Neutral);
        QVERIFY(desk.campaign().sieges.empty());
    }
};

QTEST_MAIN(WarScreensTest)
#include "war_screens_test.moc"
