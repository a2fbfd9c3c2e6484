#include "core/base/files.h"
#include "core/campaign/chronicle_edits.h"
#include "core/campaign/roster.h"
#include "core/campaign/war/advance.h"
#include "core/document/annals_of.h"
#include "core/exchange/battle_file.h"
#include "core/report/career.h"
#include "core/report/recap.h"
#include "core/report/subjects.h"
#include "core/store/database.h"
#include "core/systems/battles.h"
#include "core/systems/pitched/umpire.h"
#include "tests/support/random_roster.h"
#include "tests/support/scratch.h"
#include "tests/support/told_war.h"

#include <QTest>

using namespace wt;
using namespace wt::test;

namespace {

QStringList found(const Document& document, const QString& sought)
{
    QStringList lines;
    for (const Hit& hit : document.store().chronicle().search(document.campaign(), sought, 50))
        lines << QStringList{hit.label, hit.title, hit.detail}.join(u'|');
    return lines;
}

QStringList told(const Document& document, const EntryFilter& filter)
{
    QStringList lines;
    for (const Entry& entry : document.store().chronicle().entries(filter))
        lines << sentenceOf(entry).left(24);
    return lines;
}

QStringList indexOf(const QString& path)
{
    QStringList rows;
    Database database(path);
    for (const char* sql : {"SELECT subject || '/' || position FROM entry_link",
                            "SELECT rowid || words FROM search_entry", "SELECT rowid || words || text FROM search_log",
                            "SELECT rowid || words || subject || text FROM search_thing"})
        database.run(sql, {}, [&](const QSqlQuery& row) { rows << row.value(0).toString(); });
    return rows;
}

/// The index of a new file with the same contents.
QStringList freshIndexOf(const Document& document)
{
    const ScratchCampaign copy([&](Draft& draft) {
        draft = Draft(document.campaign());
        draft.entries = document.store().entries();
        for (const Battle& battle : draft.battles)
            draft.setRecord(battle.id, document.record(battle.id));
    });
    return indexOf(copy.path());
}

BattleId storming(const Campaign& campaign)
{
    return campaign.battles.begin()->id;
}

QString recapSinceLastNight(const Document& document, Reader reader)
{
    const Entry night = document.store().chronicle().gameNights().front();
    const EntryFilter since{.from = night.day, .after = night.id, .bookkeeping = true};
    return toPlainText(recapOf(annalsOf(document, reader, since), {night.day, night}));
}

} // namespace

class ChronicleTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void searchCopesWithNames()
    {
        const QStringList names{"Éowyn",    "O'Brien",    "Black-wood", "Sword AND Shield",
                                "诸葛亮军", "Ærø Straße", "Фёдор",      "\"NEAR(*"};
        const ScratchCampaign file([&](Draft& draft) {
            for (const QString& name : names)
                draft.add(Leader{.name = name});
        });
        const Document document(file.path());
        const QList<QStringList> spellings{{"eowyn", "ÉOW"},
                                           {"O'Brien", "o’brien", "obrien", "brien"},
                                           {"Black-wood", "blackwood", "wood black"},
                                           {"AND", "shield and sw"},
                                           {"诸葛亮", "葛亮", "军"},
                                           {"aero strasse"},
                                           {"ФЕДОР"},
                                           {"\"NEAR(*"}};
        for (int i = 0; i < names.size(); ++i) {
            for (const QString& sought : spellings[i])
                QCOMPARE(found(document, sought), QStringList{"Leader|" + names[i] + u'|'});
        }
        for (const char* sought : {"", " ", "\"", "*", "-", "OR", "NOT eowyn", "亮葛", "'; DROP TABLE entry; --"})
            QCOMPARE(found(document, sought), QStringList());
    }

    void searchReachesUnitsNotesEntriesAndLogs()
    {
        const ScratchCampaign file(addToldWar);
        const Document document(file.path());
        QCOMPARE(found(document, "lances").value(0), "Unit|Lances|");
        QCOMPARE(found(document, "postern"), QStringList{"Place|Karsk|Notes: The postern floods at high water."});
        QVERIFY(found(document, "vats").value(0).startsWith("Entry|…"));
        QVERIFY(found(document, "thaw").value(0).startsWith("Entry|The thaw"));
        QCOMPARE(found(document, "strikes for 6 falls").value(0),
                 "Log|The Attack strikes for 6. Karsk falls to 6.|The storming of Karsk");
    }

    void formerNamesAreFoundUntilUndone()
    {
        const ScratchCampaign file(addToldWar);
        Document document(file.path());
        const ArmyId relief = idOf<Army>(document.campaign(), "Relief");
        document.edit([&](Draft& draft) { amend(draft, relief, [](Army& army) { army.name = "Winter Guard"; }); });
        QCOMPARE(found(document, "relief").value(0), "Army|Winter Guard|Formerly Relief");
        document.edit([&](Draft& draft) { remove(draft, relief); });
        QCOMPARE(found(document, "winter").value(0), "Gone|Winter Guard|No longer in the campaign");
        QVERIFY(told(document, {.circles = {circleOf(document.campaign(), relief.value)}})
                    .contains("Relief sets out for Kars"));
        document.travel(Direction::Undo);
        document.travel(Direction::Undo);
        QCOMPARE(found(document, "winter"), QStringList());
        QCOMPARE(found(document, "relief").value(0), "Army|Relief|");
    }

    void theIndexFollowsEditsUndoAndRedo()
    {
        const ScratchCampaign file(addToldWar);
        Document document(file.path());
        const BattleId battle = storming(document.campaign());
        const QStringList first = indexOf(file.path());
        document.edit([&](Draft& draft) { fightVolley(draft, battle, 5, 4); });
        document.edit([&](Draft& draft) { pitched::Umpire(draft, battle).retake(1); });
        Generator generator(4, {});
        for (int i = 0; i < 60; ++i)
            document.edit([&](Draft& draft) { randomRosterEdit(draft, generator); });
        QCOMPARE(indexOf(file.path()), freshIndexOf(document));
        document.edit([&](Draft& draft) { removeBattle(draft, battle); });
        const QStringList last = indexOf(file.path());
        QCOMPARE(last, freshIndexOf(document));
        for (const Direction direction : {Direction::Undo, Direction::Redo}) {
            while (document.store().nextStep(direction))
                document.travel(direction);
            QCOMPARE(indexOf(file.path()), direction == Direction::Undo ? first : last);
        }
    }

    void filtersNarrowTogether()
    {
        const ScratchCampaign file(addToldWar);
        const Document document(file.path());
        const Campaign& campaign = document.campaign();
        const std::vector<qint64> host = circleOf(campaign, idOf<Army>(campaign, "Host").value);
        QCOMPARE(told(document, {.circles = {host}, .from = 3, .to = 11}), QStringList{"Host sets out for Karsk,"});
        QCOMPARE(told(document, {.words = "sets", .circles = {host}}), QStringList{"Host sets out for Karsk,"});
        QCOMPARE(told(document, {.words = "sets"}).size(), 2);
        QCOMPARE(told(document, {.words = "foraging"}), QStringList());
        QCOMPARE(told(document, {.words = "foraging", .bookkeeping = true}).size(), 1);
        QCOMPARE(told(document, {.circles = {host, circleOf(campaign, idOf<Army>(campaign, "Relief").value)}}),
                 QStringList());
        QCOMPARE(told(document,
                      {.circles = {circleOf(campaign, idOf<Faction>(campaign, "Karsk").value)}, .from = 13, .to = 30}),
                 QStringList{"Relief sets out for Kars"});
    }

    void aPageIsTheSameWhereverItsEntriesLie()
    {
        constexpr qint64 often = 9001;
        constexpr qint64 seldom = 9002;
        const ScratchCampaign file([](Draft& draft) {
            draft.editSettings().day = 300;
            for (int day = 0; day < 300; ++day)
                writeEntry(draft, day, "News", {day % 100 == 0 ? seldom : often}, false);
        });
        const Document document(file.path());
        for (const qint64 subject : {often, seldom}) {
            const EntryFilter about{.circles = {{subject}}};
            std::vector<EntryId> expected = document.store().chronicle().latest(about, Chronicle::all);
            expected.resize(3);
            QVERIFY(expected.back() && document.store().chronicle().latest(about, 3) == expected);
        }
    }

    void aCareerCountsBattlesAndTests()
    {
        const ScratchCampaign file(addToldWar);
        const Document document(file.path());
        const Annals annals = annalsOf(document, Reader::Gm, EntryFilter{.bookkeeping = true});
        const Career ysolde = careerOf(annals, idOf<Leader>(annals.campaign, "Ysolde"));
        QCOMPARE(ysolde.battles, 1);
        QCOMPARE(ysolde.tally.lines(),
                 (QStringList{"Command: 2 routine", "Foraging: 1 routine", "Strategy: 1 routine", "Spent: 2 Persona"}));
        QCOMPARE(sentenceOf(ysolde.events.front()), "Ysolde takes command of Host.");
        QVERIFY(std::ranges::is_sorted(ysolde.events, {}, &Entry::day));
        const Career oder = careerOf(annals, idOf<Leader>(annals.campaign, "Oder"));
        QCOMPARE(oder.wounds, 2);
        QVERIFY(oder.tally.lines().contains("Steel: 1 for a wound"));
    }

    void aRecapStartsAtTheGameNightEvenInMidBattle()
    {
        const ScratchCampaign file(addToldWar);
        Document document(file.path());
        const QString first = recapSinceLastNight(document, Reader::Players);
        QVERIFY2(first.contains("Host reaches Karsk.") && first.contains("Anna, as Ysolde\nCommand: 2 routine"),
                 qPrintable(first));
        QVERIFY(!first.contains("takes command") && !first.contains("Relief"));
        QVERIFY(recapSinceLastNight(document, Reader::Gm).contains("Relief"));

        document.edit([](Draft& draft) { markGameNight(draft, "12 May 2026"); });
        document.edit([](Draft& draft) { fightVolley(draft, storming(draft), 5, 4); });
        const QString second = recapSinceLastNight(document, Reader::Players);
        QVERIFY2(second.endsWith("Anna, as Ysolde\nCommand: 1 routine\nSpent: 1 Persona\n"), qPrintable(second));
        QVERIFY(!second.contains("Host reaches"));
    }

    void theSearchCommandPrintsOneHitALine()
    {
        const ScratchCampaign file(addToldWar);
        QCOMPARE(wartable({"search", file.path(), "FLOODS", "postern"}).out,
                 "Place\tKarsk\tNotes: The postern floods at high water.\n");
        const Run nothing = wartable({"search", file.path(), "AND", "zzz"});
        QCOMPARE(nothing.status, 0);
        QCOMPARE(nothing.out, "");
        QCOMPARE(wartable({"search", file.path()}).status, 2);
    }

    void exportsKeepSecretsFromPlayers()
    {
        const ScratchCampaign file(addToldWar);
        for (const char* format : {"md", "html"}) {
            const QStringList command{"export", file.path(), "--what", "chronicle", "--format", format};
            const QString gm = wartable(command).out;
            const QString players = wartable(command + QStringList{"--players"}).out;
            for (const char* secret : {"postern", "Relief", "thaw", "Fortifications B4"})
                QVERIFY2(gm.contains(secret) && !players.contains(secret), secret);
            for (const char* common : {"heralds", "A city of tanners", "Attack against Defend"})
                QVERIFY2(gm.contains(common) && players.contains(common), common);
            QVERIFY(!gm.contains("Foraging") &&
                    wartable(command + QStringList{"--bookkeeping"}).out.contains("Foraging"));
            QVERIFY(!gm.contains("http") && !gm.contains("src="));
        }
    }

    void oneBattleIsExportedOrTheReasonGiven()
    {
        const ScratchCampaign file(addToldWar);
        const QString page = file.pathBeside("karsk.html");
        QCOMPARE(wartable({"export", file.path(), "--name", "the STORMING of karsk", "-o", page}).status, 0);
        QVERIFY(readFile(page).contains("<h1>The storming of Karsk</h1>") && readFile(page).contains("<svg"));
        QVERIFY(!readFile(page).contains("heralds"));
        QVERIFY(
            wartable({"export", file.path(), "--what", "battle", "--format", "md"}).out.contains("\n### 1\\. Morning"));
        for (const QStringList& reader : {QStringList(), QStringList{"--players"}}) {
            const Run json =
                wartable(QStringList{"export", file.path(), "--what", "battle", "--format", "json"} + reader);
            QCOMPARE(parseBattleFile(json.out.toUtf8(), 1).name, "The storming of Karsk");
        }

        const Run unknown = wartable({"export", file.path(), "--name", "Nowhere", "-o", page});
        QVERIFY(unknown.status == 1 && unknown.err.contains("Nowhere") && readFile(page).contains("Karsk"));
        QCOMPARE(wartable({"export", file.path(), "--what", "chronicle", "--format", "json"}).status, 2);
        QCOMPARE(wartable({"export", file.path(), "-o", file.pathBeside("no/folder.md")}).status, 1);
        QCOMPARE(wartable({"export", file.path(), "-o", file.path()}).status, 1);
        QCOMPARE(wartable({"check", file.path()}).status, 0);
    }
};

QTEST_GUILESS_MAIN(ChronicleTest)
#include "chronicle_test.moc"
