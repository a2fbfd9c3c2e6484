#include "core/base/files.h"
#include "core/campaign/heraldry.h"
#include "core/campaign/map/map_edits.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/players.h"
#include "core/exchange/sample.h"
#include "tests/gui/support/map_hands.h"
#include "tests/support/wars.h"

#include <QBuffer>
#include <QLineEdit>
#include <QPdfWriter>
#include <QWindow>

using namespace wt;
using namespace wt::test;

namespace {

/// Aldgate - Ford - Karsk in a row, a longer way round by Harrow below them, and an island that no route reaches.
void addValley(Draft& draft)
{
    const FactionId blue = draft.add(newFaction(draft, "Blue"));
    const FactionId red = draft.add(newFaction(draft, "Red"));
    draft.factions.edit(blue).runByPlayers = true;
    const auto place = [&](const QString& name, FactionId holder, int fort, Point at) {
        return draft.add(Place{.name = name, .holder = holder, .fortBuilt = fort, .fort = fort, .position = at});
    };
    const PlaceId aldgate = place("Aldgate", blue, 7, {100, 200});
    const PlaceId ford = place("Ford", blue, 0, {400, 200});
    const PlaceId karsk = place("Karsk", red, 6, {700, 200});
    const PlaceId harrow = place("Harrow", blue, 3, {400, 480});
    const PlaceId isle = place("Isle", red, 0, {780, 500});
    addRoute(draft, aldgate, ford, RouteKind::Road, 4);
    addRoute(draft, ford, karsk, RouteKind::Road, 4);
    addRoute(draft, aldgate, harrow, RouteKind::Road, 6);
    addRoute(draft, harrow, karsk, RouteKind::Trail, 6);
    const ArmyId host = draft.add(Army{.name = "Host",
                                       .faction = blue,
                                       .units = {{draft.newId<Unit>(), "Spears", Arm::Infantry, 900},
                                                 {draft.newId<Unit>(), "Bows", Arm::Archers, 300}},
                                       .place = aldgate});
    draft.armies.edit(host).commander = draft.add(Leader{.name = "Ysolde", .faction = blue, .army = host});
    draft.add(Leader{.name = "Tam", .faction = blue, .army = host});
    draft.add(Army{
        .name = "Lurkers", .faction = red, .units = {{draft.newId<Unit>(), "Oars", Arm::Ships, 80}}, .place = isle});
}

const Army& army(Desk& desk, const QString& name)
{
    return desk.campaign().armies[idOf<Army>(desk.campaign(), name)];
}

QStringList wayOf(Desk& desk, const QString& name)
{
    QStringList places;
    for (const PlaceId place : army(desk, name).way)
        places << desk.campaign().nameOf(place);
    return places;
}

QString said(Desk& desk)
{
    return mapOf(desk)->accessibleDescription();
}

void nameIt(Desk& desk, const QString& name)
{
    desk.type(name);
    desk.press(Qt::Key_Return);
}

QColor colourAtCentre(Desk& desk)
{
    return mapOf(desk)->grab().toImage().pixelColor(mapOf(desk)->rect().center() + QPoint(0, 150));
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void aGmDrawsAMapFromNothing()
    {
        Desk desk([](Draft&) {});
        desk.shoot("map-empty");
        QVERIFY(said(desk).contains("Pick Place"));
        desk.click("placeTool");
        for (const auto& [name, at] :
             {std::pair("Aldgate", QPoint(200, 300)), {"Ford", {400, 300}}, {"Karsk", {800, 300}}}) {
            desk.click(mapOf(desk), at);
            nameIt(desk, name);
        }
        QCOMPARE(pixelOf(desk, "Aldgate").x() / 2, 100);
        desk.click("scaleTool");
        dragOnMap(desk, "Aldgate", "Ford");
        nameIt(desk, "3");
        desk.click("routeTool");
        clickOnMap(desk, "Ford");
        clickOnMap(desk, "Karsk");
        QCOMPARE(desk.campaign().routes.begin()->days, 6);
        desk.choose("routeKind", "Trail");
        QCOMPARE(desk.campaign().routes.begin()->days, 9);
        dragOnMap(desk, "Aldgate", "Ford");
        nameIt(desk, "5");
        desk.shoot("map-route");
        desk.click("suggestedDays");
        QCOMPARE(std::next(desk.campaign().routes.begin())->days, 3);
        desk.click("armyTool");
        clickOnMap(desk, "Aldgate");
        nameIt(desk, "Host");
        dragOnMap(desk, "Host", "Karsk");
        QCOMPARE(wayOf(desk, "Host"), QStringList({"Ford", "Karsk"}));
        QCOMPARE(desk.document().check(), QStringList());
    }

    void theSameCanBeDrawnByKeyboard()
    {
        Desk desk([](Draft&) {});
        mapOf(desk)->setFocus();
        desk.press(Qt::Key_P);
        for (const char* name : {"West", "East"}) {
            for (int nudge = 0; nudge < 6; ++nudge)
                desk.press(Qt::Key_Right);
            desk.press(Qt::Key_Return);
            nameIt(desk, name);
        }
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_Left, Qt::Key_Return, Qt::Key_Right, Qt::Key_Return})
            desk.press(key);
        nameIt(desk, "4");
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_Left, Qt::Key_Return})
            desk.press(key);
        nameIt(desk, "Host");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Right, Qt::Key_Return})
            desk.press(key);
        QCOMPARE(wayOf(desk, "Host"), QStringList{"East"});
    }

    void aDragShowsTheArrivalBeforeTheDrop()
    {
        Desk desk(addValley);
        QWindow* window = desk.window().windowHandle();
        const auto at = [&](const char* name) { return mapOf(desk)->mapTo(&desk.window(), pixelOf(desk, name)); };
        QTest::mousePress(window, Qt::LeftButton, {}, at("Host"));
        QTest::mouseMove(window, at("Isle"));
        QVERIFY2(said(desk).contains("No route leads Host to Isle"), qPrintable(said(desk)));
        QTest::mouseMove(window, at("Karsk"));
        QVERIFY2(said(desk).contains("Arrives " + desk.campaign().calendar().shortText(8, 0) + ", in 8 days"),
                 qPrintable(said(desk)));
        desk.shoot("map-drag");
        QVERIFY(army(desk, "Host").way.empty());
        QTest::mouseRelease(window, Qt::LeftButton, {}, at("Karsk"));
        QCOMPARE(wayOf(desk, "Host"), QStringList({"Ford", "Karsk"}));

        dragOnMap(desk, "Host", "Isle");
        QVERIFY(desk.notice().contains("No route leads"));
        QTest::mousePress(window, Qt::LeftButton, {}, at("Host"));
        QTest::mouseMove(window, at("Isle"));
        QTest::mouseRelease(window, Qt::LeftButton, Qt::ShiftModifier, at("Harrow"));
        QCOMPARE(desk.campaign().nameOf(army(desk, "Host").place), "Harrow");
    }

    void waypointsForcedMarchesAndTurningBack()
    {
        Desk desk(addValley);
        clickOnMap(desk, "Host");
        desk.press(Qt::Key_Return);
        for (int press = 0; press < 3 && !said(desk).startsWith("Harrow"); ++press)
            desk.press(Qt::Key_Down);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Up, Qt::Key_Right, Qt::Key_F})
            desk.press(key);
        QVERIFY2(said(desk).contains("in 10 days"), qPrintable(said(desk)));
        desk.press(Qt::Key_Return);
        QCOMPARE(wayOf(desk, "Host"), QStringList({"Harrow", "Karsk"}));
        QVERIFY(army(desk, "Host").forced);

        desk.document().edit([](Draft& draft) { advance(draft, 2); });
        desk.shoot("map-marching");
        desk.click("forced");
        QVERIFY(!army(desk, "Host").forced);
        desk.click("turnBack");
        QCOMPARE(wayOf(desk, "Host"), QStringList{"Aldgate"});
        desk.click("halt");
        QVERIFY(army(desk, "Host").way.empty());

        clickOnMap(desk, "Harrow");
        desk.press(Qt::Key_Delete);
        QVERIFY2(desk.notice().contains("Host"), qPrintable(desk.notice()));
    }

    void armiesSplitHandOverAndMerge()
    {
        Desk desk(addValley);
        clickOnMap(desk, "Host");
        desk.click("split");
        desk.type("Van");
        desk.click("half0");
        desk.shoot("map-split");
        desk.click("submit");
        QCOMPARE(soldiersOf(army(desk, "Van").units), 450);
        QVERIFY(QLineF(pixelOf(desk, "Van"), pixelOf(desk, "Host")).length() > 50);

        clickOnMap(desk, "Host");
        dragFromList(desk, "members", "Bows", pixelOf(desk, "Van"));
        dragFromList(desk, "members", "Tam", pixelOf(desk, "Van"));
        QCOMPARE(soldiersOf(army(desk, "Van").units), 750);
        QCOMPARE(leadersOf(desk.campaign(), army(desk, "Van").id).size(), 1U);
        dragFromList(desk, "members", "Spears", pixelOf(desk, "Lurkers"));
        QVERIFY(!desk.notice().isEmpty());

        desk.pick("merge", "Take in Van");
        QCOMPARE(soldiersOf(army(desk, "Host").units), 1200);
        desk.pick("garrison", "Leave a part");
        desk.enter("take1", "100");
        desk.click("submit");
        QCOMPARE(garrisonOf(desk.campaign(), army(desk, "Host").place).size(), 1U);
    }

    void placesLeaveTheTrayWithTheirArmies()
    {
        Desk desk([](Draft& draft) {
            addValley(draft);
            movePlace(draft, idOf<Place>(draft, "Aldgate"), {});
        });
        desk.shoot("map-tray");
        QVERIFY(!errorOf([&] { pixelOf(desk, "Host"); }).isEmpty());
        dragFromList(desk, "tray", "Aldgate", {120, 400});
        QVERIFY(QLineF(pixelOf(desk, "Host"), {120, 400}).length() < 100);
        QVERIFY(!desk.visible("tray"));
        desk.drag(mapOf(desk), {120, 400}, mapOf(desk), {150, 450});
        QVERIFY(QLineF(pixelOf(desk, "Aldgate"), {150, 450}).length() < 2);
    }

    void itPansAndZoomsAndIsFoundAsItWasLeft()
    {
        Desk desk(addValley);
        const QPoint ford = pixelOf(desk, "Ford");
        const auto apart = [&] { return pixelOf(desk, "Karsk").x() - pixelOf(desk, "Ford").x(); };
        const int before = apart();
        QWheelEvent wheel(ford, mapOf(desk)->mapToGlobal(ford), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(mapOf(desk), &wheel);
        QVERIFY(apart() > before * 1.4 && QLineF(pixelOf(desk, "Ford"), ford).length() < 2);

        const QPointingDevice pad("pad", 9, QInputDevice::DeviceType::TouchPad, QPointingDevice::PointerType::Finger,
                                  {}, 2, 0);
        QWheelEvent swipe(ford, ford, {30, -20}, {30, -20}, {}, {}, Qt::ScrollUpdate, false,
                          Qt::MouseEventSynthesizedBySystem, &pad);
        QApplication::sendEvent(mapOf(desk), &swipe);
        desk.drag(mapOf(desk), {500, 110}, mapOf(desk), {440, 120});
        QVERIFY(QLineF(pixelOf(desk, "Ford"), ford + QPoint(-30, -10)).length() < 2);

        const QPoint left = pixelOf(desk, "Karsk");
        desk.restart();
        QCOMPARE(pixelOf(desk, "Karsk"), left);
        mapOf(desk)->setFocus();
        desk.press(Qt::Key_Minus);
        desk.press(Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(pixelOf(desk, "Karsk") != left);
        desk.press(Qt::Key_Home);
        QCOMPARE(pixelOf(desk, "Ford"), ford);
    }

    void aPictureIsKeptInTheCampaign_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"png", "jpg", "webp", "svg"})
            QTest::newRow(format) << format;
    }

    void aPictureIsKeptInTheCampaign()
    {
        QFETCH(const QString, format);
        Desk desk([](Draft&) {});
        const QString path = desk.pathBeside("realm." + format);
        writeFile(path, "no picture");
        desk.drop("map", path);
        QTRY_VERIFY(desk.notice().contains("realm." + format + " is not a picture"));

        QImage picture(900, 600, QImage::Format_RGB32);
        picture.fill(Qt::red);
        if (format == "svg")
            writeFile(path, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 6'><rect width='9' height='6' "
                            "fill='red'/></svg>");
        else
            QVERIFY(picture.save(path));
        desk.drop("map", path);
        QTRY_VERIFY(colourAtCentre(desk).green() < 9);
        QVERIFY(QFile::remove(path));
        desk.restart();
        QTRY_VERIFY(colourAtCentre(desk).green() < 9);
        desk.trigger("undo");
        QVERIFY(colourAtCentre(desk).green() > 100);
    }

    void thePlayersViewHoldsOnlyWhatTheyKnow()
    {
        Desk desk(addValley);
        clickOnMap(desk, "Ford");
        desk.click("hidden");
        desk.click("playersView");
        for (const char* secret : {"Lurkers", "Ford"})
            QVERIFY2(!errorOf([&] { pixelOf(desk, secret); }).isEmpty(), secret);
        QVERIFY(!desk.visible("cardName"));
        dragOnMap(desk, "Host", "Karsk");
        QVERIFY(army(desk, "Host").way.empty());

        desk.click("playersView");
        desk.click("wholeMap");
        clickOnMap(desk, "Lurkers");
        desk.choose("knowledge", "Last seen");
        desk.click("playersView");
        desk.shoot("map-players");
        QCOMPARE(errorOf([&] { pixelOf(desk, "Lurkers"); }), QString());
    }

    void aRetouchedMapIsAsIfPaintedAfresh()
    {
        Generator random(3);
        Draft draft;
        addGridWar(draft, 6, 4, 3, 9, random);
        MapPainter kept;
        kept.setCampaign(draft);
        const Viewport viewport = kept.wholeMap({900, 600});
        const auto frameOf = [&](MapPainter& map) {
            QImage frame(viewport.size.toSize(), QImage::Format_RGB32);
            QPainter painter(&frame);
            map.paintStill(painter, viewport);
            painter.end();
            return frame;
        };
        // A smooth edge may round another way under a clip.
        const auto differ = [](const QImage& one, const QImage& other) {
            return std::transform_reduce(one.bits(), one.bits() + one.sizeInBytes(), other.bits(), 0, std::plus(),
                                         [](int a, int b) { return std::abs(a - b) > 60 ? 1 : 0; });
        };
        const QImage first = frameOf(kept);
        MapPainter fresh;
        for (int deed = 0; deed < 60; ++deed) {
            try {
                Draft next = draft;
                randomWarDeed(next, random);
                draft = next;
            } catch (const Error&) {
                continue;
            }
            kept.setCampaign(draft);
            fresh.setCampaign(draft);
            fresh.setBackdrop({});
            QVERIFY2(differ(frameOf(kept), frameOf(fresh)) < 10, qPrintable(QString::number(deed)));
        }
        QVERIFY(differ(first, frameOf(kept)) > 1000);
    }

    void onPaperTheMapStaysOutlinesAndText()
    {
        Draft valley;
        addValley(valley);
        QBuffer file;
        QVERIFY(file.open(QIODevice::WriteOnly));
        QPdfWriter pdf(&file);
        pdf.setResolution(96);
        QPainter painter(&pdf);
        MapPainter map;
        map.setCampaign(valley);
        map.paint(painter, map.wholeMap(painter.viewport().size()));
        painter.end();
        QVERIFY(file.data().contains("/FontDescriptor"));
        QVERIFY(!file.data().contains("/Subtype /Image"));
    }

    void theSampleOpensOnItsMap()
    {
        Desk desk(addSample);
        QCOMPARE(mapOf(desk)->scene().armies.size(), desk.campaign().armies.size());
        desk.shoot("map-sample");
        const auto marching =
            std::ranges::find_if(desk.campaign().armies, [](const Army& each) { return !each.way.empty(); });
        clickOnMap(desk, marching->name);
        QTRY_VERIFY(desk.find("members")->geometry().bottom() < desk.find("suppliesMeter")->y());
        desk.shoot("map-sample-army");
        desk.pick("more", "Open its page");
        QCOMPARE(desk.find<QLineEdit>("name")->text(), marching->name);
        desk.shoot("armies-marching");
        desk.click("showOnMap");
        QCOMPARE(desk.find<QLineEdit>("cardName")->text(), marching->name);
    }

    void reliefAtTheGatesDoesNotCoverTheGarrison()
    {
        Desk desk([](Draft& draft) {
            addSample(draft);
            advance(draft, 7);
        });
        const Plot plot = mapOf(desk)->plot();
        const auto counter = [&](const char* name) { return plot.rectOf(army(desk, name).id.value); };
        desk.shoot("relief-at-the-gates");
        QVERIFY(army(desk, "The Green Muster").leg);
        for (const char* other : {"Garrison of Kestrel Gate", "The River Host"})
            QVERIFY2(!counter("The Green Muster").intersects(counter(other)), other);
    }

    void countersInACrowdNeverCoverEachOther()
    {
        Desk desk([](Draft& draft) {
            addCrowdedMap(draft, 600, 150);
            for (int i = 0; i < 20; ++i)
                draft.add(Army{.name = "Levy", .place = std::next(draft.places.begin(), 315)->id});
        });
        desk.shoot("map-crowded");
        for (int step = 1; step <= 4; ++step) {
            desk.click("zoomIn");
            desk.shoot(QStringLiteral("map-crowded-%1").arg(step));
        }
        const Plot plot = mapOf(desk)->plot();
        for (const ArmyMark& mark : plot.scene.armies) {
            const auto covers = [&](const ArmyMark& other) {
                return other.at == mark.at && plot.rectOf(other).intersects(plot.rectOf(mark));
            };
            QCOMPARE(std::ranges::count_if(plot.scene.armies, covers), 1);
        }
    }
};

QTEST_MAIN(MapTest)
#include "map_test.moc"
