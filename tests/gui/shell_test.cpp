#include "core/base/files.h"
#include "tests/gui/support/desk.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QLabel>

using namespace wt;
using namespace wt::test;

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void firstStartOffersFourWaysIn()
    {
        Desk desk;
        desk.shoot("welcome");
        for (const char* way : {"sampleTile", "quickBattleTile", "newCampaignTile", "openTile"})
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
