#include "core/base/files.h"
#include "core/campaign/roster.h"
#include "core/campaign/war/advance.h"
#include "core/document/recovery.h"
#include "core/exchange/sample.h"
#include "core/systems/battles.h"
#include "core/systems/systems.h"
#include "tests/gui/support/help_reader.h"
#include "tests/gui/support/wanderer.h"
#include "tests/support/mishaps.h"
#include "tests/support/two_armies.h"
#include "tests/support/verify_has.h"
#include "tests/support/wars.h"
#include "ui/common/preferences.h"
#include "ui/common/row_list.h"
#include "ui/widgets/waiting.h"

#include <QAction>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QLockFile>
#include <QMessageBox>
#include <QScreen>
#include <QTimer>

using namespace wt;
using namespace wt::test;

namespace {

QString troubleOn(Desk& desk)
{
    return QTest::qWaitFor([&] { return desk.visible("troubleText"); }, 20'000)
               ? desk.find<QLabel>("troubleText")->text()
               : QString();
}

bool addAFaction(Desk& desk)
{
    return desk.window().workspace()->edit(addFaction);
}

/// Through the trouble bar. True if the window then plays in the copy, with nothing lost.
bool goesOnInACopy(Desk& desk)
{
    const Table<Faction> shown = desk.campaign().factions;
    const QString path = desk.pathBeside("Elsewhere.wartable");
    QTimer::singleShot(0, [&] {
        desk.find<QLineEdit>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(qobject_cast<QFileDialog*>(QApplication::activeModalWidget()))->accept();
    });
    desk.click("saveCopyInstead");
    return desk.document().path() == path && desk.campaign().factions == shown && addAFaction(desk) &&
           desk.document().check().isEmpty() && !desk.visible("trouble");
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { keepFromPrintServers(); }
    void init() { prepareTest(); }

    void firstStartOffersItsWaysIn()
    {
        Desk desk;
        desk.shoot("welcome");
        for (const char* way : {"sampleTile", "quickBattleTile", "newCampaignTile", "importTile", "openTile"})
            QVERIFY2(desk.visible(way), way);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.campaign().factions.size(), 3U);
    }

    void reopensTheCampaignWithItsHistory()
    {
        Desk desk;
        desk.click("newCampaignTile");
        desk.type("Salt/Iron");
        desk.shoot("new-campaign");
        desk.press(Qt::Key_Return);
        desk.trigger("renameCampaign");
        desk.type("<b>&Co");
        desk.press(Qt::Key_Return);

        desk.restart();
        QCOMPARE(desk.campaign().settings().name, "<b>&Co");
        QCOMPARE(desk.window().findChild<QAction*>("undo")->text(), "Undo: Salt/Iron is renamed <b>&&Co");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.campaign().settings().name, "Salt/Iron");
    }

    void aNewCampaignNeverOverwrites()
    {
        Desk desk;
        for (int attempt = 0; attempt < 2; ++attempt) {
            desk.trigger("newCampaign");
            desk.type("Twice");
            desk.press(Qt::Key_Return);
        }
        QVERIFY(desk.find<QLabel>("error")->text().contains("already exists"));
    }

    void aBadFileLeavesTheWelcomeScreenAndSaysWhy()
    {
        Desk desk;
        writeFile(desk.pathBeside("notes.wartable"), QByteArray(2000, 'x'));
        desk.window().start(desk.pathBeside("notes.wartable"));
        QVERIFY2(desk.notice().contains("not a War Table campaign"), qPrintable(desk.notice()));
        QVERIFY(desk.find("sampleTile"));
    }

    void backupsAreListedAndOneIsRestoredAsACopy()
    {
        Desk desk(addSmallWar);
        const QString path = desk.document().path();
        desk.trigger("backups");
        desk.click("backUpNow");
        desk.press(Qt::Key_Escape);
        desk.document().edit([](Draft& draft) { advance(draft, 40); });
        backUp(path, Occasion::Import);
        desk.trigger("backups");
        desk.shoot("backups");
        const QAbstractItemModel* list = desk.find<RowList>("backupList")->model();
        QCOMPARE(list->index(0, 1).data().toString(), desk.campaign().calendar().text(desk.campaign().today()));
        desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Return);
        QVERIFY(desk.document().path() != path);
        QCOMPARE(desk.campaign().today(), 0);
        QVERIFY(Document(path).campaign().today() > 0);
        desk.trigger("checkCampaign");
        QCOMPARE(desk.notice(), "The campaign is sound.");
    }

    void aDamagedFileIsAnsweredWithTheNewestGoodBackup_data()
    {
        QTest::addColumn<QString>("table");
        QTest::newRow("in what is loaded") << "army";
        QTest::newRow("in what stays in the file") << "search_entry_content";
    }

    void aDamagedFileIsAnsweredWithTheNewestGoodBackup()
    {
        QFETCH(QString, table);
        Desk desk(addSmallWar);
        const QString path = desk.document().path();
        backUp(path, Occasion::Request);
        addAFaction(desk);
        spoil(backUp(path, Occasion::Request).path, "leader");
        desk.trigger("close");
        spoil(path, table);
        const QByteArray damaged = readFile(path);
        desk.window().start(path);
        if (desk.window().workspace()) {
            QVERIFY(!addAFaction(desk));
            QVERIFY(troubleOn(desk).contains("damaged"));
            desk.click("showBackups");
        }
        QTRY_VERIFY_WITH_TIMEOUT(desk.visible("backupList"), 20'000);
        desk.shoot("damaged");
        desk.click("submit");
        QCOMPARE(desk.campaign().factions.size(), 2U);
        QVERIFY(addAFaction(desk));
        QCOMPARE(readFile(path), damaged);
    }

    void aFullDiskIsToldAndNothingUnsavedIsShown()
    {
        Desk desk(addSample);
        desk.window().workspace()->reveal(desk.campaign().factions.begin()->id);
        desk.settle();
        const QString name = desk.find<QLineEdit>("name")->text();
        {
            const FailingDisk disk(0, ENOSPC);
            desk.enter("name", "Unsaved");
        }
        QVERIFY(troubleOn(desk).contains("the disk is full"));
        QCOMPARE(desk.find<QLineEdit>("name")->text(), name);
        desk.shoot("disk-full");
        desk.enter("name", "Saved");
        QVERIFY(!desk.visible("trouble"));
    }

    void aReadOnlyFileOrFolderOffersACopy_data()
    {
        QTest::addColumn<QString>("locked");
        QTest::newRow("file") << "Shelf/Old.wartable";
        QTest::newRow("folder") << "Shelf";
    }

    void aReadOnlyFileOrFolderOffersACopy()
    {
        QFETCH(QString, locked);
        Desk desk;
        const OrdinaryUser user(desk.pathBeside({}));
        QDir().mkpath(desk.pathBeside("Shelf"));
        Document::create(desk.pathBeside("Shelf/Old.wartable"), addSmallWar);
        QFile::setPermissions(desk.pathBeside(locked), QFile::ReadOwner | QFile::ExeOwner);
        desk.window().start(desk.pathBeside("Shelf/Old.wartable"));
        QVERIFY(troubleOn(desk).contains("read-only"));
        QVERIFY(!addAFaction(desk));
        QVERIFY(troubleOn(desk).contains("read-only"));
        QVERIFY(goesOnInACopy(desk));
        QFile::setPermissions(desk.pathBeside(locked), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    void aFileTakenAwayWhileOpenIsSavedAsACopy_data()
    {
        QTest::addColumn<QString>("how");
        for (const char* how : {"moved", "deleted", "replaced"})
            QTest::newRow(how) << how;
    }

    void aFileTakenAwayWhileOpenIsSavedAsACopy()
    {
        QFETCH(QString, how);
        Desk desk(addSmallWar);
        const QString path = desk.document().path();
        const QByteArray earlier = readFile(path);
        addAFaction(desk);
        if (how == u"replaced")
            writeFile(path, earlier);
        else
            QVERIFY(how == u"moved" ? QFile::rename(path, path + ".moved") : QFile::remove(path));
        // The last is noticed with no edit to bring it out.
        QVERIFY(how == u"replaced" || !addAFaction(desk));
        QVERIFY(troubleOn(desk).contains("moved, deleted or replaced"));
        QVERIFY(Document(backupsOf(path).at(0).path).campaign().factions == desk.campaign().factions);
        QVERIFY(goesOnInACopy(desk));
    }

    void aSecondCopyOfTheProgramIsToldAndOverwritesNothing()
    {
        Desk desk(addSmallWar);
        const QString path = desk.document().path();
        QLockFile otherWindow(QFileInfo(path).canonicalFilePath() + ".lock");
        QVERIFY(!otherWindow.tryLock());
        desk.trigger("close");
        QVERIFY(otherWindow.tryLock());
        desk.window().start(path);
        QVERIFY(troubleOn(desk).contains("another War Table window"));
        desk.shoot("open-twice");
        desk.click("goOnHere");
        QCOMPARE(wartable({"advance", path, "--days", "3"}).status, 0);
        QVERIFY(!addAFaction(desk));
        QVERIFY(troubleOn(desk).contains("changed by another program"));
        desk.click("openAgain");
        QCOMPARE(desk.campaign().today(), 3);
        QVERIFY(addAFaction(desk));
    }

    void aCampaignThatDoesNotHoldTogetherSaysSoInEveryView()
    {
        for (const char* table : {"faction", "place", "army", "leader", "route", "battle_part"}) {
            Desk desk(addSample);
            const QString path = desk.document().path();
            desk.trigger("close");
            execute(path, QLatin1String("DELETE FROM ") + table);
            desk.window().start(path);
            for (const char* view : {"armiesView", "battlesView", "ledgerView", "chronicleView", "mapView"}) {
                desk.trigger(view);
                desk.window().repaint();
            }
            QVERIFY2(desk.visible("trouble") || !desk.notice().isEmpty(), table);
        }
    }

    void longWorkCanBeCancelled()
    {
        Desk desk;
        QTimer::singleShot(0, [&] {
            desk.shoot("waiting");
            desk.find<QDialog>("waiting")->reject();
        });
        QVERIFY(!awaitWork(&desk.window(), "Counting sheep…", [](const Progress& progress) {
            for (;; QTest::qSleep(1))
                progress(0.4);
        }));
    }

    void aRandomWalkBreaksNothing()
    {
        constexpr int stepsInLeg = 100;
        const int steps = std::max(300, qEnvironmentVariableIntValue("WARTABLE_STEPS"));
        Desk desk([](Draft& draft) {
            addSample(draft);
            for (const System* system : allSystems())
                startQuickBattle(draft, system->id(), {{{"North", 900}, {"South", 700}}});
        });
        const QString path = desk.document().path();
        const QString picture = desk.pathBeside("picture.png");
        QVERIFY(desk.window().grab().scaledToWidth(200).save(picture));
        writeFile(desk.pathBeside("battle.json"), readFile(WARTABLE_SOURCE "/docs/examples/pitched-battle.json"));
        const int seed = qEnvironmentVariableIntValue("WARTABLE_WALK");
        Wanderer wanderer(desk, seed, {picture, desk.pathBeside("battle.json"), path});
        Generator random(seed);
        int changes = 0;
        for (int leg = 0; leg < steps / stepsInLeg; ++leg) {
            // It strays into empty campaigns, and by itself would seldom find a battle's table.
            while (QWidget* dialog = QApplication::activeModalWidget())
                dialog->close();
            if (!desk.window().workspace() || desk.document().path() != path)
                desk.window().openCampaign(path);
            const Table<Battle>& battles = desk.campaign().battles;
            if (leg % 2 == 1 && !battles.empty())
                desk.window().workspace()->reveal(std::next(battles.begin(), random.below(std::ssize(battles)))->id);
            const QObject counter;
            connect(&desk.document(), &Document::changed, &counter, [&] { ++changes; });
            for (int step = 0; step < stepsInLeg; ++step)
                wanderer.step();
            QCOMPARE(Document(path).check(), QStringList());
        }
        qInfo("%d steps made %d changes, through %lld kinds of widget", steps, changes, wanderer.seen().size());
        QVERIFY(changes > 0);
    }

    void f1OpensThePageAtHandAndThenItsRules()
    {
        Desk desk;
        HelpReader help(desk);
        QCOMPARE(help.open(), "A first war in ten minutes");
        desk.trigger("sample");
        for (const auto& [view, title] : {std::pair("mapView", "The map"),
                                          {"armiesView", "Armies"},
                                          {"battlesView", "Fighting a Pitched Battle"},
                                          {"ledgerView", "The ledger"},
                                          {"chronicleView", "The chronicle"}}) {
            desk.trigger(view);
            QCOMPARE(help.open(), title);
        }
        for (const System* system : allSystems()) {
            BattleId battle;
            desk.document().edit([&](Draft& draft) {
                battle = startQuickBattle(draft, system->id(), {{{"North", 90}, {"South", 70}}});
            });
            desk.window().workspace()->reveal(battle);
            VERIFY_HAS(help.open(), system->name());
            QVERIFY(help.page()->toHtml().contains("<img"));
            help.press(Qt::Key_F1);
            QCOMPARE(help.title(), system->name());
            QVERIFY(!help.page()->toHtml().contains("<img"));
            const QString rules = help.page()->toPlainText();
            help.open(Qt::ShiftModifier);
            QCOMPARE(help.page()->toPlainText(), rules);
        }
    }

    void f1WorksInADialog()
    {
        Desk desk(addSample);
        HelpReader help(desk);
        desk.trigger("advanceDay");
        QCOMPARE(help.open(), "The map");
        help.press(Qt::Key_Escape);
        desk.settle();
        desk.press(Qt::Key_Escape);
        desk.trigger("print");
        QCOMPARE(help.open(), "Printing");
    }

    void everyPageOfTheManualIsListedWithItsPicturesAndLinks()
    {
        Desk desk;
        HelpReader help(desk);
        help.open();
        const QDir docs(WARTABLE_SOURCE "/docs");
        const auto titleOf = [&](const QString& file) { return readFile(docs.filePath(file)).split('\n')[0].mid(2); };
        QStringList unseen = docs.entryList({"*.md"});
        QStringList unshown = QDir(docs.filePath("images")).entryList({"*.png"});
        for (const QString& line : help.pagesListed()) {
            help.choose(line);
            const QString title = help.title();
            unseen.removeIf([&](const QString& file) { return titleOf(file) == title; });
            for (const QString& picture : help.pictures()) {
                QVERIFY2(unshown.removeOne(picture.section(u'/', 1)) || docs.exists(picture), qPrintable(picture));
                QVERIFY2(!help.page()->document()->resource(QTextDocument::ImageResource, picture).isNull(),
                         qPrintable(picture));
            }
            for (const QUrl& link : help.links()) {
                help.click(link);
                QCOMPARE(help.title(), link.path().isEmpty() ? title : titleOf(link.path()));
                if (link.hasFragment())
                    QCOMPARE(help.headingTurnedTo().toLower().remove(u'\'').replace(u' ', u'-'), link.fragment());
                help.press(Qt::Key_Left, Qt::AltModifier);
                QCOMPARE(help.title(), title);
            }
        }
        QCOMPARE(unseen, {"campaign.md"}); // It is among the rules.
        QCOMPARE(unshown, QStringList());
    }

    void helpIsSearchedAndFollowsTheTheme()
    {
        Desk desk(addSample);
        HelpReader help(desk);
        help.open();
        help.search("WAYPOINT backsp");
        VERIFY_HAS(help.lines().at(0), "Marching");
        const QTextCursor last = help.page()->extraSelections().constLast().cursor;
        QCOMPARE(last.selectedText(), "Backspace");
        QVERIFY(help.page()->viewport()->rect().contains(help.page()->cursorRect(last)));
        help.search("hesitat");
        QSet<QString> titles;
        for (int hit = 0; hit < 20; ++hit, help.press(Qt::Key_Return))
            titles << help.title();
        QVERIFY(titles.contains("Armies") && titles.contains("Pitched Battle"));
        help.search("xyzzy");
        QCOMPARE(help.lines(), {"No page has those words."});
        help.search({});
        QVERIFY(!help.pagesListed().isEmpty());

        for (int turn = 0; turn < 2; ++turn) {
            desk.trigger("darkTheme");
            QTextCursor title(help.page()->document());
            title.movePosition(QTextCursor::Right);
            QCOMPARE(title.charFormat().foreground().color(), Theme::of(&desk.window()).text);
        }
    }

    void aboutCreditsTheGames()
    {
        Desk desk;
        desk.trigger("about");
        for (const char* part : {"unofficial", "Burning Wheel", "FS3", "Ice and Fire", "Matt Weber"})
            VERIFY_HAS(desk.find<QMessageBox>("aboutBox")->text(), part);
    }

    void textGrowsOnlyAsFarAsTheScreenHasRoom()
    {
        Desk desk(addTwoArmies);
        Preferences{.textPercent = 200}.save();
        desk.restart();
        QVERIFY(desk.window().minimumSizeHint().width() <= desk.window().screen()->availableSize().width());
    }

    void theThemeIsRemembered()
    {
        Desk desk;
        const bool dark = Theme::of(&desk.window()).dark;
        desk.trigger("darkTheme");
        desk.restart();
        QCOMPARE(Theme::of(&desk.window()).dark, !dark);
    }
};

QTEST_MAIN(ShellTest)
#include "shell_test.moc"
