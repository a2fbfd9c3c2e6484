#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/supply.h"
#include "tests/gui/support/battle_driver.h"
#include "tests/gui/support/map_hands.h"
#include "tests/support/wars.h"

#include <QAbstractItemView>
#include <QLabel>

using namespace wt;
using namespace wt::test;

namespace {

void addWarWithShortStores(Draft& draft)
{
    addSmallWar(draft);
    draft.places.edit(idOf<Place>(draft, "Karsk")).fullStores = 20;
}

void advance(Desk& desk, const QString& span)
{
    desk.click("advance");
    desk.click(span);
    desk.click("submit");
}

} // namespace

class StoryTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void aCastleIsBesiegedAndStormedAndTheSurvivorsMarchOn()
    {
        Desk desk(addWarWithShortStores);
        const Campaign& war = desk.campaign();
        const Rows beginning = desk.document().store().rows();
        const qint64 raised = censusOf(war).raised();
        const ArmyId host = idOf<Army>(war, "Host");
        const PlaceId karsk = idOf<Place>(war, "Karsk");

        dragOnMap(desk, "Host", "Karsk");
        advance(desk, "nextEvent");
        QCOMPARE(war.today(), 8);
        desk.click("laySiege");
        QCOMPARE(desk.find<QLabel>("siegeTitle")->text(), "Siege of Karsk");

        dragOnMap(desk, "Relief", "Karsk");
        const auto relief = [&] { return desk.find<QLabel>("siegeApproaches")->text(); };
        QVERIFY2(relief().contains("with 14 days of stores to spare"), qPrintable(relief()));
        advance(desk, "aDay");
        QCOMPARE(storesOf(war, war.places[karsk]), 19);
        desk.shoot("story-relief");

        // The relief would be in time, so the walls must be stormed.
        desk.click("assault");
        desk.click("submit");
        BattleDriver table(desk);
        const BattleId assault = table.battle();
        desk.trigger("mapView");
        desk.shoot("story-assault");
        desk.click(mapOf(desk), mapOf(desk)->plot().rectOf(assault.value).center().toPoint());
        table.fightToTheEnd(0);
        QCOMPARE(war.battles[assault].winner, 0);
        desk.click("closeBattle");
        desk.find("aftermathTerms");
        desk.click("submit");
        QCOMPARE(war.places[karsk].holder, war.armies[host].faction);
        QVERIFY(war.sieges.empty());
        QCOMPARE(censusOf(war).raised(), raised);
        QVERIFY(censusOf(war).fit < raised);

        desk.trigger("armiesView");
        emit desk.window().workspace()->revealRequested(idOf<Leader>(war, "Ysolde").value);
        QCOMPARE(desk.find<QAbstractItemView>("battles")->model()->index(0, 0).data(), war.nameOf(assault));

        // Without a castle to relieve, the enemy is called away, and the road is open.
        desk.trigger("mapView");
        clickOnMap(desk, "Relief");
        desk.pick("more", "Take it off the map");
        dragOnMap(desk, "Host", "Vessary");
        desk.shoot("story-onward");
        for (int stop = 0; stop < 5 && !war.armies[host].way.empty(); ++stop)
            advance(desk, "nextEvent");
        desk.click("laySiege");
        QCOMPARE(describeWhereabouts(war, war.armies[host]), "Besieging Vessary");
        QCOMPARE(desk.document().check(), QStringList());

        while (desk.document().store().nextStep(Direction::Undo))
            desk.trigger("undo");
        QCOMPARE(desk.document().store().rows(), beginning);
        QCOMPARE(describeWhereabouts(war, war.armies[host]), "At Aldgate");
    }
};

QTEST_MAIN(StoryTest)
#include "story_test.moc"
