#include "core/exchange/sheets/roster_sheet.h"
#include "core/systems/battalion/battalion_system.h"
#include "core/systems/battles.h"
#include "core/systems/clock/clock_system.h"
#include "core/systems/company/company_system.h"
#include "core/systems/phased/phased_system.h"
#include "tests/gui/support/battle_driver.h"
#include "tests/gui/support/engine_driver.h"
#include "tests/gui/support/map_hands.h"

#include <QClipboard>
#include <QDir>
#include <QLabel>

using namespace wt;
using namespace wt::test;

namespace {

/// The sample campaign, on its map.
struct Sitting : Desk {
    Sitting() { click("sampleTile"); }

    /// Forecasts and the map's ground are worked out on other threads.
    void picture(const QString& name)
    {
        QTest::qWait(700);
        if (!notice().isEmpty())
            click("dismiss");
        shoot(name);
    }

    void pictureOf(const QString& widget, const QString& name) const
    {
        QTest::qWait(700);
        if (!find(widget)->grab().save(QDir(qEnvironmentVariable("WARTABLE_SHOTS")).filePath(name + ".png")))
            throw Error(name + " cannot be saved");
    }

    template <class T>
    void turnTo(const char* view, const QString& name)
    {
        emit window().workspace() -> revealRequested(idOf<T>(campaign(), name).value, view);
        settle();
    }
};

/// The steps of docs/first-war.md, which must change with them.
void stormTheGate(Sitting& at)
{
    BattleDriver table(at);
    at.picture("map");
    at.click("assault");
    at.click("computer1");
    for (int roll = 0; roll < 2; ++roll) {
        at.type("3");
        at.press(Qt::Key_Return);
    }
    at.picture("muster");
    at.press(Qt::Key_Return);
    QTest::qWait(1500);
    at.type("12");
    at.picture("script");
    at.type("1");
    at.press(Qt::Key_Return);
    at.press(Qt::Key_Return);
    table.answer({6, 0});
    at.press(Qt::Key_Return);
    at.type("6");
    at.press(Qt::Key_Return);
    at.picture("battle");
    table.answer({6, 0});

    at.trigger("showPlayerScreen");
    at.find("playerScreen")->resize(1280, 720);
    at.pictureOf("playerScreen", "player-screen");
    at.trigger("showPlayerScreen");

    at.pick("more", "End the battle");
    at.choose("ending", "Cindral concedes");
    at.click("submit");
    at.click("closeBattle");
    at.pictureOf("aftermath", "aftermath");
    at.click("submit");
}

void holdTheGate(Sitting& at)
{
    at.trigger("mapView");
    const QPoint gate = mapOf(at)->mapTo(&at.window(), pixelOf(at, "Kestrel Gate"));
    const QPoint wardens = mapOf(at)->mapTo(&at.window(), pixelOf(at, "The Ford Wardens"));
    QWindow* window = at.window().windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, wardens);
    QTest::mouseMove(window, (wardens + gate) / 2);
    QTest::mouseMove(window, gate);
    at.picture("march");
    QTest::mouseRelease(window, Qt::LeftButton, {}, gate);
    for (int event = 0; event < 5 && !at.visible("decision"); ++event) {
        at.trigger("advanceToEvent");
        at.click("submit");
    }
    at.pictureOf("decision", "meeting");
    at.click("chances");
    at.pictureOf("forecastWindow", "forecast");
    at.find("forecastWindow")->close();
}

void tellThePlayers(Sitting& at)
{
    at.trigger("ledgerView");
    at.picture("ledger");
    at.trigger("chronicleView");
    at.picture("chronicle");
    at.click("previously");
    at.picture("recap");
    at.trigger("print");
    at.pictureOf("printWindow", "print");
    at.press(Qt::Key_Escape);
    at.turnTo<Army>("armies", "The River Host");
    at.picture("armies");
}

void importTheRoster()
{
    Sitting at;
    QApplication::clipboard()->setText(QString::fromUtf8(exportRoster(at.campaign())));
    at.trigger("close");
    at.trigger("pasteCells");
    at.pictureOf("importDialog", "import");
}

/// As far as the step whose title holds `step`.
void fightIn(const engine::Rulebook& rulebook, const QString& step)
{
    Sitting at;
    at.document().edit([&](Draft& draft) {
        removeBattle(draft, std::ranges::find_if(draft.battles, &Battle::isOpen)->id);
        startBattle(draft,
                    {.name = "The field of Wolfpit",
                     .system = rulebook.id(),
                     .armies = {{{idOf<Army>(draft, "The River Host")}, {idOf<Army>(draft, "The Margrave's Van")}}}});
    });
    EngineDriver table(at, rulebook);
    at.window().workspace()->reveal(table.battle().id);
    at.settle();
    // Nearer than the driver's own, which would make it a rout.
    table.setLuck({0xd8000000, 0x98000000});
    table.fightUntil([&] { return at.find<QLabel>("stepTitle")->text().contains(step); });
    at.picture(rulebook.id());
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    keepFromPrintServers();
    prepareTest();
    {
        Sitting at;
        stormTheGate(at);
        holdTheGate(at);
        tellThePlayers(at);
    }
    importTheRoster();
    fightIn(company::rulebook(), "against");
    fightIn(battalion::rulebook(), "Turn 2");
    fightIn(phased::rulebook(), "Round 3");
    fightIn(clock::rulebook(), "Encounter 4");
} catch (const Error& error) {
    qCritical("%s", qPrintable(error.message()));
    return 1;
}
