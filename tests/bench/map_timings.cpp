#include "core/base/files.h"
#include "core/campaign/map/map_edits.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/regrouping.h"
#include "core/campaign/roster.h"
#include "core/campaign/war/players.h"
#include "core/document/importing.h"
#include "tests/bench/bench.h"
#include "tests/gui/support/map_hands.h"
#include "ui/backups/file_care.h"
#include "ui/map/paint/relief.h"

#include <QRegularExpression>

namespace wt::test {
namespace {

void writePicture(const QString& path)
{
    QImage picture(10'000, 7'000, QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < picture.width(); x += 4) {
            const int shade = static_cast<int>(30 * noise(1, x / 500.0, y / 500.0) + 12 * scatter(2, x / 4, y / 3));
            std::fill_n(line + x, 4, qRgb(190 + shade, 195 + shade / 2, 150 + shade));
        }
    }
    if (!picture.save(path))
        throw Error("Cannot write " + path);
}

void timeFrames(Bench& bench, const QString& ground)
{
    constexpr int steps = 40;
    constexpr qreal notch = 1.08;
    MapCanvas* map = mapOf(bench);
    bench.timeOf([&] { map->showWholeMap(); });
    bench.time("A frame of zooming, " + ground, frame, 4 * steps,
               [&](int i) { map->zoomBy(i / steps % 2 == 0 ? notch : 1 / notch); });
    bench.time("A frame of panning, " + ground, frame, 6 * steps, [&](int i) {
        if (i % steps == 0 && i > 0)
            map->zoomBy(1.7);
        map->panBy(QPointF(14, 6) * (i / (steps / 2) % 2 == 0 ? 1 : -1));
    });
    bench.timeOf([&] { map->showWholeMap(); });
}

void timeMapEdits(Bench& bench)
{
    MapCanvas* map = mapOf(bench);
    const Campaign war = bench.campaign();
    const ArmyId army = war.armies.begin()->id;
    const auto placeFor = [&](int i) { return nth(war.places, i + 1); };
    bench.time("Selecting an army", ordinary, 21, [&](int i) { map->select(nth(war.armies, i).value); });
    bench.time("Selecting a place", ordinary, 21, [&](int i) { map->select(placeFor(i).value); });
    map->select(army.value);
    map->carry(marchTool(*map, army));
    bench.time("A frame of a route's preview", frame, 100,
               [&](int i) { map->point(map->plot().rectOf(placeFor(i % 20).value).center(), {}); });
    map->putDown();
    bench.timeEdit("Ordering a march", [&](Draft& draft, int i) { orderMarch(draft, army, {{placeFor(i)}}); });
    bench.timeEdit("Putting an army elsewhere",
                   [&](Draft& draft, int i) { placeArmy(draft, army, std::next(draft.places.begin(), i % 2)->id); });
    bench.timeEdit("Splitting an army", [&](Draft& draft, int) {
        splitArmy(draft, army, {.troops = {{draft.armies[army].units.front().id, 1}}});
    });
    bench.timeEdit("Renaming a place", [&](Draft& draft, int i) {
        amend(draft, placeFor(i), [](Place& place) { place.name += " Parva"; });
    });
    bench.timeEdit("Changing a route", [&](Draft& draft, int i) {
        Route route = draft.routes[nth(draft.routes, i)];
        ++route.days;
        revise(draft, route);
    });
    bench.timeEdit("Moving a place", [&](Draft& draft, int i) {
        const Point at = *draft.places[placeFor(i)].position;
        movePlace(draft, placeFor(i), Point{at.x + 20, at.y});
    });
    bench.timeEdit("Adding a place", [&](Draft& draft, int i) { addPlaceAt(draft, {2000.0 + 211 * i, 3000}); });
    bench.timeEdit("Adding a route", [&](Draft& draft, int i) { addRoute(draft, placeFor(i), placeFor(i + 1)); });
    bench.time("Turning to the players' view, and back", ordinary, 20, [&](int i) { map->setPlayersView(i % 2 == 0); });
}

const Timings mapTimings("map", [](Bench& bench) {
    timeFrames(bench, "drawn ground");
    timeMapEdits(bench);
});

/// WARTABLE_WORLD names a map from Azgaar's generator, to be timed as well.
const Timings importTimings("import", [](Bench& bench) {
    const auto timeImport = [&](const QString& what, const std::function<Parcel()>& read) {
        for (int i = 0; i < 3; ++i) {
            bench.time("The backup before an import", wholeCampaign, 1,
                       [&](int) { backUpBeforeImport(&bench.window(), bench.document()); });
            bench.time("Importing " + what, longStep, 1, [&](int) { importInto(bench.document(), {{read()}}); });
            bench.time("Undoing " + what, longStep, 1, [&](int) { bench.document().travel(Direction::Undo); });
        }
    };
    QString rows = "Faction,Army,Unit,Soldiers,Commander\n";
    for (int unit = 0; unit < 1000; ++unit)
        rows += QStringLiteral("Clan %1,Band %2,Axes %3,100,Chief %2\n").arg(unit / 200).arg(unit / 10).arg(unit);
    bench.document().edit(addFaction);
    timeImport("a roster of 1,000 units", [&] { return parseParcel(rows.toUtf8(), "roster.csv"); });
    timeImport("a battle file", [] { return readParcel(WARTABLE_SOURCE "/docs/examples/pitched-battle.json"); });
    if (const QString world = qEnvironmentVariable("WARTABLE_WORLD"); !world.isEmpty()) {
        timeImport("a world", [&] { return readParcel(world); });
        bench.document().travel(Direction::Redo);
        // Its ground is made on another thread.
        QTest::qWait(1500);
        timeFrames(bench, "imported ground");
    }
});

const Timings pictureTimings("picture", [](Bench& bench) {
    const QString path = bench.pathBeside("realm.jpg");
    writePicture(path);
    // From here on, the peak is that of reading the picture.
    QFile peak("/proc/self/clear_refs");
    if (!peak.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || peak.write("5") != 1)
        throw Error("Cannot reset the peak of memory");
    bench.drop("map", path);
    if (!QTest::qWaitFor([&] { return !bench.campaign().settings().ground.picture.isEmpty(); }, 120'000))
        throw Error("The picture was not read");
    timeFrames(bench, "picture");
    const QString status = QString::fromLatin1(readFile("/proc/self/status"));
    bench.note("Peak memory", {600, 0, "MiB"},
               {QRegularExpression(R"(VmHWM:\s*(\d+))").match(status).captured(1).toDouble() / 1024});
});

} // namespace
} // namespace wt::test
