#include "core/base/files.h"
#include "core/campaign/roster.h"
#include "core/campaign/war/advance.h"
#include "core/systems/battles.h"
#include "tests/gui/support/desk.h"
#include "tests/support/told_war.h"
#include "tests/support/two_armies.h"
#include "ui/chronicle/timeline.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSlider>
#include <QTextEdit>
#include <QTimer>

using namespace wt;
using namespace wt::test;

namespace {

QStringList linesOf(Desk& desk, const QString& list = "timeline")
{
    QStringList lines;
    const auto* view = qobject_cast<QAbstractItemView*>(desk.visible(list));
    for (int row = 0; view && row < view->model()->rowCount(); ++row)
        lines << view->model()->index(row, 0).data().toString();
    return lines;
}

QString labelOf(Desk& desk, const QString& name)
{
    return desk.find<QLabel>(name)->text();
}

QString textOf(Desk& desk, const QString& name)
{
    return desk.find<QTextEdit>(name)->toPlainText();
}

void seek(Desk& desk, const QString& words)
{
    desk.press(Qt::Key_K, Qt::ControlModifier);
    desk.type(words);
}

void goTo(Desk& desk, const QString& words)
{
    seek(desk, words);
    desk.press(Qt::Key_Return);
}

/// Picks that entry of the Export menu, answers the file dialog, and returns what a reader of the file would see.
QString exportAndRead(Desk& desk, const QString& choice)
{
    const QString path = desk.pathBeside("exported");
    QTimer answer;
    QObject::connect(&answer, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    answer.start(10);
    desk.pick("export", choice);
    QTextDocument document;
    if (choice.startsWith("Markdown"))
        document.setMarkdown(QString::fromUtf8(readFile(path)));
    else
        document.setHtml(QString::fromUtf8(readFile(path)));
    QFile::remove(path);
    return document.toPlainText();
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }
    void init() { prepareTest(); }

    void theTimelineIsFilteredAndSearched()
    {
        Desk desk(addToldWar);
        desk.trigger("chronicleView");
        desk.shoot("chronicle");
        const QStringList story = linesOf(desk);
        QCOMPARE(story.first(), "The thaw breaks the river ice.");
        QCOMPARE(story.last(), "Ysolde takes command of Host.");
        QVERIFY(story.filter("Foraging").isEmpty());
        desk.click("bookkeeping");
        QCOMPARE(linesOf(desk).filter("Foraging").size(), 1);

        desk.choose("armyFilter", "Relief");
        QCOMPARE(linesOf(desk), QStringList{"Relief sets out for Karsk, 21 days away."});
        desk.choose("leaderFilter", "Ysolde");
        desk.find("firstEntry");
        desk.shoot("chronicle-empty");
        desk.click("resetFilters");
        desk.choose("whenFilter", "Since");
        QCOMPARE(linesOf(desk).last(), "Game night, 5 May 2026");
        desk.choose("whenFilter", "Between");
        desk.enter("fromDay", "4");
        desk.choose("toMonth", desk.campaign().calendar().months[0].name);
        desk.enter("toDay", "13");
        desk.shoot("chronicle-dates");
        QCOMPARE(linesOf(desk).size(), 4);
        desk.press(Qt::Key_F, Qt::ControlModifier);
        desk.type("BESIEG");
        QCOMPARE(linesOf(desk), QStringList{"Karsk is besieged by Host."});
    }

    void theGmWritesEditsHidesAndUndoes()
    {
        Desk desk(addToldWar);
        desk.trigger("chronicleView");
        const Rows before = desk.document().store().rows();
        desk.click("newEntry");
        desk.click("submit");
        QCOMPARE(labelOf(desk, "error"), "An entry needs some words.");
        desk.enter("entryText", "Spies!");
        desk.choose("aboutArmy", "Relief");
        desk.shoot("chronicle-entry");
        desk.click("submit");
        QCOMPARE(labelOf(desk, "entryWords"), "Spies!");
        desk.click("playersKnow");
        QVERIFY(desk.document().store().entries().back().playersKnow);
        desk.find("entryVeto");

        desk.click("editEntry");
        desk.type("?");
        desk.enter("entryDay", "20");
        desk.click("submit");
        QCOMPARE(desk.campaign().appointments.size(), 2u);
        QCOMPARE(linesOf(desk).filter("Spies"), QStringList{"Spies!?"});
        QCOMPARE(labelOf(desk, "entryWords"), "Spies!?");
        desk.click("deleteEntry");
        QVERIFY(linesOf(desk).filter("Spies").isEmpty());
        desk.click("markGameNight");
        QCOMPARE(linesOf(desk).filter("Game night").size(), 2);
        for (int i = 0; i < 5; ++i)
            desk.trigger("undo");
        QCOMPARE(desk.document().store().rows(), before);
        QCOMPARE(linesOf(desk).filter("Game night").size(), 1);
    }

    void aLongTimelineIsReadAPageAtATime()
    {
        Desk desk([](Draft& draft) {
            draft.editSettings().day = 1000;
            for (int day = 0; day < 1000; ++day)
                writeEntry(draft, day, day == 17 ? "A comet" : QString("Day %1").arg(day), {}, false);
        });
        desk.trigger("chronicleView");
        const qsizetype firstPage = linesOf(desk).size();
        QVERIFY(firstPage <= 100);
        desk.find<Timeline>("timeline")->scrollToBottom();
        QTRY_VERIFY(linesOf(desk).size() > firstPage);
        QCOMPARE(linesOf(desk)[firstPage], QString("Day %1").arg(999 - firstPage));
        goTo(desk, "comet");
        QCOMPARE(labelOf(desk, "entryWords"), "A comet");
        QVERIFY(linesOf(desk).size() <= 100);
    }

    void controlKFindsAnythingFromAnywhere()
    {
        Desk desk(addToldWar);
        desk.trigger("armiesView");
        QWidget* field = desk.find("rosterFilter");
        field->setFocus();
        seek(desk, "kars");
        desk.shoot("search");
        QVERIFY(!linesOf(desk, "searchHits").filter("Log").isEmpty());
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.visible("searchHits") && field->hasFocus());
        goTo(desk, "spears");
        QCOMPARE(desk.find<QLineEdit>("name")->text(), "Relief");

        desk.document().edit([](Draft& draft) { remove(draft, idOf<Army>(draft, "Relief")); });
        goTo(desk, "relief");
        QCOMPARE(linesOf(desk).last(), "Relief sets out for Karsk, 21 days away.");
        seek(desk, "morning attack");
        auto* hits = desk.find<QAbstractItemView>("searchHits");
        desk.click(hits->viewport(), {20, 10});
        QCOMPARE(labelOf(desk, "replayMoment"), "Volley 1 of 2");
    }

    void theSliderMovesTheBoardAndTheLog()
    {
        Desk desk(addToldWar);
        desk.trigger("chronicleView");
        desk.choose("battleFilter", "The storming");
        desk.click("replay");
        QCOMPARE(labelOf(desk, "replayMoment"), "The muster");
        QVERIFY(textOf(desk, "log").contains("musters") && !textOf(desk, "log").contains("falls to"));
        desk.press(Qt::Key_Right);
        desk.shoot("replay");
        QVERIFY(textOf(desk, "log").contains("falls to 12") && !textOf(desk, "log").contains("falls to 6"));
        desk.click("later");
        QVERIFY(textOf(desk, "log").contains("falls to 6"));
        desk.click("play");
        QCOMPARE(desk.find<QSlider>("volleys")->value(), 0);
        desk.pick("copyLog", "For the GM");
        QVERIFY(QApplication::clipboard()->text().contains("Karsk: 15 → 12 → 6"));

        desk.restart();
        QCOMPARE(labelOf(desk, "replayTitle"), "The storming of Karsk");
        desk.document().edit([](Draft& draft) { removeBattle(draft, draft.battles.begin()->id); });
        desk.find("resetFilters");
    }

    void aCareerIsReachedFromTheLeadersPage()
    {
        Desk desk(addToldWar);
        goTo(desk, "ysolde");
        desk.click("showCareer");
        desk.shoot("career");
        const QStringList career = linesOf(desk, "careerTimeline");
        QCOMPARE(career.last(), "Ysolde takes command of Host.");
        QVERIFY(career.contains("Ysolde is fighting in the storming of Karsk."));
        QCOMPARE(career.filter("Command: 2 routine").size(), 1);
        desk.press(Qt::Key_Escape);
        desk.find("timeline");
    }

    void theRecapIsEditedKeptAndExported()
    {
        Desk desk(addToldWar);
        desk.trigger("chronicleView");
        desk.click("previously");
        desk.shoot("recap");
        const QString written = textOf(desk, "recapText");
        QVERIFY(written.contains("Anna, as Ysolde") && !written.contains("Relief"));
        desk.press(Qt::Key_End);
        desk.press(Qt::Key_Return);
        desk.type("It *rained*.");
        QVERIFY(exportAndRead(desk, "Markdown").contains("War\nIt *rained*.\n"));

        desk.restart();
        desk.click("previously");
        QVERIFY(textOf(desk, "recapText").contains("It *rained*."));
        desk.click("recapAfresh");
        QCOMPARE(textOf(desk, "recapText"), written);
        desk.click("recapSecrets");
        QVERIFY(textOf(desk, "recapText").contains("Relief"));
        desk.choose("recapSince", "A date");
        desk.enter("recapDay", "25");
        QVERIFY(!textOf(desk, "recapText").contains("Relief"));
        desk.click("printRecap");
        desk.find("printPreview");
        desk.shoot("recap-print");
    }

    void playersWithNoFactionAreExplainedAndThenSparedTheSecrets()
    {
        Desk desk(addToldWar);
        const auto runByPlayers = [&](bool theirs) {
            desk.document().edit([&](Draft& draft) {
                Faction faction = draft.factions[idOf<Faction>(draft, "Aldmark")];
                faction.runByPlayers = theirs;
                revise(draft, faction);
            });
            desk.settle();
        };
        runByPlayers(false);
        desk.trigger("chronicleView");
        desk.trigger("showPlayerScreen");
        QVERIFY(desk.notice().contains("The players run no faction"));
        desk.trigger("showPlayerScreen");
        desk.click("previously");
        QVERIFY(textOf(desk, "recapText").contains("Relief"));
        runByPlayers(true);
        QVERIFY(!textOf(desk, "recapText").contains("Relief"));
    }

    void aLineAddedToTheRecapLooksLikeTheRest()
    {
        Desk desk(addToldWar);
        desk.trigger("chronicleView");
        desk.click("previously");
        const auto* text = desk.find<QTextEdit>("recapText");
        desk.press(Qt::Key_End, Qt::ControlModifier);
        const QFont font = text->currentFont();
        desk.press(Qt::Key_Return);
        desk.type("Rain.");
        QCOMPARE(text->currentFont(), font);
    }

    void markupInNamesStaysAsTyped_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"<b>&Co", "<img src=x>", "**x** [a](b) %1"})
            QTest::newRow(name) << name;
    }

    void markupInNamesStaysAsTyped()
    {
        QFETCH(const QString, name);
        Desk desk([&](Draft& draft) {
            addTwoArmies(draft);
            const LeaderId ysolde = idOf<Leader>(draft, "Ysolde");
            draft.editSettings().name = name;
            draft.leaders.edit(ysolde).name = draft.leaders.edit(ysolde).player = name;
            draft.factions.edit(idOf<Faction>(draft, "Aldmark")).name = name;
            const BattleId battle = startBattle(
                draft, {name, "pitched-battle", {{{idOf<Army>(draft, "Host")}, {idOf<Army>(draft, "Garrison")}}}});
            muster(draft, battle);
            fightVolley(draft, battle, 5, 4);
            writeEntry(draft, 0, name, subjects(ysolde, battle), true);
        });
        const auto allLabelsArePlain = [&] {
            const QList<QLabel*> labels = desk.window().findChildren<QLabel*>();
            return std::ranges::none_of(labels, [&](const QLabel* label) {
                return label->text().contains(name) && label->textFormat() != Qt::PlainText;
            });
        };
        desk.trigger("chronicleView");
        QCOMPARE(linesOf(desk).first(), name);
        QCOMPARE(labelOf(desk, "entryWords"), name);
        for (const char* choice : {"A web page for the GM", "Markdown for the GM"}) {
            const QString text = exportAndRead(desk, choice);
            QVERIFY2(text.startsWith(name + u'\n') && text.contains(name + " leads") && text.contains(name + " begins"),
                     qPrintable(text));
        }
        seek(desk, name);
        QVERIFY(linesOf(desk, "searchHits").first().contains(name));
        desk.press(Qt::Key_Escape);
        desk.click("career");
        QCOMPARE(labelOf(desk, "careerTitle"), "The career of " + name);
        QVERIFY(allLabelsArePlain());
        desk.click("backToTimeline");
        desk.click("replay");
        QVERIFY(textOf(desk, "log").contains(name + " musters") && allLabelsArePlain());
        desk.click("backToTimeline");
        desk.click("previously");
        QVERIFY(textOf(desk, "recapText").contains(name + ", as " + name));
        QVERIFY(exportAndRead(desk, "A web page").contains(name + ", as " + name));
    }
};

QTEST_MAIN(TimelineTest)
#include "timeline_test.moc"
