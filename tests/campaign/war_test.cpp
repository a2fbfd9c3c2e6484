#include "core/campaign/map/map_edits.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/regrouping.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/roster.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/decisions.h"
#include "core/campaign/war/players.h"
#include "core/campaign/war/recovery.h"
#include "core/campaign/war/settings_edits.h"
#include "core/campaign/war/sieges.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/supply.h"
#include "core/campaign/war/trials.h"
#include "tests/support/scratch.h"
#include "tests/support/wars.h"

#include <QTest>

using namespace wt;
using namespace wt::test;

class WarTest : public QObject {
    Q_OBJECT

    Draft war;

    ArmyId army(const char* name) const { return idOf<Army>(war, name); }
    PlaceId place(const char* name) const { return idOf<Place>(war, name); }
    const Army& host() const { return war.armies[army("Host")]; }
    Army& editHost() { return war.armies.edit(army("Host")); }
    void march(const char* who, const char* to) { orderMarch(war, army(who), {{place(to)}}); }
    int daysTo(const MarchOrder& order) const
    {
        return Roads(war).find(war, host(), order).back().arrives - war.today();
    }
    DecisionKind stop() const { return war.decisions.begin()->kind; }

private slots:
    void init()
    {
        prepareTest();
        war = Draft();
        addSmallWar(war);
    }

    void eachRouteTakesItsFactorsRoundedUp()
    {
        const PlaceId karsk = place("Karsk");
        QCOMPARE(daysTo({{karsk}}), 8);
        QCOMPARE(daysTo({{place("Mill"), karsk}}), 10);
        QCOMPARE(daysTo({{karsk}, true}), 6);
        for (Unit& unit : editHost().units)
            unit.arm = Arm::Cavalry;
        QCOMPARE(daysTo({{place("Mill")}}), 4);
        editHost().units[1].arm = Arm::Artillery;
        editHost().units[0].soldiers = 6000;
        QCOMPARE(daysTo({{karsk}}), 18);
        addRoute(war, place("Aldgate"), karsk, RouteKind::Sea, 11);
        QCOMPARE(daysTo({{karsk}}), 11);
    }

    void winterSlowsTheRoutesThatBeginInIt()
    {
        war.editSettings().day = 268;
        QCOMPARE(daysTo({{place("Karsk")}}), 4 + 6);
        march("Host", "Karsk");
        QCOMPARE(advanceToNextEvent(war), 10);
        QCOMPARE(stop(), DecisionKind::HostilePlace);
    }

    void anArmyTurnsRoundMidRoute()
    {
        march("Host", "Karsk");
        advance(war, 3);
        turnBack(war, army("Host"));
        QCOMPARE(advanceToNextEvent(war), 3);
        QCOMPARE(host().place, place("Aldgate"));
    }

    void enemiesMeetHeadOnAndOvertaking()
    {
        placeArmy(war, army("Relief"), place("Mill"));
        const Draft start = war;
        march("Host", "Mill");
        march("Relief", "Aldgate");
        QCOMPARE(advance(war, 30), 3);
        QCOMPARE(stop(), DecisionKind::Meeting);
        QCOMPARE(war.decisions.size(), 1);
        QVERIFY(standTogether(host(), war.armies[army("Relief")]));
        QCOMPARE(war.armies[army("Relief")].knowledge, Knowledge::Known);
        QVERIFY(errorOf([&] { advance(war, 1); }).contains("settle 1 matter"));
        decideAllByDefault(war);
        advance(war, 1);
        QVERIFY(war.decisions.empty());
        QCOMPARE(whatPlayersKnow(war).armies[army("Relief")].lastSeen.day, 3);

        war = start;
        placeArmy(war, army("Host"), place("Mill"));
        decideAllByDefault(war);
        war.armies.edit(army("Relief")).units[0] = {.id = war.newId<Unit>(), .arm = Arm::Artillery, .soldiers = 9000};
        march("Relief", "Aldgate");
        advance(war, 2);
        march("Host", "Aldgate");
        QCOMPARE(advance(war, 30), 2);
        QVERIFY(standTogether(host(), war.armies[army("Relief")]));
    }

    void aBlockadeStarvesTheGarrisonWithNoNeedlessStop()
    {
        laySiegeToKarsk();
        QCOMPARE(advanceToNextEvent(war), 84);
        QCOMPARE(stop(), DecisionKind::StoresOut);
        QCOMPARE(suppliesOf(war, host()), 28);
        dismissNotices(war);
        QCOMPARE(advanceToNextEvent(war) % 7, 0);
        QCOMPARE(stop(), DecisionKind::Yield);
        const qint64 garrison = soldiersOf(war.armies[army("Garrison")].units);
        QVERIFY(garrison < 176);
        decideAllByDefault(war);
        QCOMPARE(war.places[place("Karsk")].holder, host().faction);
        QCOMPARE(censusOf(war).captured, garrison);
        QCOMPARE(war.leaders[idOf<Leader>(war, "Orm")].status, LeaderStatus::Captive);
        QVERIFY(war.sieges.empty());
    }

    void aCutSupplyLineBringsHunger()
    {
        war.editSettings().war.forageDice = 0;
        war.editSettings().war.disease = false;
        war.places.edit(place("Ford")).holder = war.places[place("Karsk")].holder;
        laySiegeToKarsk();
        QCOMPARE(describeSupply(war, host()), "Fed by a supply line from Aldgate");
        placeArmy(war, army("Relief"), place("Mill"));
        QCOMPARE(advanceToNextEvent(war), 28);
        QCOMPARE(stop(), DecisionKind::SuppliesOut);
        dismissNotices(war);
        advance(war, 7);
        QCOMPARE(soldiersOf(host().units), 950);
        QCOMPARE(hardshipsOf(war, {host().id}).at(0).disposition, -1);
    }

    void aPlayersLeaderStopsTheCalendarToRoll()
    {
        laySiegeToKarsk();
        Leader& ysolde = war.leaders.edit(host().commander);
        ysolde.player = "Ana";
        ysolde.abilities.set("Artillerist", {.exponent = 5});
        setBombarding(war, war.sieges.begin()->id, true);
        QCOMPARE(advance(war, 30), 7);
        QCOMPARE(diceFor(war, *war.decisions.begin()).ob, 3);
        answerTest(war, war.decisions.begin()->id, {3});
        QCOMPARE(war.places[place("Karsk")].fort, 5);
        QCOMPARE(soldiersOf(host().units), 980);
    }

    void theWoundedRecoverOnTheirDates()
    {
        editHost().units[0].wounded = 250;
        Leader& ysolde = war.leaders.edit(host().commander);
        ysolde.player = "Ana";
        ysolde.wounds = {{bw::Severity::Midi}, {bw::Severity::Superficial}};
        QCOMPARE(hardshipsOf(war, {host().id}).at(0).disposition, -2);
        QCOMPARE(advance(war, 30), 14);
        QCOMPARE(host().units[0].wounded, 124);
        answerTest(war, war.decisions.begin()->id, {2});
        QCOMPARE(advance(war, 30), 14);
        answerTest(war, war.decisions.begin()->id, {3});
        QVERIFY(war.leaders[host().commander].wounds.empty());
        QCOMPARE(soldiersOf(host().units), 1250);
    }

    void regroupingKeepsWoundedAndRations()
    {
        editHost().units[0].wounded = 75;
        const ArmyId part = splitArmy(war, army("Host"), {.troops = {{host().units[0].id, 250}}});
        QCOMPARE(war.armies[part].units[0].wounded, 25);
        setSupplies(war, part, 3);
        mergeArmies(war, part, army("Host"));
        QCOMPARE(host().units.size(), 2);
        QCOMPARE(host().units[0].wounded, 75);
        QCOMPARE(qRound(suppliesOf(war, host()) * 1075), 800 * 28 + 275 * 3);
    }

    void aMarchFindsAnotherWayWhenItsRouteGoes()
    {
        march("Host", "Karsk");
        advance(war, 1);
        remove(war, std::next(war.routes.begin())->id);
        QCOMPARE(advanceToNextEvent(war), 11);
        QCOMPARE(host().place, place("Karsk"));
    }

    void aShorterMonthOnlyRenamesDays()
    {
        war.editSettings().day = 55;
        Calendar calendar = war.calendar();
        calendar.months[1].days = 10;
        setCalendar(war, calendar, war.calendar().dateOf(55));
        QCOMPARE(war.today(), 55);
        QCOMPARE(war.calendar().text(55), "10 Sowing 1");
        for (Day day = -800; day < 800; ++day)
            QCOMPARE(war.calendar().dayOf(war.calendar().dateOf(day)), day);
    }

    void badInputIsRefusedByName()
    {
        const auto refusal = [&](const Document::Edit& edit) {
            Draft draft = war;
            return errorOf([&] { edit(draft); });
        };
        const PlaceId island = war.add(Place{.name = "Island"});
        QVERIFY(refusal([&](Draft& d) {
                    orderMarch(d, army("Host"), {{island}});
                }).contains("No route leads Host to Island"));
        QVERIFY(refusal([&](Draft& d) {
                    splitArmy(d, army("Host"), {.troops = {{host().units[0].id, -5}}});
                }).contains("from 0 to 750"));
        QVERIFY(refusal([&](Draft& d) { setStores(d, island, -1); }).contains("from 0"));
        QVERIFY(refusal([&](Draft& d) { addRoute(d, island, island); }).contains("another place"));
        QVERIFY(refusal([&](Draft& d) { advance(d, -3); }).contains("only goes forward"));
        QVERIFY(refusal([&](Draft& d) { advanceToNextEvent(d); }).contains("Nothing will need you"));
        QVERIFY(refusal([&](Draft& d) {
                    mergeArmies(d, army("Garrison"), army("Relief"));
                }).contains("do not stand together"));
        QVERIFY(
            refusal([&](Draft& d) { setCalendar(d, {.months = {{"Void", 0}}}, {}); }).contains("Void needs from 1"));
        const auto week = std::ranges::find(allRules().front().rules, "Days in a week", &Rule::label);
        QVERIFY(refusal([&](Draft& d) { setRule(d, *week, 0); }).contains("Days in a week"));
        laySiegeToKarsk();
        QVERIFY(refusal([&](Draft& d) {
                    orderMarch(d, army("Garrison"), {{place("Vessary")}});
                }).contains("shut in Karsk"));
    }

    void theCommandStopsAndSaysWhy()
    {
        const ScratchCampaign file(addSiegeOfKarsk);
        const Run first = wartable({"advance", file.path(), "--days", "100"});
        QCOMPARE(first.status, 0);
        QVERIFY2(first.out.contains("Advanced 84 days") && first.out.contains("Stopped: The stores of Karsk run out"),
                 qPrintable(first.out));
        QVERIFY(wartable({"advance", file.path(), "--days", "1"}).out.contains("Advanced 0 days"));
        QVERIFY(wartable({"advance", file.path(), "--days", "1", "--decide"}).out.contains("Advanced 1 day,"));
        QCOMPARE(wartable({"advance", file.path(), "--days", "-1"}).status, 2);
        QCOMPARE(wartable({"check", file.path()}).status, 0);
    }

private:
    void laySiegeToKarsk()
    {
        placeArmy(war, army("Host"), place("Karsk"));
        laySiege(war, army("Host"));
    }
};

QTEST_GUILESS_MAIN(WarTest)
#include "war_test.moc"
