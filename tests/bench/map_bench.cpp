// The map with 2,000 places and 500 armies, on its own ground and on a 10,000 x 7,000 picture. Needs a display.

#include "core/campaign/map/marching.h"
#include "core/campaign/roster.h"
#include "core/document/importing.h"
#include "tests/gui/support/map_hands.h"
#include "tests/gui/support/measure.h"
#include "ui/map/paint/relief.h"

#include <QProcess>

#include <cstdio>
#include <sys/resource.h>

using namespace wt;
using namespace wt::test;

namespace {

int writePicture(const QString& path)
{
    QImage picture(10'000, 7'000, QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < picture.width(); ++x) {
            const int shade = static_cast<int>(30 * noise(1, x / 500.0, y / 500.0) + 12 * scatter(2, x / 3, y / 3));
            line[x] = qRgb(190 + shade, 195 + shade / 2, 150 + shade);
        }
    }
    return picture.save(path) ? 0 : 1;
}

void measureFrames(Desk& desk, const QString& ground)
{
    constexpr int steps = 40;
    constexpr qreal notch = 1.08;
    MapCanvas* map = mapOf(desk);
    const auto frame = [&] {
        map->repaint();
        QGuiApplication::sync();
    };
    map->showWholeMap();
    frame();
    measure("A frame of zooming, " + ground, 16, 4 * steps, [&](int i) {
        map->zoomBy(i / steps % 2 == 0 ? notch : 1 / notch);
        frame();
    });
    measure("A frame of panning, " + ground, 16, 6 * steps, [&](int i) {
        if (i % steps == 0 && i > 0)
            map->zoomBy(1.7);
        map->panBy(QPointF(14, 6) * (i / (steps / 2) % 2 == 0 ? 1 : -1));
        frame();
    });
    map->showWholeMap();
}

void measureEdits(Desk& desk)
{
    MapCanvas* map = mapOf(desk);
    const ArmyId army = desk.campaign().armies.begin()->id;
    const auto placeFor = [&](int i) { return std::next(desk.campaign().places.begin(), i * 37 % 2000)->id; };
    map->select(army.value);
    map->carry(marchTool(*map, army));
    measure("A route preview", 5, 200, [&](int i) { map->point(map->plot().rectOf(placeFor(i).value).center(), {}); });
    map->putDown();
    measure("A march ordered, saved and shown", 16, 40, [&](int i) {
        desk.document().edit([&](Draft& draft) { orderMarch(draft, army, {{placeFor(i)}}); });
        QCoreApplication::processEvents();
    });

    emit desk.window().workspace()->revealRequested(army.value, "armies");
    desk.settle();
    const UnitId unit = desk.campaign().armies[army].units[0].id;
    measure("An army's page edited, saved and shown", 16, 40, [&](int i) {
        desk.document().edit(
            [&](Draft& draft) { amend(draft, unit, [i](Unit& edited) { edited.soldiers = 100 + i; }); });
        QCoreApplication::processEvents();
    });
}

int measureWorld(const QString& path)
{
    Desk desk([](Draft&) {});
    report("Reading and importing the world",
           millisecondsOf([&] { importInto(desk.document(), {{readParcel(path)}}); }), "ms", 2000);
    // Its ground is made on another thread.
    QTest::qWait(1500);
    measureFrames(desk, "imported ground");
    return allTargetsMet() ? 0 : 1;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.size() == 2)
        return writePicture(arguments[1]);
    if (const QString world = qEnvironmentVariable("WARTABLE_WORLD"); !world.isEmpty())
        return measureWorld(world);
    Desk desk([](Draft& draft) { addCrowdedMap(draft, 2000, 500); });
    std::printf("The map is %d x %d pixels.\n", mapOf(desk)->width(), mapOf(desk)->height());
    measureFrames(desk, "drawn ground");

    // Another process makes the picture, so that only reading it counts towards the memory.
    const QString path = desk.pathBeside("realm.jpg");
    if (QProcess::execute(QApplication::applicationFilePath(), {path}) != 0)
        return 2;
    desk.drop("map", path);
    if (!QTest::qWaitFor([&] { return !desk.campaign().settings().ground.picture.isEmpty(); }, 120'000))
        return 2;
    desk.shoot("map-picture");
    measureFrames(desk, "picture");
    measureEdits(desk);

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report("Peak memory", static_cast<double>(usage.ru_maxrss) / 1024, "MiB", 600);
    return allTargetsMet() ? 0 : 1;
}
