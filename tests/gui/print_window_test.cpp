#include "core/base/files.h"
#include "core/campaign/map/map_edits.h"
#include "core/exchange/sample.h"
#include "tests/gui/support/desk.h"
#include "tests/gui/support/pdf.h"
#include "tests/support/two_armies.h"
#include "ui/print/preview.h"
#include "ui/print/print_window.h"

#include <QBuffer>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QtPrintSupport/QPrintDialog>
#include <QtPrintSupport/QPrinter>

using namespace wt;
using namespace wt::test;

namespace {

const paper::Booklet& shown(const Desk& desk)
{
    return desk.find<paper::Preview>("printPreview")->booklet();
}

QString statusOf(const Desk& desk)
{
    return desk.find<QLabel>("printStatus")->text();
}

void turnTo(Desk& desk, const QString& kind)
{
    auto* kinds = desk.find<QListWidget>("printKind");
    desk.click(kinds->viewport(), kinds->visualItemRect(kinds->findItems(kind, Qt::MatchExactly).at(0)).center());
}

Pdf saveAs(Desk& desk, const QString& path)
{
    desk.click("savePdf");
    desk.find<QLineEdit>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(desk.find<QFileDialog>("savePdfDialog"))->accept();
    desk.settle();
    return Pdf(path);
}

} // namespace

class PrintWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { keepFromPrintServers(); }

    void init() { prepareTest(); }

    void blanksNeedNoCampaign()
    {
        Desk desk;
        desk.press(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(shown(desk).title, "Scripting sheet");
        desk.shoot("print-blank");
        desk.press(Qt::Key_Down);
        desk.click("printBacks");
        QCOMPARE(statusOf(desk), "6 pages. Print on both sides, turning on the long edge.");
        desk.shoot("print-cards");
        turnTo(desk, "Army sheet");
        QCOMPARE(shown(desk).title, "Cards");

        turnTo(desk, "Rules reference");
        desk.choose("printPaper", "Letter");
        const Pdf pdf = saveAs(desk, desk.pathBeside("rules.pdf"));
        QCOMPARE(statusOf(desk), "Saved as rules.pdf.");
        QCOMPARE(pdf.pageSize(), QSize(216, 279));
        desk.click("closePrint");
        desk.trigger("print");
        QCOMPARE(shown(desk).layout().pageSize().id(), QPageSize::Letter);
    }

    void startsOnWhatSuitsTheView()
    {
        Desk desk(addSample);
        const auto titleAtHand = [&](const char* shot) {
            desk.trigger("print");
            desk.shoot(shot);
            QString title = shown(desk).title;
            desk.click("closePrint");
            return title;
        };
        desk.trigger("mapView");
        QCOMPARE(titleAtHand("print-map"), "Map");
        desk.trigger("armiesView");
        desk.window().workspace()->reveal(idOf<Leader>(desk.campaign(), "Tam Reedwater"));
        QCOMPARE(titleAtHand("print-army"), "Army sheet · The River Host");
        desk.window().workspace()->reveal(idOf<Battle>(desk.campaign(), "The battle of Heron Ford"));
        QCOMPARE(titleAtHand("print-report"), "Battle report · The battle of Heron Ford");
        desk.window().workspace()->reveal(std::ranges::find_if(desk.campaign().battles, &Battle::isOpen)->id);
        QCOMPARE(titleAtHand("print-sheet"), "Scripting sheet · Merrowmark");
        QVERIFY(std::ranges::any_of(desk.window().findChildren<QToolButton*>(), [](const QToolButton* tool) {
            return tool->isVisible() && tool->text() == u"Print";
        }));
    }

    void thePlayersCopyComesFirst()
    {
        Desk desk([](Draft& draft) {
            addStorming(draft);
            draft.factions.edit(idOf<Faction>(draft, "Aldmark")).runByPlayers = true;
            draft.armies.edit(idOf<Army>(draft, "Host")).notes.gm = "Traitorous";
        });
        desk.window().workspace()->reveal(desk.campaign().battles.begin()->id);
        desk.trigger("print");
        desk.choose("printSide", "Karsk");
        QCOMPARE(shown(desk).title, "Scripting sheet · Karsk");
        turnTo(desk, "Army sheet");
        QVERIFY(!saveAs(desk, desk.pathBeside("players.pdf")).text().contains("Traitorous"));
        desk.choose("printSubject", "Garrison");
        QVERIFY(statusOf(desk).contains("not the players’ own"));
        QVERIFY(!desk.find("savePdf")->isEnabled() && !desk.find("sendToPrinter")->isEnabled());
        desk.shoot("print-refused");
        desk.choose("printReader", "The GM");
        desk.choose("printSubject", "Host");
        QVERIFY(saveAs(desk, desk.pathBeside("gm.pdf")).text().contains("Traitorous"));
    }

    void anEmptyCampaignSaysWhatToDoFirst()
    {
        Desk desk([](Draft&) {});
        desk.trigger("print");
        for (const auto& [kind, advice] :
             {std::pair("Army sheet", "Raise one"), {"Battle report", "no battle"}, {"Map", "Put places"}}) {
            turnTo(desk, kind);
            QVERIFY2(statusOf(desk).contains(advice), qPrintable(statusOf(desk)));
        }
    }

    void aMapsPictureIsReadWithoutBlocking()
    {
        Desk desk([](Draft& draft) {
            QImage picture(900, 600, QImage::Format_RGB32);
            picture.fill(Qt::darkGreen);
            QBuffer png;
            picture.save(&png, "PNG");
            setMapPicture(draft, png.data(), {900, 600});
        });
        desk.trigger("armiesView");
        desk.trigger("print");
        desk.find<QListWidget>("printKind")->setCurrentRow(5);
        QCOMPARE(desk.window().findChild<QLabel*>("printStatus")->text(), "Reading the map’s picture…");
        QTRY_COMPARE(statusOf(desk), "1 page.");
    }

    void theSystemsDialogPrintsTheChosenPages()
    {
        Desk desk;
        desk.trigger("print");
        turnTo(desk, "Cards");
        desk.click("sendToPrinter");
        auto* dialog = desk.find<QPrintDialog>("printerDialog");
        const QString path = desk.pathBeside("printed.pdf");
        QPrinter* printer = dialog->printer();
        printer->setOutputFileName(path);
        printer->setPageSize(QPageSize(QPageSize::Letter));
        printer->setPrintRange(QPrinter::PageRange);
        printer->setFromTo(3, 3);
        dialog->done(QDialog::Accepted);
        QCOMPARE(statusOf(desk), "Saved as printed.pdf.");
        QCOMPARE(Pdf(path).pageCount(), 1);
        QCOMPARE(Pdf(path).pageSize(), QSize(216, 279));
        QVERIFY(Pdf(path).text().startsWith("Coerce"));
    }

    void aFailedSaveIsReported()
    {
        Desk desk;
        desk.trigger("print");
        desk.click("savePdf");
        emit desk.find<QFileDialog>("savePdfDialog")->fileSelected(desk.pathBeside("gone/sheet.pdf"));
        QVERIFY(statusOf(desk).contains("sheet.pdf cannot be written"));
    }

    void anyTextCanBePrintedAndReadClosely()
    {
        Desk desk;
        askToPrintMarkdown(&desk.window(), "Previously", "## The ford\n\nThe **host** marched.\n\n- Bren was hurt.");
        auto* preview = desk.find<paper::Preview>("printPreview");
        QCOMPARE(preview->verticalScrollBar()->maximum(), 0);
        desk.click("enlargePreview");
        QVERIFY(preview->verticalScrollBar()->maximum() > 0);
        desk.shoot("print-text");
        QVERIFY(saveAs(desk, desk.pathBeside("recap.pdf")).text().startsWith("The ford The host marched. • Bren"));
    }
};

QTEST_MAIN(PrintWindowTest)
#include "print_window_test.moc"
