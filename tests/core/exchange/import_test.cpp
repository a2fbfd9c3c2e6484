#include "core/base/files.h"
#include "core/campaign/common_json.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/roster.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/relations.h"
#include "core/document/importing.h"
#include "core/exchange/sheets/roster_sheet.h"
#include "tests/support/foreign_files.h"
#include "tests/support/scratch.h"

#include <QStringEncoder>
#include <QTest>

using namespace wt;
using namespace wt::test;

namespace {

struct Bench {
    ScratchCampaign file;
    Document document{file.path()};

    const Campaign& campaign() const { return document.campaign(); }

    ImportReport take(const QByteArray& bytes, bool overwrites = false)
    {
        return importInto(document, {{parseParcel(bytes, "file")}, overwrites});
    }

    template <class T>
    const T& the(const QString& name) const
    {
        return campaign().all<T>()[idOf<T>(campaign(), name)];
    }
};

QByteArray rosterFrom(const QByteArray& bytes)
{
    Draft draft;
    takeIn(draft, {{parseParcel(bytes, "file")}}, {});
    return exportRoster(draft);
}

QString refusalOf(const QByteArray& bytes)
{
    return errorOf([&] { rosterFrom(bytes); });
}

/// As one stored block. The checksum is computed bit by bit.
QByteArray gzipped(const QByteArray& bytes)
{
    quint32 sum = ~0U;
    for (const unsigned char byte : bytes) {
        sum ^= byte;
        for (int bit = 0; bit < 8; ++bit)
            sum = (sum >> 1) ^ (sum & 1 ? 0xedb88320 : 0);
    }
    QByteArray packed = QByteArray::fromHex("1f8b080000000000000301");
    QDataStream out(&packed, QIODevice::Append);
    out.setByteOrder(QDataStream::LittleEndian);
    out << static_cast<quint16>(bytes.size()) << static_cast<quint16>(~bytes.size());
    out.writeRawData(bytes.data(), static_cast<int>(bytes.size()));
    out << ~sum << static_cast<quint32>(bytes.size());
    return packed;
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void aRosterIsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto with = [](const char* from, const char* to) { return rosterCsv().replace(from, to); };
        QTest::newRow("plain") << rosterCsv();
        QTest::newRow("semicolons") << with(",", ";").replace("\"formation; armour\"", "formation, armour");
        QTest::newRow("tabs") << with(",", "\t").replace("\"formation\t armour\"", "formation, armour");
        QTest::newRow("hint") << "sep=;\n" + with(",", ";");
        QTest::newRow("mark and CRLF") << "\xEF\xBB\xBF" + with("\n", "\r\n");
        QTest::newRow("CR") << with("\n", "\r");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(rosterCsv())));
        QTest::newRow("title and gaps") << "Army list; spring, 1204\n\n" + with("\n", "\n,,,\n\n");
        QTest::newRow("spaces") << with(",", " , ");
        QTest::newRow("case") << with("Unit,Soldiers", "UNIT,soldiers (fit)").replace("infantry", "Heavy Foot");
        QTest::newRow("comma") << with("1200", "\"1,200\"");
        QTest::newRow("point") << with("1200", "1.200");
        QTest::newRow("space") << with("1200", "1 200");
        QTest::newRow("merged cells") << with("Aldmark,Host,Lances", ",,Lances");
        QTest::newRow("total") << rosterCsv() + "Total,,,2150,40,,,,\nAs of spring\n";
        QTest::newRow("gzip") << gzipped(rosterCsv());
    }

    void aRosterIsTheSameHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(rosterFrom(bytes), rosterCsv());
    }

    void twoColumnsInAnyOrderAreEnough()
    {
        QVERIFY(rosterFrom("Men\tName\n300\tBows\n").endsWith("\n,file,Bows,300,0,infantry,,,\n"));
    }

    void badInputIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto with = [](const char* from, const char* to) { return rosterCsv().replace(from, to); };
        QTest::newRow("word") << "Title\n\n" + with(",50,", ",many,") << "Row 5, column D (Soldiers): “many”";
        QTest::newRow("fraction") << with(",40,", ",1.5,") << "Row 2, column E (Wounded)";
        QTest::newRow("negative") << with("900", "-9") << "Row 2, column D";
        QTest::newRow("bare comma") << with("1200", "1,200") << "Row 4, column J: The row has more cells";
        QTest::newRow("open quote") << with("Oder", "\"Oder") << "Row 4, column H: A quotation mark";
        QTest::newRow("no name") << with("Lances", "") << "Row 3, column C (Unit)";
        QTest::newRow("no head count") << QByteArray("Unit,Cost,Health\nFoot,4,1\n") << "no column for Soldiers";
        QTest::newRow("Latin-1") << with("Oder", "\xD6"
                                                 "der")
                                 << "CSV UTF-8";
        QTest::newRow("cut in a letter") << rosterCsv() + "\xC3" << "CSV UTF-8";
        QTest::newRow("workbook") << QByteArray("PK\3\4") << "Workbooks";
        QTest::newRow("empty") << QByteArray() << "nothing in it";
        QTest::newRow("long") << "Unit,Soldiers\n" + QByteArray("a,1\n").repeated(mostSheetRows + 1) << "10,000 rows";
        QTest::newRow("rating") << QByteArray("Name,Will\nOder,X4\n") << "Row 2, column B (Will)";
        QTest::newRow("other JSON") << QByteArray(R"({"a": 1})") << "This JSON is not";
        QTest::newRow("other game") << QByteArray(R"({"name": "Orc", "type": "npc", "system": {}})") << "Burning Wheel";
        QTest::newRow("setting") << QByteArray(R"({"name": "V", "type": "setting", "system": {}})") << "not a person";
        QTest::newRow("cut map") << worldMap("1.99.1").left(1600) << "cut short";
        QTest::newRow("cut gzip") << gzipped(rosterCsv()).chopped(9) << "gzip";
    }

    void badInputIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString refusal = refusalOf(bytes);
        QVERIFY2(refusal.startsWith("file: ") && refusal.contains(cause), qPrintable(refusal));
    }

    void namesStayTextInASpreadsheetAndComeBack()
    {
        const QStringList names{"=SUM(A1)", "+1", "-x", "@me", "'=x", "'tis", "a \"b\", c;d", "Éowyn", "Total"};
        Draft draft;
        for (const QString& name : names) {
            const LeaderId leader = draft.add(Leader{.name = name});
            draft.leaders.edit(leader).army =
                draft.add(Army{.name = name,
                               .faction = draft.add(Faction{.name = name}),
                               .commander = leader,
                               .units = {{draft.newId<Unit>(), name, Arm::Ships, 5, 1, 3, {}, Sight::Night, true}},
                               .place = draft.add(Place{.name = name})});
        }
        draft.add(Army{.name = "Empty"});
        const QByteArray csv = exportRoster(draft);
        QVERIFY(csv.contains("\n'=SUM(A1),'=SUM(A1),'=SUM(A1),5,1,ships,,'=SUM(A1),'=SUM(A1),3,night,yes\n"));
        QCOMPARE(rosterFrom(csv), csv);
    }

    void theSystemsRatingsComeFromASheetAndGoBack()
    {
        Bench bench;
        const QByteArray head = "Army,Unit,Soldiers,Assault,Morale,Range,Mercenary,Morale (Phased Assault)\n";
        const ImportReport report = bench.take(head + "Host,Pikes,900,4,3,0,,3d+1b\nHost,Bows,200,1,2,5,yes,4D\n");
        QCOMPARE(report.skipped, {"Row 3, column H (Morale (Phased Assault)): It is given as 3D+1B already."});
        const auto bows = [&] { return json::compact(bench.the<Army>("Host").units[1].ratings); };
        QCOMPARE(bows(), R"({"assault":1,"mercenary":true,"morale":2,"range":5})");
        QCOMPARE(json::compact(bench.the<Army>("Host").ratings), R"({"morale":"3D+1B"})");

        const QByteArray csv = exportRoster(bench.campaign());
        QVERIFY2(csv.contains("mercenary (battalion-combat),morale (phased-assault)\n"), csv);
        QCOMPARE(rosterFrom(csv), csv);
        QVERIFY(!bench.take(csv).changesAnything());
        bench.take(head + "Host,Pikes,900,4,3,0,,3D+1B\nHost,Bows,200,2,2,,no,\n");
        QCOMPARE(bows(), R"({"assault":2,"morale":2})");
        QCOMPARE(refusalOf(head + "Host,Pikes,900,4,3,0,,\nHost,Bows,200,40,2,5,,\n"),
                 "file: Row 3, column D (Assault): “40” is not a whole number from 0 to 12.");
    }

    void aHeadingIsARatingOnlyAmongItsOwnKind()
    {
        Bench bench;
        QCOMPARE(bench.take("Army,Unit,Soldiers,Health,Range\nRaiders,Orcs,90,15,3").skipped,
                 {"Columns left out: Health and Range."});
        bench.take("Army,Unit,Soldiers,Morale,CD,AR\nHost,Pikes,900,4,9,3");
        QCOMPARE(json::compact(bench.the<Army>("Host").ratings), R"({"ar":3,"cd":9,"morale":"4D"})");
        bench.take("Name,Command,Presence\nOder,4,3");
        QCOMPARE(json::compact(bench.the<Leader>("Oder").ratings), R"({"command":4,"presence":3})");
        bench.take("Name,Command,Presence\nBren,B4,3");
        QVERIFY(bench.the<Leader>("Bren").ratings.isEmpty() && bench.the<Leader>("Bren").abilities.find("Command"));
    }

    void aSheetOfLeadersFillsInThoseOfARoster()
    {
        Bench bench;
        const QByteArray leaders =
            "Name;Army;will;Command;Sea Lore;Age;Hesitation\nysolde;;G5;4;B3!;31;3\nPage;Host;B3;;;12;";
        const ImportReport report =
            importInto(bench.document, {{parseParcel(leaders, "a.csv"), parseParcel(rosterCsv(), "b.csv")}});
        QCOMPARE(report.added.of(Counted::Leaders), 3);
        QCOMPARE(report.skipped, {"Columns left out: Age."});
        const Leader& ysolde = bench.the<Leader>("Ysolde");
        QCOMPARE(json::encode(ysolde.abilities), R"({"Command":"B4","Sea Lore":"B3!","Will":"G5"})");
        QCOMPARE(ysolde.hesitation, 3);
        QCOMPARE(bench.the<Leader>("Page").army, ysolde.army);
        QCOMPARE(bench.the<Army>("Host").commander, ysolde.id);
        bench.document.travel(Direction::Undo);
        QVERIFY(bench.campaign().leaders.empty());
    }

    void anActorBringsSkillsButNotTrainings()
    {
        for (const char* key : {"system", "data"}) {
            Bench bench;
            QJsonObject actor = foundryActor(key);
            const QString skipped = bench.take(json::indented(actor)).skipped.join(u' ');
            QCOMPARE(json::encode(bench.the<Leader>("Ysolde").abilities),
                     R"({"Command":"W5","Ditch Digging":"B1","Forte":"B4","Greed":"B3!","Steel":"B6","Will":"G5"})");
            QCOMPARE(bench.the<Leader>("Ysolde").hesitation, 3);
            QVERIFY(skipped.contains("Armour Training") && skipped.contains("Strategy") && skipped.contains("Circles"));
            actor["type"] = "npc";
            bench.take(json::indented(QJsonArray{actor}));
            QCOMPARE(bench.the<Leader>("Ysolde").hesitation, 9);
            QCOMPARE(bench.campaign().leaders.size(), 1U);
        }
    }

    void aWorldIsPlayableAtOnce_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const char* version : {"1.22", "1.88.05", "1.99.12", "1.147.0", "1.158.2"}) {
            QTest::addRow("%s map", version) << worldMap(version);
            QTest::addRow("%s JSON", version) << json::indented(worldJson(version));
        }
        QTest::newRow("LF") << worldMap("1.99.12").replace("\r\n", "\n");
        QTest::newRow("gzip") << gzipped(worldMap("1.99.12"));
    }

    void aWorldIsPlayableAtOnce()
    {
        QFETCH(QByteArray, bytes);
        Draft war;
        const ImportReport report = takeIn(war, {{parseParcel(bytes, "file")}}, {});
        QCOMPARE(report.skipped, {});
        QCOMPARE(war.factions.size(), 3U);
        QCOMPARE(war.places.size(), 7U);
        QCOMPARE(war.armies.size(), 4U);
        QCOMPARE(report.added.of(Counted::Soldiers), 4310);
        const auto faction = [&](const char* name) { return idOf<Faction>(war, name); };
        QCOMPARE(relationOf(war, faction("Westry"), faction("Ostmark")), Relation::AtWar);
        QCOMPARE(relationOf(war, faction("Westry"), faction("Skerry")), Relation::Allied);
        QCOMPARE(relationOf(war, faction("Skerry"), faction("Ostmark")), Relation::Neutral);
        QCOMPARE(war.places[idOf<Place>(war, "Westgate")].fort, 9);
        QCOMPARE(war.armies[idOf<Army>(war, "1st Fleet")].place, idOf<Place>(war, "Westgate"));
        const Army regiment = war.armies[idOf<Army>(war, "1st Regiment")];
        QCOMPARE(war.places[regiment.place].holder, regiment.faction);
        QCOMPARE(regiment.units.at(1).arm, Arm::Cavalry);
        for (const Place& place : Table(war.places)) {
            if (place.id != regiment.place)
                orderMarch(war, regiment.id, {{place.id}});
        }
        orderMarch(war, regiment.id, {{idOf<Place>(war, "Westgate")}});
        advance(war, 6);
        QCOMPARE(war.nameOf(war.armies[regiment.id].place), "Westgate");
    }

    void routesFollowTheTracksWithTheirDays()
    {
        Bench bench;
        bench.take(worldMap("1.99.12"));
        QStringList routes;
        for (const Route& route : bench.campaign().routes)
            routes << QStringLiteral("%1-%2 %3 %4")
                          .arg(bench.campaign().nameOf(route.from), bench.campaign().nameOf(route.to))
                          .arg(static_cast<int>(route.kind))
                          .arg(route.days);
        // 30 pixels make a day. The Hermitage lies off every track.
        QCOMPARE(routes, (QStringList{"Westgate-Ford 0 5", "Westgate-Hermitage 1 11", "Ford-Ford 0 5", "Ford-Mere 0 5",
                                      "Osthaven-Skerry 2 3", "Osthaven-Mere 0 6"}));
    }

    void theGroundHoldsNoArmiesOrMarkers()
    {
        for (const char* version : {"1.88.05", "1.147.0"}) {
            const Chart chart = *azgaar::readMapFile(worldMap(version)).chart;
            QCOMPARE(chart.shores.size(), 3U);
            QCOMPARE(chart.realms.size(), 2U);
            QVERIFY(chart.borders == (std::vector<Outline>{{3000, 300, 3000, 1400, 3000, 2600}}));
            QVERIFY(chart.rivers.empty());
            QVERIFY(decodeChart(encodeChart(chart)) == chart);
        }
    }

    void statesCanComeOneAtATime()
    {
        Bench bench;
        Import files{{parseParcel(worldMap("1.99.12"), "file")}};
        files.parcels[0].statesLeftOut = {0, 2, 3};
        importInto(bench.document, files);
        QCOMPARE(bench.campaign().places.size(), 2U);
        const ImportReport rest = bench.take(worldMap("1.99.12"));
        QCOMPARE(rest.added.of(Counted::Places), 5);
        QCOMPARE(rest.edited, {});
        QVERIFY(areFriends(bench.campaign(), bench.the<Faction>("Westry").id, bench.the<Faction>("Skerry").id));
    }

    void importingAgainChangesNothing()
    {
        for (const QByteArray& bytes : {rosterCsv(), worldMap("1.88.05"), json::compact(foundryActor())}) {
            Bench bench;
            bench.take(bytes);
            const Rows rows = bench.document.store().rows();
            const ImportReport again = bench.take(bytes, true);
            QVERIFY(!again.changesAnything() && again.edited.isEmpty());
            QVERIFY(bench.document.store().rows() == rows);
        }
    }

    void theGmsEditsStayUnlessOverwritten()
    {
        Bench bench;
        bench.take(rosterCsv());
        const Army host = bench.the<Army>("Host");
        bench.document.edit([&](Draft& draft) {
            amend(draft, host.id, [](Army& army) { army.name = "Van"; });
            amend(draft, host.units[0].id, [](Unit& unit) { unit.soldiers = 700; });
            remove(draft, idOf<Army>(draft, "Garrison"));
        });
        const QByteArray later = rosterCsv().replace("900,40", "950,45").replace(",50,", ",60,");
        QCOMPARE(bench.take(later).edited.size(), 3);
        QCOMPARE(bench.campaign().armies.size(), 1U);
        const std::vector<Unit>& units = bench.the<Army>("Van").units;
        QCOMPARE((QList{units[0].soldiers, units[0].wounded, units[1].soldiers}), (QList{700, 45, 60}));
        bench.take(later, true);
        QCOMPARE(exportRoster(bench.campaign()), later);
    }

    void aWorldComesAgainWithoutUndoingTheWar()
    {
        Bench bench;
        bench.take(worldMap("1.99.12"));
        bench.document.edit([](Draft& draft) {
            setRelation(draft, idOf<Faction>(draft, "Westry"), idOf<Faction>(draft, "Ostmark"), Relation::Neutral);
            remove(draft, idOf<Place>(draft, "Mere"));
            orderMarch(draft, idOf<Army>(draft, "1st Regiment"), {{idOf<Place>(draft, "Westgate")}});
            advance(draft, 2);
        });
        const ImportReport again = bench.take(json::compact(worldJson("1.99.12")));
        QVERIFY(!again.changesAnything());
        QCOMPARE(again.edited.size(), 3);
        bench.take(worldMap("1.99.12"), true);
        QCOMPARE(bench.campaign().places.size(), 7U);
        QCOMPARE(bench.document.check(), {});
    }

    void theCommandImportsAllItsFilesOrNone()
    {
        const ScratchCampaign file;
        const QString world = file.pathBeside("world.map");
        const QString sheet = file.pathBeside("units.csv");
        writeFile(world, worldMap("1.99.12"));
        writeFile(sheet, "Unit,Cost,Location\nFoot,4,Westgate\n");
        const Run refused = wartable({"import", file.path(), world, sheet});
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains("units.csv: There is no column for Soldiers"), qPrintable(refused.err));
        QVERIFY(Document(file.path()).campaign().places.empty());
        const Run run =
            wartable({"import", file.path(), sheet, world, "--column", "soldiers=cost", "--state", "westry"});
        QVERIFY2(run.out.startsWith("Added: 1 faction, 2 places, 1 route, 3 armies"), qPrintable(run.out + run.err));
        QVERIFY(wartable({"export", file.path(), "--what", "roster"}).out.endsWith(",Foot,4,0,infantry,,,Westgate\n"));
        QCOMPARE(wartable({"export", file.path(), "--what", "roster", "--format", "md"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
