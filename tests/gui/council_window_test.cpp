#include "core/campaign/map/marching.h"
#include "core/systems/battles.h"
#include "core/systems/company/company_system.h"
#include "core/systems/engine/fight.h"
#include "core/systems/pitched/questions.h"
#include "tests/gui/support/storming.h"
#include "tests/support/wars.h"
#include "ui/battle/script_row.h"
#include "ui/council/trade_grid.h"

#include <QComboBox>
#include <QRegularExpression>
#include <QSlider>

using namespace wt;
using namespace wt::test;
using pitched::Action;

namespace {

/// What a forecast's bar says, once it has one that is not `old`.
QString forecastIn(const QWidget* within, const QString& old = {})
{
    const QWidget* bar = within->findChild<QWidget*>("chances");
    if (!QTest::qWaitFor([&] { return bar->accessibleName().contains(" wins ") && bar->accessibleName() != old; },
                         20'000))
        throw Error("The forecast says: " + bar->accessibleName());
    return bar->accessibleName();
}

int firstChanceIn(const QString& forecast)
{
    return QRegularExpression(R"((\d+)%)").match(forecast).captured(1).toInt();
}

void advanceToTheMeeting(Desk& desk)
{
    desk.trigger("advanceToEvent");
    desk.click("submit");
    desk.settle();
}

} // namespace

class CouncilWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void everyRollShowsItsOddsUntilTheyAreSwitchedOff()
    {
        Storming at;
        at.click("addProvisions0");
        QCOMPARE(at.find("strategy0Odds")->accessibleName(), "Odds: Mean 2.0");
        VERIFY_HAS(at.find<QComboBox>("provisions0Amount")->itemText(1), "50%, the best bet");
        at.choose("provisions0Amount", "+3");
        QCOMPARE(at.find("provisions0Odds")->accessibleName(), "Odds: 19% to pass");
        const QString beforeMuster = forecastIn(at.find("forecast"));
        at.shoot("council-muster");
        at.openWith("111", "444");
        forecastIn(at.find("forecast"), beforeMuster);
        at.shoot("council-roll");
        const int unaided = firstChanceIn(at.find("roll0Odds")->accessibleName());
        QCOMPARE(firstChanceIn(at.find("roll1Odds")->accessibleName()), 100 - unaided);
        at.enter("amount1", "2");
        QVERIFY(firstChanceIn(at.find("roll0Odds")->accessibleName()) > unaided);
        at.enter("roll0", "0");
        QCOMPARE(at.find("roll1Odds")->accessibleName(), "Odds: 100% to pass");

        at.trigger("oddsOff");
        QVERIFY(!at.visible("roll1Odds") && !at.visible("chances"));
    }

    void playersSeeOddsOnlyIfTheGmSaysSo()
    {
        Storming at;
        at.document().edit([](Draft& draft) {
            draft.factions.edit(idOf<Faction>(draft, "Aldmark")).runByPlayers = true;
            draft.label = {"step.noted"};
        });
        at.answer({3, 2});
        at.click("handOver");
        QVERIFY(!at.visible("showTrades") && !at.visible("askAdvice") && !at.visible("chances"));
        at.click("handBack");
        at.click("liftCurtain");
        at.click("script0");
        at.press(Qt::Key_Left);
        at.script({"111", "444"});
        at.press(Qt::Key_Return);
        at.trigger("showPlayerScreen");
        const auto strips = [&] {
            QStringList shown;
            for (const QWidget* part : at.find("boardGrid0")->window()->findChildren<QWidget*>()) {
                if (part->isVisible() && part->accessibleName().startsWith("Odds"))
                    shown << part->accessibleName();
            }
            return shown;
        };
        QCOMPARE(strips(), QStringList());
        at.trigger("oddsForEveryone");
        // Their own pool, and nothing that depends on the enemy's.
        QTRY_COMPARE(strips(), QStringList{"Odds: Mean 5.5"});
    }

    void theTableAndTheAdviceHelpToScript()
    {
        Storming at;
        at.answer({3, 2});
        at.click("showTrades");
        auto* grid = at.find<TradeGrid>("trades");
        VERIFY_HAS(grid->accessibleDescription(), "Attack against Feint deals 5.5 and takes 0.0");
        at.shoot("council-table");
        at.click(grid, grid->cellRect(6, 3).center());
        QCOMPARE(at.fight().table().script(0, 0).cards[0].action, Action::Feint);
        at.type("1");
        VERIFY_HAS(grid->accessibleDescription(), "Attack against Feint deals 3.5");

        at.click("askAdvice");
        QTRY_VERIFY_WITH_TIMEOUT(at.visible("useAdvice0"), 20'000);
        VERIFY_HAS(at.find<QLabel>("reason0")->text(), "the council plays it");
        at.shoot("council-advice");
        at.click("useAdvice0");
        at.click("lock");
        QVERIFY(at.fight().table().script(0, 0).locked);
    }

    void theComputerLocksFirstAndFightsToTheEnd()
    {
        Storming at;
        at.window().workspace()->reveal(at.leader("Oder").id);
        at.choose("temperament", "Cautious");
        QCOMPARE(at.leader("Oder").temperament, Temperament::Cautious);
        at.shoot("council-leader");
        at.window().workspace()->reveal(at.campaign().battles.begin()->id);
        at.enter("adjustment0", "20");
        at.enter("adjustment1", "60");
        at.enter("strategy0", "3");
        at.enter("strategy1", "2");
        at.click("begin");
        at.click("computer1");
        QVERIFY(at.find<ScriptRow>("script1")->slot(0).card->title.isEmpty());
        at.dragCard(Action::Attack, 0, 0);
        const pitched::Script locked = at.fight().table().script(0, 1);
        QVERIFY(locked.locked);
        at.shoot("council-computer");
        at.trigger("undo");
        at.dragCard(Action::Feint, 0, 0);
        QVERIFY(at.fight().table().script(0, 1) == locked);

        at.click("paper0");
        for (int volley = 0; volley < 4 && !at.fight().state().outcome; ++volley) {
            at.click("next");
            at.type("1");
            at.answer({1, 0});
        }
        QCOMPARE(std::get<pitched::Volley>(at.fight().step(1).orders)[1].action, locked.cards[0].action);
        QCOMPARE(at.fight().state().volley, 4);
        at.trigger("finishOffScreen");
        QCOMPARE(momentOf(at.fight()), pitched::Moment::Over);

        at.trigger("replayBattle");
        QTRY_VERIFY_WITH_TIMEOUT(at.find("swing")->accessibleDescription().contains("Aldmark wins"), 20'000);
        const QString atMuster = at.find("swing")->accessibleDescription();
        at.find<QSlider>("volleys")->setFocus();
        at.press(Qt::Key_End);
        VERIFY_HAS(at.find("swing")->accessibleDescription(), " wins 0%");
        QVERIFY(at.find("swing")->accessibleDescription() != atMuster);
        at.shoot("council-replay");
    }

    void aCompanyIsAdvisedAgainstTheComputer()
    {
        Desk desk([](Draft& draft) {
            addTwoArmies(draft);
            startBattle(draft, {.system = "company-battle",
                                .armies = {{{idOf<Army>(draft, "Host")}, {idOf<Army>(draft, "Garrison")}}}});
        });
        const BattleId battle = desk.campaign().battles.begin()->id;
        desk.window().workspace()->reveal(battle);
        for (int step = 0; step < 2; ++step) {
            desk.enter("score0_0", "3");
            desk.enter("score1_0", "2");
            desk.click("next");
        }
        desk.click("computer1");
        forecastIn(desk.find("forecast"));
        desk.click("askAdvice");
        QTRY_VERIFY_WITH_TIMEOUT(desk.visible("useAdvice0"), 60'000);
        desk.shoot("council-company-advice");
        desk.click("useAdvice0");
        desk.click("next");
        desk.click("next");
        desk.shoot("council-company");
        const engine::Fight fight(company::rulebook(), desk.document().record(battle));
        QVERIFY(fight.now().state.as<company::State>().companies[1].played[0].has_value());
        VERIFY_HAS(desk.find("score0_0Odds")->accessibleName(), "Odds: ");
    }

    void aMeetingsForecastFollowsEdits()
    {
        Desk desk(withReliefComing);
        advanceToTheMeeting(desk);
        const QString first = forecastIn(desk.find("decision"));
        desk.shoot("council-meeting");
        desk.click("chances");
        const QWidget* window = desk.find("forecastWindow");
        QCOMPARE(forecastIn(window), first);
        VERIFY_HAS(desk.find<QLabel>("basis")->text(), "10,000 battles");
        desk.shoot("council-forecast");

        desk.document().edit([](Draft& draft) {
            draft.armies.edit(idOf<Army>(draft, "Relief")).units[0].soldiers = 100'000;
            draft.label = {"step.noted"};
        });
        const QString stronger = forecastIn(window, first);
        QVERIFY(firstChanceIn(stronger) > firstChanceIn(first));
        desk.choose("assumed0", "At random");
        const QString aimless = forecastIn(window, stronger);
        QVERIFY(firstChanceIn(aimless) < firstChanceIn(stronger));
        desk.choose("assumed0", "The same three");
        for (const char* card : {"assumedCard0_0", "assumedCard0_1", "assumedCard0_2"})
            desk.choose(card, "Ritual");
        QTRY_COMPARE(firstChanceIn(forecastIn(window, aimless)), 0);
        desk.shoot("forecast-script");
        QVERIFY(desk.campaign().battles.empty());
    }

    void oneClickFightsAMeetingAndOffersItsAftermath()
    {
        Desk desk(withReliefComing);
        advanceToTheMeeting(desk);
        desk.click("offScreen");
        desk.find("aftermath");
        desk.click("submit");
        QCOMPARE(desk.campaign().battles.begin()->stage, Stage::Closed);
        QCOMPARE(wartable({"check", desk.document().path()}).err, "");
    }
};

QTEST_MAIN(CouncilWindowTest)
#include "council_window_test.moc"
