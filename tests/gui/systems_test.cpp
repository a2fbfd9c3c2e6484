#include "core/campaign/war/settings_edits.h"
#include "core/campaign/war/soldiers.h"
#include "core/systems/battles.h"
#include "core/systems/clock/clock_system.h"
#include "core/systems/company/company_system.h"
#include "core/systems/phased/customs.h"
#include "core/systems/systems.h"
#include "tests/gui/support/engine_driver.h"
#include "tests/gui/support/pdf.h"
#include "tests/gui/support/storming.h"
#include "ui/battle/battalion/field_view.h"
#include "ui/battle/hand.h"
#include "ui/battle/script_row.h"

#include <QListWidget>
#include <QSlider>
#include <QTabBar>

using namespace wt;
using namespace wt::test;

namespace {

/// The storming of Karsk in one of the systems, with the players as its attackers.
struct Assault : Desk, EngineDriver {
    explicit Assault(const engine::Rulebook& rulebook)
        : Desk([&](Draft& draft) {
              addTwoArmies(draft);
              draft.factions.edit(idOf<Faction>(draft, "Aldmark")).runByPlayers = true;
              draft.armies.edit(idOf<Army>(draft, "Garrison")).units[0].soldiers = 800;
              startBattle(draft, {.system = rulebook.id(),
                                  .armies = {{{idOf<Army>(draft, "Host")}, {idOf<Army>(draft, "Garrison")}}},
                                  .place = idOf<wt::Place>(draft, "Karsk"),
                                  .wallsHeldBy = 1});
          }),
          EngineDriver(static_cast<Desk&>(*this), rulebook), system(rulebook.id())
    {
        window().workspace()->reveal(battle().id);
        settle();
    }

    QString text(const QString& name) { return find<QLabel>(name)->text(); }
    Census censusOf(const QString& faction) { return wt::censusOf(campaign(), idOf<Faction>(campaign(), faction)); }
    int counter(const QString& name) { return campaign().counters[idOf<Counter>(campaign(), name)].value; }

    void showPlayers()
    {
        trigger("showPlayerScreen");
        find("playerScreen")->resize(window().size());
        settle();
        if (qEnvironmentVariableIsSet("WARTABLE_SHOTS"))
            find("playerScreen")->grab().save(qEnvironmentVariable("WARTABLE_SHOTS") + u'/' + system + "-players.png");
        pictured = find("boardPicture")->accessibleDescription();
        footer = text("boardHeadline");
        playersRead.clear();
        for (const QLabel* label : find("playerScreen")->findChildren<QLabel*>())
            playersRead += label->text() + u'\n';
        trigger("showPlayerScreen");
    }

    void applyAftermath()
    {
        shoot(system + "-over");
        click("closeBattle");
        QStringList counters;
        for (const QWidget* field : find("aftermath")->findChildren<QWidget*>(QRegularExpression("^counter")))
            counters << field->objectName();
        shoot(system + "-aftermath");
        QCOMPARE(counters.removeDuplicates(), 0);
        click("submit");
    }

    /// Its sheet and its report.
    QString printed()
    {
        QString all;
        for (const char* what : {"sheet", "report"}) {
            const QString path =
                qEnvironmentVariable("WARTABLE_SHOTS", pathBeside({})) + u'/' + system + u'-' + what + ".pdf";
            const Run run = wartable({"print", document().path(), "--what", what, "--name", battle().name, "-o", path});
            all += run.status == 0 && Pdf(path).smallestPoints() > 8.9 ? Pdf(path).text() : throw Error(run.err);
        }
        return all;
    }

    QString system;
    QString pictured;
    QString footer;
    QString playersRead;
};

} // namespace

class SystemsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void aCompanyBattleIsScriptedSpentAndWon()
    {
        using namespace company;
        Assault desk(rulebook());
        desk.enter("objective0", "Take the <b>gate</b>");
        desk.click("superior-equipment0");
        desk.shoot("company-muster");
        desk.choose("contact", "Aldmark");
        desk.click("next");
        desk.score({3, 4});
        QCOMPARE(desk.text("disposition0") + " to " + desk.text("disposition1"), "6 to 7");

        auto* hand = desk.find<Hand>("hand");
        auto* row = desk.find<ScriptRow>("script0");
        desk.drag(hand, hand->itemRect(6).center(), row, row->itemRect(0).center());
        desk.type("12");
        desk.shoot("company-script");
        desk.press(Qt::Key_Return);
        desk.type("44");
        QByteArray told;
        for (const Part& part : system().forPlayers(desk.campaign(), desk.fight().record()))
            told += part.json();
        QVERIFY(!told.contains("skirmish") && !told.contains("\"hold\""));
        desk.type("5");
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.text("stepTitle"), "Skirmish against Hold");
        desk.score({5});
        desk.restart();
        desk.shoot("company-clash");
        desk.score({1});
        desk.click("clear0");
        desk.click("more-shot0");
        desk.click("more-hinder0");
        QVERIFY(!desk.find("more-loss0")->isEnabled());
        desk.choose("wound0_0", "Midi");
        desk.shoot("company-spend");
        desk.enter("score0_0Rating", "B6");
        desk.find("score0_0")->setFocus();
        desk.score({5});
        const LeaderId oder = idOf<Leader>(desk.campaign(), "Oder");
        QCOMPARE(tally(desk.campaign().leaders[oder].wounds)[bw::Severity::Midi], 1);
        desk.shoot("company-reveal");
        desk.showPlayers();
        VERIFY_HAS(desk.pictured, "Karsk: Karsk");

        desk.pick("retake", "Exchange 1 · volley 1");
        QVERIFY(desk.campaign().leaders[oder].wounds.empty());
        QCOMPARE(desk.state<State>().companies[0].script[0], Action::Skirmish);
        desk.fightToTheEnd();
        QCOMPARE(desk.text("outcome"), "Aldmark wins");
        VERIFY_HAS(desk.log(), "The objective of Aldmark: Take the <b>gate</b>");
        VERIFY_HAS(desk.printed(), "Position bonus");
        desk.applyAftermath();
        QCOMPARE(desk.censusOf("Karsk").captured, 800 - 100);
    }

    void aCompanysLeaderDefiesWoundsUntilNightfall()
    {
        Assault desk(company::rulebook());
        desk.fightUntil([&] { return desk.fight().progress().begun; });
        desk.trigger("attemptAction");
        VERIFY_HAS(desk.notice(), "Nobody here has a wound");
        const LeaderId ysolde = idOf<wt::Leader>(desk.campaign(), "Ysolde");
        desk.document().edit([&](Draft& draft) {
            draft.leaders.edit(ysolde).wounds = {{bw::Severity::Superficial}, {bw::Severity::Traumatic}};
            draft.label = {"step.ruling"};
        });
        const auto host = [&] { return desk.fight().now().sides()[0]; };
        const auto wounds = [&](const engine::Host& side) { return side.woundsOf(*side.present("Ysolde")); };
        const auto isDown = [&](const engine::Host& side) { return side.isDown(*side.present("Ysolde")); };
        QVERIFY(isDown(host()));
        const auto attempt = [&](const QString& what, const std::function<void()>& fill) {
            desk.trigger("attemptAction");
            desk.choose("attempt", "Ysolde: " + what);
            fill();
            desk.shoot("company-attempt");
            desk.click("submit");
        };
        attempt("go on", [] {});
        QVERIFY(!isDown(host()));
        attempt("shrug", [&] { desk.enter("attemptSuccesses", "1"); });
        QCOMPARE(wounds(host()).obPenalty(), 1);
        attempt("shrug", [&] { desk.enter("attemptSuccesses", "2"); });
        attempt("grit", [&] { desk.click("attemptOption"); });
        QCOMPARE(std::pair(wounds(host()).obPenalty(), wounds(host()).diceLost(9)), std::pair(0, 3));
        VERIFY_HAS(desk.log(), "Ysolde tests Health, 5D against Ob 2: 2 successes.");
        QCOMPARE(systemOf(desk.system).marks(desk.fight().record()).back().kind, "Persona");
        desk.trigger("advanceDay");
        desk.click("submit");
        QCOMPARE(wounds(host()).diceLost(9), 4);
        QVERIFY(!isDown(host()));
    }

    void aPlayerScriptsBehindTheCurtainOrOnPaper()
    {
        using namespace company;
        Assault desk(rulebook());
        desk.fightUntil([&] { return desk.fight().progress().begun; });
        desk.click("unlock");
        desk.type("222");
        desk.click("unlock");
        desk.click("handOver");
        QVERIFY(desk.visible("curtain") && desk.find<ScriptRow>("script1")->slot(0).card->title.isEmpty());
        desk.type("345");
        desk.press(Qt::Key_Return);
        desk.click("liftCurtain");
        desk.click("paper1");
        desk.click("next");
        desk.type("8");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.text("stepTitle"), "Flank against Withdraw");
    }

    void battalionsDeployMoveAndBreak()
    {
        using namespace battalion;
        Assault desk(rulebook());
        desk.choose("officerGeneral0", "Maud");
        desk.enter("commandGeneral0", "4");
        QCOMPARE(desk.fight().opening().terms.as<Terms>().sides[0].general, (Officer{"Maud", 4, 3}));
        desk.enter("assault0", "5");
        QCOMPARE(desk.campaign().armies[idOf<Army>(desk.campaign(), "Host")].units[0].ratings["assault"], 5);
        desk.click("battalionMore1");
        desk.click("addTrait");
        desk.enter("trait0", "Long pikes");
        desk.shoot("battalion-troops");
        desk.click("submit");
        desk.shoot("battalion-muster");
        desk.click("next");
        desk.click("good-plan0");
        desk.shoot("battalion-planning");
        desk.showPlayers();
        VERIFY_HAS(desk.playersRead, "Aldmark, deployment");
        desk.find("score0_0")->setFocus();
        desk.score({1, 2, 3, 1, 3, 1});
        QCOMPARE(desk.text("stepTitle"), "Aldmark deploys");

        auto* field = desk.find<FieldView>("field");
        const auto drag = [&](int who, const QPointF& to) {
            desk.drag(field, field->painter().centreOf(who)->toPoint(), field, to.toPoint());
        };
        drag(0, field->painter().hexes.centreOf({4, 4}));
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_Up);
        desk.shoot("battalion-deploy");
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.state<State>().battalions[0].hex, (Hex{5, 3}));
        drag(0, field->painter().hexes.centreOf({1, 3}));
        VERIFY_HAS(desk.notice(), "can move only 2");
        drag(0, *field->painter().centreOf(5));
        QCOMPARE(desk.fight().table().orders.as<Orders>().battalions[0].target, 5);
        desk.click("showTicks");
        desk.click("general-in-front");
        desk.shoot("battalion-ticks");
        desk.click("showTicks");
        desk.click("rollAll");
        QCOMPARE(desk.fight().progress().turn, 1);
        VERIFY_HAS(desk.log(), "+1 The general leads in front");
        desk.fightUntil([&] { return desk.fight().progress().turn == 2; });
        desk.shoot("battalion-turn");
        desk.showPlayers();
        VERIFY_HAS(desk.pictured, "Centre, Karsk, ?");
        desk.fightToTheEnd();
        VERIFY_HAS(desk.printed(), "Casualties, per cent");
        qint64 casualties = 0;
        for (const QJsonValue each : system().results(desk.fight().record())["battalions"].toArray())
            casualties += each["side"] == 1 ? each["casualties"].toInt() : 0;
        desk.applyAftermath();
        const Census karsk = desk.censusOf("Karsk");
        QCOMPARE(karsk.wounded + karsk.captured + karsk.lost.dead, casualties);
        QVERIFY(karsk.captured > 0);
    }

    void claypoolIsStormed_data()
    {
        QTest::addColumn<QString>("approach");
        QTest::newRow("on foot") << "On foot";
        QTest::newRow("mounted") << "Mounted";
    }

    void claypoolIsStormed()
    {
        using namespace phased;
        QFETCH(QString, approach);
        const bool rides = approach == u"Mounted";
        Assault desk(rulebook());
        desk.choose("scenario", "Claypool");
        desk.choose("approach", approach);
        desk.click("qualityVainglorious");
        VERIFY_HAS(desk.text("reminders"), "bound to lead the charge");
        if (rides)
            desk.click("heroLeads");
        desk.enter("rank0_0", "4");
        desk.shoot("phased-muster");
        desk.click("next");
        desk.shoot("phased-leaders");
        desk.score({14, 9, 9, 4});
        desk.shoot("phased-boons");
        desk.press(Qt::Key_Return);
        if (rides) {
            desk.enter("defeated", "2");
            desk.find("score0_0")->setFocus();
            desk.score({10});
        }
        QCOMPARE(desk.fight().table().rolls.size(), rides ? 1 + 2 + 4 + 2 : 1 + 5);
        desk.fightUntil([&] { return desk.fight().progress().turn == 2; });
        desk.click("rollAll");
        desk.shoot("phased-round");
        desk.showPlayers();
        VERIFY_HAS(desk.pictured, "against Health 30");
        desk.fightUntil([&] { return desk.state<State>().stage() == phased::Stage::Reckoning; });
        if (rides) {
            desk.click("outcome4");
            desk.click("doubled4");
        }
        desk.shoot("phased-reckoning");
        desk.click("next");
        desk.click("carry0");
        VERIFY_HAS(desk.printed(), "Shield Wall III");
        desk.applyAftermath();
        QCOMPARE(std::pair(desk.counter("Glory"), desk.counter("VP")), std::pair(rides ? 3 : 2, 5));
        QCOMPARE(rides ? desk.counter("Chivalry") : -6, -6);
        QCOMPARE(desk.campaign().places.begin()->holder, idOf<Faction>(desk.campaign(), "Aldmark"));
        QCOMPARE(desk.campaign().armies[idOf<wt::Army>(desk.campaign(), "Host")].ratings["momentum-1"], true);
    }

    void aScenarioIsWrittenInTheEditorAndPlayed()
    {
        Assault desk(phased::rulebook());
        desk.enter("troops0", "Picked men");
        desk.enter("health0", "120");
        const phased::Block block = desk.fight().opening().terms.as<phased::Terms>().sides[0].block;
        QCOMPARE(std::tuple(block.troops, block.commander, block.health), std::tuple("Picked men", "Ysolde", 120));
        desk.click("editScenarios");
        desk.pick("newScenario", "From Claypool");
        desk.shoot("scenario-armies");
        desk.find<QTabBar>("scenarioTabs")->setCurrentIndex(2);
        desk.find<QListWidget>("entries")->setCurrentRow(9);
        desk.shoot("scenario-modifier");
        desk.pick("newScenario", "From nothing");
        desk.enter("scenarioName", "The ford");
        desk.find<QTabBar>("scenarioTabs")->setCurrentIndex(2);
        desk.click("addEntry");
        desk.enter("entryName", "deep water");
        desk.enter("lastRound", "1");
        desk.enter("cd", "-4");
        desk.click("submit");
        QCOMPARE(phased::customsOf(desk.campaign().settings()).scenarios.size(), 2U);
        desk.click("next");
        desk.score({9, 9, 9, 9});
        VERIFY_HAS(desk.text("score1_0Pool"), "against 5");
        desk.score({4, 4});
        VERIFY_HAS(desk.text("score1_0Pool"), "against 9");
    }

    void theClockIsFilledOverriddenAndReplayed()
    {
        using namespace wt::clock;
        Assault desk(rulebook());
        desk.click("addHirelings");
        desk.enter("advantage1", "2");
        desk.shoot("clock-muster");
        desk.click("next");
        desk.click("tide");
        desk.enter("tideText", "The well is fouled");
        desk.click("submit");
        desk.click("next");
        desk.press(Qt::Key_Return);
        desk.showPlayers();
        QCOMPARE(desk.footer, desk.text("progress"));
        desk.choose("deed", "The whole party");
        desk.click("next");
        VERIFY_HAS(desk.text("warning"), "time to flee");
        VERIFY_HAS(desk.text("score0_0Pool"), "against 3");
        desk.shoot("clock");
        desk.showPlayers();
        desk.score({2});
        QCOMPARE(desk.text("outcome"), "Karsk wins");
        desk.trigger("undo");
        desk.trigger("overrideAction");
        desk.enter("rulingText", "They know the drains");
        desk.choose("dialOwner", "Hirelings");
        desk.enter("advantage", "3");
        desk.shoot("override");
        desk.click("submit");
        desk.find("score0_0")->setFocus();
        desk.score({2, 6});
        VERIFY_HAS(desk.log(), "Pyrrhic victory, with 4 of 5 filled.");
        VERIFY_HAS(desk.printed(), "Who fought");
        desk.applyAftermath();
        QCOMPARE(desk.censusOf("Aldmark").fit, 950 - 285);
        desk.trigger("replayBattle");
        desk.find<QSlider>("volleys")->setValue(2);
        QCOMPARE(desk.text("replayMoment"), "Encounter 2 of 5");
        VERIFY_HAS(desk.find("boardPicture")->accessibleDescription(), "2 of 5");
        desk.shoot("clock-replay");
    }

    void theRosterShowsOnlyTheRatingsThatAreNeeded()
    {
        Desk desk(addTwoArmies);
        const ArmyId host = idOf<Army>(desk.campaign(), "Host");
        emit desk.window().workspace()->revealRequested(host.value, "armies");
        QVERIFY(desk.find("sight0") && !desk.visible("rating_assault0"));
        desk.document().edit([](Draft& draft) { setDefaultSystem(draft, "battalion-combat", "Battalions"); });
        desk.enter("rating_assault0", "6");
        QVERIFY(!desk.visible("sight0") && !desk.visible("rating_health"));
        desk.document().edit(
            [](Draft& draft) { startQuickBattle(draft, "phased-assault", {{{"East", 10}, {"West", 10}}}); });
        desk.enter("rating_attack", "5d + 1b");
        desk.shoot("ratings");
        QCOMPARE(std::pair(desk.campaign().armies[host].units[0].ratings["assault"].toInt(),
                           desk.campaign().armies[host].ratings["attack"].toString()),
                 std::pair(6, QString("5D+1B")));
        desk.trigger("battalion-combatRules");
        desk.choose("edition", "FS3 3.3");
        desk.shoot("battalion-rules");
        desk.click("submit");
        VERIFY_HAS(systemOf("battalion-combat").reference(desk.campaign().settings()), "each 6, 7 or 8");
    }
};

QTEST_MAIN(SystemsTest)
#include "systems_test.moc"
