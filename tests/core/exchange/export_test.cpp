#include "core/campaign/roster.h"
#include "core/campaign/war/advance.h"
#include "core/document/importing.h"
#include "core/exchange/campaign_export.h"
#include "core/exchange/chronicle_export.h"
#include "core/exchange/sample.h"
#include "core/exchange/sheets/roster_sheet.h"
#include "core/systems/battles.h"
#include "core/systems/systems.h"
#include "tests/support/foreign_files.h"
#include "tests/support/random_battle.h"
#include "tests/support/random_roster.h"
#include "tests/support/scratch.h"
#include "tests/support/told_war.h"
#include "tests/support/two_armies.h"
#include "tests/support/wars.h"

#include <QTest>

using namespace wt;
using namespace wt::test;

namespace {

ImportReport take(Document& document, const QByteArray& bytes, bool overwrites = false)
{
    return importInto(document, {{parseParcel(bytes, "file.json")}, overwrites});
}

QByteArray whole(const Document& document)
{
    return exportCampaign(document, Reader::Gm);
}

QByteArray battleFile(const Document& document, BattleId battle)
{
    return exported(annalsOf(document, Reader::Gm, std::nullopt), battle, ExportFormat::Json);
}

void playAtRandom(Draft& war, int seed)
{
    Generator random(seed);
    if (seed % 2 == 0)
        addGridWar(war, 4, 3, 3, 9, random);
    else
        addStorming(war);
    for (int step = 0; step < 120; ++step) {
        Draft next = war;
        const auto move = [&] {
            if (step % 5 == 4)
                randomRosterEdit(next, random);
            else if (seed % 2 == 0)
                randomWarDeed(next, random);
            else if (!next.battles.empty() && next.battles.begin()->isOpen())
                randomBattleMove(next, next.battles.begin()->id, random);
            updateOpenBattles(next, war);
        };
        if (errorOf(move).isEmpty())
            war = next;
    }
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void aCampaignComesBackWhole()
    {
        const auto withPictures = [](Draft& draft) {
            takeIn(draft, {{parseParcel(worldMap("1.99.12"), "map")}}, {});
            draft.add(Leader{.name = "Ysolde", .portrait = draft.addPicture(QByteArray("\0\xff", 2))});
        };
        std::vector<Document::Edit> fills{[](Draft& draft) { draft.editSettings().day = 3; }, addSample, addToldWar,
                                          withPictures};
        for (int seed = 0; seed < std::max(8, qEnvironmentVariableIntValue("WARTABLE_SEEDS")); ++seed)
            fills.emplace_back([seed](Draft& draft) { playAtRandom(draft, seed); });
        for (const Document::Edit& fill : fills) {
            const ScratchCampaign from(fill);
            const ScratchCampaign to;
            const Document original(from.path());
            Document copy(to.path());
            const QByteArray empty = whole(copy);
            const QByteArray file = whole(original);
            take(copy, file);
            QCOMPARE(whole(Document(to.path())), file);
            QVERIFY(copy.store().rows() == original.store().rows());
            QCOMPARE(copy.check(), {});
            QVERIFY(!take(copy, file).changesAnything());
            copy.travel(Direction::Undo);
            QCOMPARE(whole(copy), empty);
        }
    }

    void aCancelledImportLeavesNothing()
    {
        const ScratchCampaign from(addToldWar);
        const ScratchCampaign to;
        Document document(to.path());
        const QByteArray empty = whole(document);
        const Import files{{parseParcel(whole(Document(from.path())), "file")}};
        const Progress impatient = [](double share) {
            if (share > 0.5)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, importInto(document, files, impatient));
        QCOMPARE(whole(Document(to.path())), empty);
        QVERIFY(importInto(document, files).replacesCampaign);
    }

    void anOlderExportReplacesItsCampaignOnlyWhenAsked()
    {
        const ScratchCampaign file(addToldWar);
        Document document(file.path());
        const QByteArray earlier = whole(document);
        document.edit([](Draft& draft) { addFaction(draft); });
        const QByteArray later = whole(document);
        QCOMPARE(take(document, earlier).edited.size(), 1);
        QCOMPARE(whole(document), later);
        take(document, earlier, true);
        QCOMPARE(whole(document), earlier);
    }

    void anotherCampaignIsAddedBesideWhatIsThere()
    {
        const ScratchCampaign from(addSample);
        const ScratchCampaign to(addTwoArmies);
        const Document sample(from.path());
        Document document(to.path());
        const Campaign before = document.campaign();
        QVERIFY(take(document, whole(sample)).skipped.value(0).contains("empty campaign"));
        QCOMPARE(document.campaign().armies.size(), before.armies.size() + sample.campaign().armies.size());
        QCOMPARE(document.campaign().battles.size(), sample.campaign().battles.size());
        QCOMPARE(document.check(), {});
        const ImportReport again = take(document, whole(sample));
        QVERIFY(!again.changesAnything());
        QCOMPARE(again.edited, {});
    }

    void aDamagedExportIsRefused()
    {
        const ScratchCampaign file(addToldWar);
        const QJsonObject sound = json::parse(whole(Document(file.path()))).toObject();
        const auto refusal = [&](const char* key, const QJsonValue& value) {
            QJsonObject damaged = sound;
            damaged[key] = value;
            return errorOf([&] { readCampaignExport(damaged); });
        };
        const QJsonValue faction = sound["factions"][0];
        QVERIFY(refusal("wartable", 2).contains("format 1, not 2"));
        QVERIFY(refusal("factions", QJsonArray{faction, faction}).startsWith("factions[1]: its id is taken"));
        QVERIFY(refusal("factions", QJsonArray()).contains("does not hold"));
        QVERIFY(refusal("day", "soon").contains("day: expected a whole number"));
        QVERIFY(refusal("dragons", 3).contains("dragons"));
        QJsonObject battle = sound["battles"][0].toObject();
        battle["record"] = QJsonArray();
        QVERIFY(refusal("battles", QJsonArray{battle}).startsWith("battles[0].record"));
    }

    void aCampaignsOwnRosterIsNoNewsToIt()
    {
        const ScratchCampaign file([](Draft& draft) {
            addSample(draft);
            takeIn(draft, {{parseParcel(worldMap("1.99.12"), "map")}}, {});
        });
        Document document(file.path());
        const ImportReport report = importInto(document, {{parseParcel(exportRoster(document.campaign()), "r.csv")}});
        QCOMPARE(report.notes(false), {});
        QVERIFY2(!report.changesAnything(), qPrintable(report.summary().join(u' ')));
    }

    void thePlayersExportsHoldNoSecrets()
    {
        const ScratchCampaign file([](Draft& draft) {
            addToldWar(draft);
            takeIn(draft, {{parseParcel("Faction,Unit,Soldiers\nKarsk,Ambushers,90", "file")}}, {});
            Army& garrison = draft.armies.edit(idOf<Army>(draft, "Garrison"));
            garrison.knowledge = Knowledge::Known;
            garrison.ratings = {{"health", 98765}};
        });
        for (const char* what : {"campaign", "roster"}) {
            QVERIFY(wartable({"export", file.path(), "--what", what}).out.contains("Ambushers"));
            const Run told = wartable({"export", file.path(), "--what", what, "--players"});
            QVERIFY(told.out.contains("Aldmark") && !told.out.contains("Ambushers", Qt::CaseInsensitive));
            QVERIFY(told.out.contains("Garrison") && !told.out.contains("98765"));
        }
    }

    void aBattleOfAnySystemTravelsAsAFile()
    {
        for (const System* system : allSystems()) {
            const ScratchCampaign from(
                [&](Draft& draft) { startQuickBattle(draft, system->id(), {{{"Reds", 900}, {"Blues", 700}}}); });
            // Its ids stand for other things here.
            const ScratchCampaign to(addTwoArmies);
            const Document source(from.path());
            Document document(to.path());
            const Battle& original = *source.campaign().battles.begin();
            take(document, battleFile(source, original.id));
            document.edit([](Draft& draft) { advance(draft, 1); });
            const Battle copy = *document.campaign().battles.begin();
            QCOMPARE(copy.name, original.name);
            QCOMPARE(copy.sides[1].name, "Blues");
            QVERIFY(copy.isOpen() && copy.sides[0].armies.empty());
            QCOMPARE(system->results(document.record(copy.id)), system->results(source.record(original.id)));
            QVERIFY(!take(document, battleFile(source, original.id)).changesAnything());
            QCOMPARE(document.check(), {});
        }
    }

    void anImportedBattleIsFoughtOnWithoutTouchingTheCampaign()
    {
        int steps = 0;
        for (int seed = 0; seed < 12; ++seed) {
            const ScratchCampaign from(seed % 3 == 0 ? addStorming : addToldWar);
            const Document source(from.path());
            Draft war;
            addTwoArmies(war);
            const Campaign before = war;
            takeIn(war, {{parseParcel(battleFile(source, source.campaign().battles.begin()->id), "file")}}, {});
            const BattleId battle = war.battles.begin()->id;
            Generator random(seed);
            for (int step = 0; step < 80 && war.battles[battle].isOpen(); ++step) {
                Draft next = war;
                const QString error = errorOf([&] {
                    randomBattleMove(next, battle, random);
                    updateOpenBattles(next, war);
                });
                QVERIFY2(!error.contains("no longer holds"), qPrintable(error));
                if (!error.isEmpty())
                    continue;
                steps += next.record(battle).size() > war.record(battle).size() ? 1 : 0;
                war = next;
            }
            QVERIFY(war.armies == before.armies && war.leaders == before.leaders && war.places == before.places);
        }
        QVERIFY(steps > 30);
    }

    void aFinishedBattleComesClosedWithItsLog()
    {
        const ScratchCampaign from(addSample);
        const ScratchCampaign to;
        Document source(from.path());
        Document document(to.path());
        const Battle original = *source.campaign().battles.begin();
        const QByteArray file = battleFile(source, original.id);
        QVERIFY(!take(source, file).changesAnything());
        take(document, file);
        const Battle copy = *document.campaign().battles.begin();
        QCOMPARE(copy.stage, Stage::Closed);
        QCOMPARE(copy.winner, original.winner);
        const System& system = systemOf(copy.system);
        QCOMPARE(system.log(document.record(copy.id)).size(), system.log(source.record(original.id)).size());
        document.edit([&](Draft& draft) { reopenBattle(draft, copy.id); });
        document.edit([&](Draft& draft) { closeBattle(draft, copy.id); });
        QCOMPARE(document.check(), {});
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
