#include "core/base/files.h"
#include "core/campaign/roster.h"
#include "core/document/importing.h"
#include "core/exchange/sample.h"
#include "core/exchange/sheets/roster_sheet.h"
#include "tests/gui/support/desk.h"
#include "tests/gui/support/pdf.h"
#include "tests/support/foreign_files.h"
#include "tests/support/told_war.h"
#include "ui/map/paint/inks.h"
#include "ui/widgets/chips.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QThreadPool>
#include <QTimer>
#include <QTreeWidget>

using namespace wt;
using namespace wt::test;

namespace {

const Document::Edit nothing = [](Draft&) {};

void dropFile(Desk& desk, const QString& on, const QString& name, const QByteArray& bytes)
{
    writeFile(desk.pathBeside(name), bytes);
    desk.drop(on, desk.pathBeside(name));
}

QString counts(Desk& desk)
{
    QStringList texts;
    for (const Chip& chip : desk.find<ChipBar>("importCounts")->chips())
        texts << chip.text;
    return texts.join(", ");
}

/// Does something that asks for a file, and names this one.
void withFile(const QString& path, const std::function<void()>& ask)
{
    QTimer answer;
    answer.callOnTimeout([&] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    answer.start(10);
    ask();
}

bool shows(QWidget* widget, const QColor& colour)
{
    const QImage image = widget->grab().toImage().convertToFormat(QImage::Format_RGB32);
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return std::count(pixels, pixels + image.width() * image.height(), colour.rgb()) > 2000;
}

} // namespace

class ImportWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void aWorldDroppedAtFirstStartBecomesACampaign()
    {
        Desk desk;
        dropFile(desk, "sampleTile", "w.map", worldMap("1.99.12"));
        QVERIFY(counts(desk).startsWith("+ 3 factions, + 7 places"));
        auto* states = desk.find<QTreeWidget>("states");
        states->setFocus();
        desk.press(Qt::Key_Down);
        QCOMPARE(states->currentItem()->text(0), "Skerry");
        desk.press(Qt::Key_Space);
        QVERIFY(counts(desk).startsWith("+ 2 factions, + 6 places"));
        desk.shoot("import-world");
        desk.click("submit");
        QCOMPARE(desk.campaign().settings().name, "Smallholm");
        QCOMPARE(desk.campaign().armies.size(), 3U);
        QVERIFY(desk.notice().startsWith("Added: 2 factions"));

        const QColor westry = mixed(inks::land, QColor("#66c2a5"), 0.3);
        QTRY_VERIFY(shows(desk.find("map"), westry) && shows(desk.find("map"), inks::sea));
        desk.trigger("showPlayerScreen");
        QTRY_VERIFY(shows(desk.find("playerScreen"), westry));
        desk.trigger("showPlayerScreen");
        const QString pdf = desk.pathBeside("map.pdf");
        QCOMPARE(wartable({"print", desk.document().path(), "--what", "map", "--players", "-o", pdf}).err, "");
        QVERIFY(Pdf(pdf).text().contains("Westgate") && !Pdf(pdf).text().contains("Regiment"));
        desk.trigger("undo");
        QVERIFY(desk.campaign().places.empty() && desk.campaign().settings().ground == Ground());
    }

    void aSecondWorldIsOfferedACampaignOfItsOwn()
    {
        Desk desk(addSample);
        const QString sample = desk.document().path();
        desk.trigger("mapView");
        dropFile(desk, "map", "w.json", json::compact(worldJson("1.95")));
        QVERIFY(desk.find<QAbstractButton>("intoNewCampaign")->isChecked());
        desk.click("submit");
        QVERIFY(desk.document().path() != sample);
        QCOMPARE(desk.campaign().places.size(), 7U);
    }

    void pastedCellsAreMappedByHand()
    {
        Desk desk(nothing);
        QApplication::clipboard()->setText("<b>Foot</b>\t4\t1 200\nHorse\t9\tmany\n");
        desk.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(desk.find<QLabel>("importProblem")->text().contains("no column for"));
        QVERIFY(!desk.find("submit")->isEnabled());
        desk.choose("columnA", "Unit");
        desk.choose("columnC", "Soldiers");
        QVERIFY(desk.find<QLabel>("importProblem")->text().contains("Row 2, column C: “many”"));
        desk.shoot("import-bad-cell");
        desk.choose("columnB", "Soldiers");
        QCOMPARE(counts(desk), "+ 1 army, + 2 units, + 13 soldiers");
        QVERIFY(desk.campaign().armies.empty());
        desk.click("submit");
        QCOMPARE(desk.campaign().armies.begin()->units.at(0).name, "<b>Foot</b>");
    }

    void anEditIsOverwrittenOnlyWhenAsked()
    {
        Desk desk(nothing);
        writeFile(desk.pathBeside("roster.csv"), rosterCsv());
        withFile(desk.pathBeside("roster.csv"), [&] { desk.trigger("import"); });
        desk.shoot("import-roster");
        desk.click("submit");
        const UnitId pikes = desk.campaign().armies.begin()->units[0].id;
        desk.document().edit([&](Draft& draft) { amend(draft, pikes, [](Unit& unit) { unit.soldiers = 7; }); });
        desk.drop("roster", desk.pathBeside("roster.csv"));
        QCOMPARE(desk.find<QPlainTextEdit>("importNotes")->toPlainText(),
                 "Kept as it is: Pikes differs from the file.");
        QVERIFY(!desk.find("submit")->isEnabled());
        desk.click("overwrite");
        desk.shoot("import-again");
        desk.click("submit");
        QCOMPARE(exportRoster(desk.campaign()), rosterCsv());
    }

    void whatIsSkippedIsToldAndABadFileChangesNothing()
    {
        Desk desk(nothing);
        desk.trigger("armiesView");
        dropFile(desk, "firstFaction", "cut.map", worldMap("1.88").left(900));
        QTRY_VERIFY(desk.notice().contains("cut.map: The map is cut short"));
        dropFile(desk, "firstFaction", "ysolde.json", json::compact(foundryActor()));
        QVERIFY(desk.find<QPlainTextEdit>("importNotes")->toPlainText().contains("has yet to learn Strategy"));
        desk.shoot("import-actor");
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.document().store().nextStep(Direction::Undo));
    }

    void aSlowReadCanBeCancelled()
    {
        Desk desk(nothing);
        const QString pipe = desk.pathBeside("slow.csv");
        QCOMPARE(QProcess::execute("mkfifo", {pipe}), 0);
        bool hasWaited = false;
        QTimer impatience;
        impatience.callOnTimeout([&] {
            if (auto* waiting = qobject_cast<QDialog*>(desk.visible("waiting"))) {
                hasWaited = true;
                waiting->reject();
            }
        });
        impatience.start(10);
        desk.drop("map", pipe);
        QTRY_VERIFY(hasWaited);
        QFile end(pipe);
        QVERIFY(end.open(QIODevice::WriteOnly) && end.write(rosterCsv()) > 0);
        end.close();
        QVERIFY(QThreadPool::globalInstance()->waitForDone());
        desk.settle();
        QVERIFY(!desk.visible("importDialog") && desk.campaign().armies.empty());
    }

    void eachExportIsInTheFileMenu()
    {
        Desk desk(addToldWar);
        const QString path = desk.pathBeside("out.json");
        withFile(path, [&] { desk.trigger("exportCampaign"); });
        QCOMPARE(readFile(path), exportCampaign(desk.document(), Reader::Gm));
        withFile(desk.pathBeside("out.csv"), [&] { desk.trigger("exportRoster"); });
        QCOMPARE(readFile(desk.pathBeside("out.csv")), exportRoster(desk.campaign()));
        withFile(desk.pathBeside("known.json"), [&] { desk.trigger("exportKnownCampaign"); });
        QCOMPARE(readFile(desk.pathBeside("known.json")), exportCampaign(desk.document(), Reader::Players));
        withFile(desk.pathBeside("known.csv"), [&] { desk.trigger("exportKnownRoster"); });
        QVERIFY(readFile(desk.pathBeside("known.csv")).size() < readFile(desk.pathBeside("out.csv")).size());
        desk.trigger("exportBattle");
        withFile(desk.pathBeside("battle.json"), [&] { desk.click("submit"); });

        desk.trigger("close");
        desk.drop("sampleTile", desk.pathBeside("battle.json"));
        QCOMPARE(counts(desk), "+ 1 battle");
        desk.shoot("import-battle");
        desk.click("submit");
        desk.shoot("imported-battle");
        QCOMPARE(desk.campaign().battles.begin()->stage, Stage::Fighting);

        desk.trigger("close");
        desk.drop("sampleTile", path);
        desk.shoot("import-campaign");
        desk.click("submit");
        QCOMPARE(exportCampaign(desk.document(), Reader::Gm), readFile(path));
        desk.trigger("undo");
        QVERIFY(desk.campaign().armies.empty());
    }
};

QTEST_MAIN(ImportWindowTest)
#include "import_window_test.moc"
