#include "core/campaign/map/map_edits.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/roster.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/players.h"
#include "core/systems/battles.h"
#include "core/systems/pitched/umpire.h"
#include "core/systems/systems.h"
#include "tests/gui/support/desk.h"
#include "tests/support/two_armies.h"
#include "ui/battle/script_row.h"
#include "ui/widgets/chips.h"

#include <QAccessible>
#include <QDir>
#include <QLabel>
#include <QProcess>

using namespace wt;
using namespace wt::test;
using pitched::Action;

namespace {

/// Every planted word starts so.
const QString mark = "zq";
const QStringList planted{"zqfaction", "zqplace",  "zqarmynote",  "zqunitnote", "zqleadernote", "zqcove",
                          "zqspy",     "zqghosts", "zqghostunit", "zqguard",    "zqdrill",      "zqskill",
                          "zqentry",   "zqomen",   "zqjot",       "zqcause",    "zqhaggling",   "zqspeech"};

/// What the players must not be able to tell is `twist`: 0 or 1.
void plantInCampaign(Draft& draft, int twist)
{
    addTwoArmies(draft);
    const FactionId ours = idOf<Faction>(draft, "Aldmark");
    const FactionId theirs = idOf<Faction>(draft, "Karsk");
    const PlaceId town = idOf<Place>(draft, "Karsk");
    const ArmyId host = idOf<Army>(draft, "Host");
    const ArmyId garrison = idOf<Army>(draft, "Garrison");
    const ArmyId ghosts = idOf<Army>(draft, "Relief");
    draft.editSettings().seed = 1 + twist;
    draft.factions.edit(ours).runByPlayers = true;
    draft.factions.edit(ours).notes.gm = "zqfaction";
    draft.places.edit(town).notes = {"A city of tanners.", "zqplace"};
    draft.places.edit(town).position = {400, 300};
    draft.places.edit(town).stores = 20 + twist;
    const PlaceId mill = draft.add(Place{.name = "Millbrook", .holder = theirs, .position = Point{700, 250}});
    const PlaceId ford = draft.add(Place{.name = "Grey Ford", .holder = theirs, .position = Point{620, 520}});
    const PlaceId cove = draft.add(
        Place{.name = "zqcove", .holder = theirs, .hidden = true, .position = Point{900.0 + 300 * twist, 700}});
    for (const auto& [from, to] : {std::pair(town, mill), {mill, ford}, {cove, mill}, {cove, ford}})
        addRoute(draft, from, to, RouteKind::Road, 2);

    draft.armies.edit(host).notes.gm = "zqarmynote";
    draft.armies.edit(host).units[0].notes.gm = "zqunitnote";
    draft.leaders.edit(idOf<Leader>(draft, "Ysolde")).notes.gm = "zqleadernote";
    Leader& spy = draft.leaders.edit(idOf<Leader>(draft, "Bren"));
    spy.name = "zqspy";
    spy.hidden = true;

    Army& hidden = draft.armies.edit(ghosts);
    hidden.name = "zqghosts";
    hidden.units[0].name = "zqghostunit";
    hidden.place = cove;
    Army& seen = draft.armies.edit(garrison);
    seen.knowledge = Knowledge::Known;
    seen.inside = true;
    seen.supplies = 20 + twist;
    seen.units[0] = {.id = seen.units[0].id, .name = "zqguard", .soldiers = 200 + 40 * twist, .training = {"zqdrill"}};
    draft.leaders.edit(idOf<Leader>(draft, "Oder")).abilities.set("zqskill", {.exponent = 5 + twist});

    orderMarch(draft, ghosts, {{twist == 0 ? mill : ford}});
    advance(draft, 3);
    writeEntry(draft, draft.today(), "zqentry", subjects(town), false);
    writeEntry(draft, draft.today(), "Heralds come and go.", subjects(town), true);
    writeEntry(draft, draft.today() + 30 + twist, "zqomen", {}, true);
}

/// Leaves the battle with one volley fought, the second revealed and the third face down.
void plantInBattle(Draft& draft, int twist)
{
    using namespace pitched;
    const BattleId battle =
        startBattle(draft, {.name = "The storming",
                            .system = "pitched-battle",
                            .armies = {{{idOf<Army>(draft, "Host")}, {idOf<Army>(draft, "Garrison")}}},
                            .place = idOf<Place>(draft, "Karsk"),
                            .wallsHeldBy = 1});
    Umpire umpire(draft, battle);
    umpire.editSetup([&](Setup& setup) {
        setup.sides[0].muster.strategy.thrown = {3};
        setup.sides[1].muster = {.strategy = {.thrown = {2}},
                                 .extras = {{.ob = 3, .what = "zqspeech", .thrown = {1}}},
                                 .adjustment = 1,
                                 .reason = "zqhaggling"};
    });
    umpire.resolve();
    const std::array<std::array<Card, 3>, 2> scripts{
        {{Card{Action::Attack, "zqspy"}, {Action::Attack}, {twist == 0 ? Action::Feint : Action::Ritual}},
         {Card{Action::Defend}, {Action::Defend}, {twist == 0 ? Action::Coerce : Action::Flank}}}};
    for (const int side : bothSides) {
        for (int slot = 0; slot < volleysPerExchange; ++slot)
            umpire.setCard(side, slot, scripts[side][slot]);
        umpire.lock(side);
    }
    umpire.reveal();
    umpire.editOrder(0, [](Order& order) { order.rolled.test = {7}; });
    umpire.editOrder(1, [](Order& order) {
        order.test.ability = "zqskill";
        order.rolled.test = {4, 1};
    });
    umpire.resolve();
    umpire.rule({RulingKind::Note, "zqjot"});
    umpire.rule({RulingKind::Override, "zqcause", {{Target::CarriedDice, 1, 2}}});
    umpire.reveal();
    umpire.editOrder(0, [](Order& order) {
        order.test.helpers = {{"zqspy", 5}};
        order.rolled.test = {5};
    });
}

QString spoken(QAccessibleInterface* item)
{
    QString text;
    for (const QAccessible::Text kind :
         {QAccessible::Name, QAccessible::Description, QAccessible::Value, QAccessible::Help})
        text += item->text(kind) + u'\n';
    for (int i = 0; i < item->childCount(); ++i)
        text += spoken(item->child(i));
    return text;
}

/// All that a window holds, shown or not.
QString wordsIn(QWidget* window)
{
    QString text = window->windowTitle() + spoken(QAccessible::queryAccessibleInterface(window));
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        text += widget->toolTip();
        if (const auto* bar = qobject_cast<const ChipBar*>(widget)) {
            for (const Chip& chip : bar->chips())
                text += chip.text + chip.tip;
        }
        for (int i = 0; qobject_cast<const ScriptRow*>(widget) && i < ScriptRow::slotCount; ++i)
            text += static_cast<const ScriptRow*>(widget)->slot(i).tip;
    }
    return text;
}

/// Everything that the program makes of the planted campaign for one reader, by what it is.
struct Outputs {
    QMap<QString, QString> texts;
    QMap<QString, QImage> pictures;

    Outputs(int twist, bool forPlayers)
    {
        Desk desk([&](Draft& draft) {
            draft.editSettings().name = "The war";
            plantInCampaign(draft, twist);
            plantInBattle(draft, twist);
        });
        const QString file = desk.document().path();
        const QString pdf = desk.pathBeside("out.pdf");
        const auto run = [&](const QString& line, const QString& name = {}) {
            QStringList arguments = line.split(u' ');
            arguments.insert(1, file);
            const bool prints = arguments[0] == u"print";
            arguments += (name.isEmpty() ? QStringList() : QStringList{"--name", name}) +
                         (prints ? QStringList{"-o", pdf} : QStringList()) +
                         (forPlayers ? QStringList{"--players"} : QStringList());
            const Run done = wartable(arguments);
            if (done.status != 0)
                throw Error(line + ": " + done.err);
            texts[line + name] = prints ? textOfPdf(pdf) : done.out;
        };
        for (const char* format : {"md", "html"}) {
            run(QStringLiteral("export --what chronicle --bookkeeping --format ") + format);
            run(QStringLiteral("export --what battle --format ") + format);
        }
        run("export --what battle --format json");
        for (const char* what : {"print --what sheet --side 0", "print --what report"})
            run(what, "The storming");
        for (const char* what : {"print --what army", "print --what cards"})
            run(what, "Host");
        run("print --what map");
        if (forPlayers)
            watchPlayerScreen(desk);
        else
            texts["search"] = wartable({"search", file, mark}).out;
    }

    static QString textOfPdf(const QString& path)
    {
        QProcess reader;
        reader.start("pdftotext", {path, "-"});
        if (!reader.waitForFinished() || reader.exitCode() != 0)
            throw Error("pdftotext cannot read " + path);
        return QString::fromUtf8(reader.readAllStandardOutput());
    }

    void watchPlayerScreen(Desk& desk)
    {
        desk.trigger("mapView");
        desk.trigger("showPlayerScreen");
        QWidget* screen = desk.find("playerScreen");
        screen->resize(desk.window().size());
        const auto watch = [&](const QString& what) {
            desk.settle();
            texts[what] = wordsIn(screen);
            pictures[what] = screen->grab().toImage();
            if (const QString folder = qEnvironmentVariable("WARTABLE_SHOTS");
                !folder.isEmpty() && QDir().mkpath(folder))
                pictures[what].save(folder + "/players-" + what + ".png");
        };
        watch("map");
        desk.window().workspace()->reveal(desk.campaign().battles.begin()->id);
        desk.find("playerLog");
        watch("battle");
    }
};

} // namespace

class SecrecyTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void thePlayersOutputHoldsNoSecretAndIgnoresThem()
    {
        const Outputs seen(0, true);
        const Outputs twisted(1, true);
        for (const auto& [what, text] : seen.texts.asKeyValueRange()) {
            const qsizetype leak = text.indexOf(mark, 0, Qt::CaseInsensitive);
            QVERIFY2(leak < 0, qPrintable(what + ": " + text.mid(std::max<qsizetype>(0, leak - 80), 160)));
            const auto [ours, theirs] = std::ranges::mismatch(text, twisted.texts[what]);
            QVERIFY2(text == twisted.texts[what],
                     qPrintable(what + ": " + text.mid(std::max<qsizetype>(0, ours - text.begin() - 80), 160)));
        }
        QVERIFY(seen.pictures == twisted.pictures);

        // And it is not empty for all that.
        QVERIFY(seen.texts["battle"].contains("A stranger rolls 7 successes") &&
                seen.texts["battle"].contains("Disposition 12 of 15"));
        const QString chronicle = seen.texts["export --what chronicle --bookkeeping --format md"];
        QVERIFY(chronicle.contains("Heralds come and go"));
        QVERIFY2(!chronicle.contains("sets out") && !chronicle.contains("reaches"), qPrintable(chronicle));
    }

    void theGmsOutputHoldsEverySecret()
    {
        const QString all = Outputs(0, false).texts.values().join(u'\n');
        for (const QString& word : planted)
            QVERIFY2(all.contains(word), qPrintable(word));
    }

    void deletingOrNamingALeaderBetraysNothing()
    {
        Draft draft;
        plantInCampaign(draft, 0);
        plantInBattle(draft, 0);
        const Battle battle = *draft.battles.begin();
        const System& system = systemOf(battle.system);
        Campaign later = draft;
        later.leaders.remove(idOf<Leader>(draft, "zqspy"));
        for (const Part& part : system.forPlayers(later, draft.record(battle.id)))
            QVERIFY(!part.json().contains("zqspy"));

        // A hidden army with nobody to lead it is given a commander.
        remove(draft, idOf<Leader>(draft, "Orrin"));
        joinBattle(draft, battle.id, idOf<Army>(draft, "zqghosts"), 1);
        QVERIFY(draft.armies[idOf<Army>(draft, "zqghosts")].commander);
        const Campaign known = whatPlayersKnow(draft);
        QVERIFY(std::ranges::none_of(known.leaders, [](const Leader& leader) { return leader.name.contains(mark); }));
    }

    void aBattleThatTheyDoNotKnowOfLeavesTheMapUp()
    {
        Desk desk(addStorming);
        desk.window().workspace()->reveal(desk.campaign().battles.begin()->id);
        desk.trigger("showPlayerScreen");
        QVERIFY(desk.find("playerMap"));
        desk.trigger("playersKnowBattle");
        QCOMPARE(desk.find<QLabel>("playerTitle")->text(), "The storming of Karsk");
        desk.trigger("close");
        QVERIFY(!desk.visible("playerScreen"));
    }
};

QTEST_MAIN(SecrecyTest)
#include "secrecy_test.moc"
