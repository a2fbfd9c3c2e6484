#include "core/base/files.h"
#include "core/campaign/roster.h"
#include "core/exchange/sample.h"
#include "tests/gui/support/desk.h"
#include "ui/common/thing_list.h"
#include "ui/widgets/chips.h"

#include <QLabel>
#include <QLineEdit>
#include <QPainter>

using namespace wt;
using namespace wt::test;

namespace {

void turnTo(Desk& desk, const QString& name)
{
    desk.trigger("armiesView");
    desk.press(Qt::Key_F, Qt::ControlModifier);
    desk.type(name);
    desk.press(Qt::Key_Return);
    desk.find<QLineEdit>("rosterFilter")->clear();
}

void add(Desk& desk, const QString& button, const QString& name)
{
    desk.click(button);
    desk.type(name);
    desk.press(Qt::Key_Return);
}

QString title(Desk& desk)
{
    return desk.find<QLineEdit>("name")->text();
}

template <class T>
const T& thing(Desk& desk, const QString& name)
{
    return desk.campaign().all<T>()[idOf<T>(desk.campaign(), name)];
}

} // namespace

class ArmiesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void aGmRaisesARealmFromNothingAndUndoesIt()
    {
        Desk desk([](Draft&) {});
        const Rows empty = desk.document().store().rows();
        desk.trigger("armiesView");
        desk.shoot("armies-empty");
        add(desk, "firstFaction", "<b>Salt & Iron");
        desk.click("#b086d6");
        desk.click("moon");
        desk.choose("runBy", "The players");
        const Faction faction = thing<Faction>(desk, "<b>Salt & Iron");
        QCOMPARE(std::tie(faction.colour, faction.emblem, faction.runByPlayers), std::tuple("#b086d6", "moon", true));

        add(desk, "addPlace", "Karsk");
        desk.choose("fortBuilt", "7");
        desk.choose("fort", "5");
        desk.enter("gmNotes", "A postern");
        desk.shoot("armies-place");
        const Place place = thing<Place>(desk, "Karsk");
        QCOMPARE(std::tie(place.holder, place.fortBuilt, place.fort, place.notes.gm),
                 std::tuple(faction.id, 7, 5, "A postern"));

        add(desk, "addArmy", "Vanguard");
        desk.enter("soldiers0", "1,200");
        add(desk, "addUnit", "Lances");
        desk.press(Qt::Key_Backtab);
        QCOMPARE(QApplication::focusWidget()->objectName(), "monsters0");
        desk.choose("arm1", "Cavalry");
        desk.enter("soldiers1", "40");
        desk.enter("wounded1", "6");
        desk.shoot("armies-suggestion");
        desk.click("suggestion1");
        desk.click("monsters1");
        desk.choose("sight1", "Night");
        desk.pick("training1", "mounted");
        const Unit lances = thing<Army>(desk, "Vanguard").units.at(1);
        QCOMPARE(lances, (Unit{lances.id, "Lances", Arm::Cavalry, 40, 6, 5, {"mounted"}, Sight::Night, true}));
        const QList<Chip> strength = desk.find<ChipBar>("strength")->chips();
        QCOMPARE(strength[0].text, "1,240 fit to fight");
        QCOMPARE(strength[0].tip, "Troops: 1,200\nLances: 40");
        QCOMPARE(strength[1].text, "III Regiment, size 7");

        add(desk, "addArmyLeader", "Ysolde");
        QCOMPARE(thing<Army>(desk, "Vanguard").commander, thing<Leader>(desk, "Ysolde").id);
        QCOMPARE(thing<Army>(desk, "Vanguard").place, place.id);
        QCOMPARE(desk.document().check(), QStringList());

        while (desk.document().store().nextStep(Direction::Undo))
            desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.document().store().rows(), empty);
        QVERIFY(desk.visible("firstFaction"));
    }

    void abilitiesAreTypedAndWoundsShowTheirCost()
    {
        Desk desk([](Draft& draft) { addLeader(draft, addFaction(draft)); });
        turnTo(desk, "new lea");
        desk.find("newAbilities")->setFocus();
        desk.type("comm");
        desk.press(Qt::Key_Return);
        desk.type("5, will g2");
        desk.press(Qt::Key_Return);
        const auto leader = [&] { return thing<Leader>(desk, "New leader"); };
        QCOMPARE(leader().abilities,
                 bw::Abilities({{"Command", {bw::Shade::Black, 5}}, {"Will", {bw::Shade::Grey, 2}}}));
        QCOMPARE(desk.find<QLineEdit>("hesitation")->placeholderText(), "8");
        desk.type("Zeal");
        desk.press(Qt::Key_Return);
        QVERIFY2(desk.notice().contains("“Zeal” is not a name and a rating"), qPrintable(desk.notice()));

        desk.trigger("wound1");
        QCOMPARE(desk.find<QLabel>("woundCost")->text(), "Together they cost −1D.");
        desk.trigger("wound2");
        QVERIFY(desk.find<QLabel>("woundCost")->text().startsWith("Incapacitated"));
        desk.click("heal0");
        QCOMPARE(leader().wounds.at(0).severity, bw::Severity::Midi);
        desk.enter("abilityWill", "");
        QCOMPARE(leader().abilities.all().size(), 1U);
    }

    void aDroppedPictureBecomesASmallPortrait()
    {
        Desk desk(addSample);
        turnTo(desk, "isaude");
        writeFile(desk.pathBeside("letter.png"), "Dear Isaude");
        desk.drop("portrait", desk.pathBeside("letter.png"));
        QVERIFY2(desk.notice().contains("letter.png is not a picture"), qPrintable(desk.notice()));

        QImage picture(1200, 2000, QImage::Format_RGB32);
        picture.fill(Qt::darkCyan);
        QPainter(&picture).fillRect(400, 400, 400, 500, Qt::yellow);
        QVERIFY(picture.save(desk.pathBeside("face.png")));
        desk.drop("portrait", desk.pathBeside("face.png"));
        desk.trigger("wound1");
        desk.restart();
        QCOMPARE(title(desk), "Isaude Varr");
        desk.shoot("armies-leader");
        const QByteArray kept = desk.document().store().picture(thing<Leader>(desk, "Isaude Varr").portrait);
        QCOMPARE(QImage::fromData(kept).size(), QSize(384, 384));
        desk.trigger("removePortrait");
        QVERIFY(thing<Leader>(desk, "Isaude Varr").portrait.isEmpty());
    }

    void theFilterKeepsWhatIsOverAMatch()
    {
        Desk desk(addSample);
        desk.trigger("armiesView");
        desk.shoot("armies-faction");
        turnTo(desk, "green mus");
        desk.shoot("armies-army");
        desk.enter("rosterFilter", "QUÍLL");
        const auto* tree = desk.find<ThingList>("roster");
        QStringList shown;
        for (QModelIndex line = tree->model()->index(0, 0); line.isValid(); line = tree->indexBelow(line))
            shown << line.data().toString();
        QCOMPARE(shown, QStringList({"Merrowmark", "The River Host", "Mother Quill"}));
    }

    void typingGoesToTheThingItWasBegunOn()
    {
        Desk desk([](Draft& draft) {
            const FactionId faction = addFaction(draft);
            addArmy(draft, faction);
            addArmy(draft, faction);
        });
        turnTo(desk, "New army");
        desk.find("playersNotes")->setFocus();
        desk.type("Brave");
        desk.window().workspace()->reveal(idOf<Army>(desk.campaign(), "New army 2"));
        QCOMPARE(thing<Army>(desk, "New army").notes.players, "Brave");
        QCOMPARE(thing<Army>(desk, "New army 2").notes, Notes());

        desk.enter("name", "");
        QVERIFY(desk.notice().startsWith("New army 2 needs a name."));
        QCOMPARE(title(desk), "New army 2");
        desk.trigger("moveUnit0");
        desk.choose("toArmy", "New army");
        desk.click("submit");
        QCOMPARE(thing<Army>(desk, "New army").units.size(), 2U);
        desk.find("roster")->setFocus();
        desk.press(Qt::Key_Delete);
        QCOMPARE(desk.campaign().armies.size(), 1U);
        QCOMPARE(title(desk), "New faction");
    }
};

QTEST_MAIN(ArmiesTest)
#include "armies_test.moc"
