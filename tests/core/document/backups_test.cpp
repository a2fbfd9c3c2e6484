#include "core/base/files.h"
#include "core/campaign/roster.h"
#include "core/campaign/war/advance.h"
#include "core/document/keeper.h"
#include "core/document/recovery.h"
#include "core/exchange/sample.h"
#include "core/store/database.h"
#include "core/store/schema.h"
#include "core/systems/battles.h"
#include "core/systems/systems.h"
#include "tests/support/mishaps.h"
#include "tests/support/scratch.h"
#include "tests/support/told_war.h"
#include "tests/support/wars.h"

#include <QDir>
#include <QSignalSpy>
#include <QTest>

using namespace wt;
using namespace wt::test;
using namespace std::chrono_literals;

namespace {

/// What this release writes, for later ones to open: the sample, a battle of each system, and a history to undo.
void writeFixture(const QString& path)
{
    QFile::remove(path);
    Document::create(path, addSample);
    Document document(path);
    Generator random(8);
    for (int deed = 0; deed < 25; ++deed)
        errorOf([&] { document.edit([&](Draft& draft) { randomWarDeed(draft, random); }); });
    for (const System* system : allSystems())
        document.edit([&](Draft& draft) { startQuickBattle(draft, system->id(), {{{"North", 900}, {"South", 700}}}); });
    document.edit(addFaction);
    document.travel(Direction::Undo);
}

/// Every row of every table, those of the search index included.
QList<QVariantList> contentsOf(const QString& path)
{
    Database database(path);
    QList<QVariantList> rows;
    for (const QString& table :
         database.texts("SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage ORDER BY 1")) {
        const int columns = database.value("SELECT count(*) FROM pragma_table_info(?)", {table}).toInt();
        database.run("SELECT * FROM " + table + " ORDER BY 1, 2", {}, [&](const QSqlQuery& row) {
            rows << QVariantList{table};
            for (int column = 0; column < columns; ++column)
                rows.last() << row.value(column);
        });
    }
    return rows;
}

void addLongChronicle(Draft& draft)
{
    addToldWar(draft);
    for (int i = 0; i < 1000; ++i)
        draft.tell({"gm.entry", {QStringLiteral("Rain, for the %1th time").arg(i)}}, {});
    draft.addPicture("one");
    draft.addPicture("two");
}

Migrations withNextRelease(const Migration& next)
{
    return migrations() + Migrations{next};
}

} // namespace

class BackupsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void aBackupHoldsEverything()
    {
        const ScratchCampaign file(addLongChronicle);
        Document(file.path()).edit(addFaction);
        const Backup backup = backUp(file.path(), Occasion::Routine);
        QVERIFY(contentsOf(backup.path) == contentsOf(file.path()));
        QVERIFY(backupsOf(file.path()) == std::vector{backup});
        QCOMPARE(glimpseOf(backup)->date, Calendar().text(31));
        QVERIFY(backUp(file.path(), Occasion::Import) == backup);

        const QByteArray original = readFile(file.path());
        const QString first = restoreBackup(file.path(), backup);
        QVERIFY(restoreBackup(file.path(), backup) != first);
        Document restored(first);
        restored.travel(Direction::Undo);
        QCOMPARE(restored.check(), QStringList());
        QCOMPARE(restored.store().chronicle().latest({.words = "rain"}, 2000).size(), 1000U);
        QCOMPARE(readFile(file.path()), original);
    }

    void aBackupThatFailsOrGivesWayLeavesNothingBehind()
    {
        const ScratchCampaign file(addLongChronicle);
        const auto leftBehind = [&] { return QDir(backupsFolderOf(file.path())).entryList(QDir::Files); };
        Document document(file.path());
        const auto giveWay = [](double share) {
            if (share > 0.4)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, backUp(file.path(), Occasion::Routine, giveWay));
        QVERIFY_THROWS_EXCEPTION(Cancelled, document.store().copyTo(file.pathBeside("Copy"), giveWay));
        for (const int calls : {10, 100}) {
            const FailingDisk disk(calls, ENOSPC, FailingDisk::For::OneCall);
            QVERIFY(!errorOf([&] { backUp(file.path(), Occasion::Routine); }).isEmpty());
        }
        QCOMPARE(leftBehind(), QStringList());
        document.edit(addFaction);
        document.store().copyTo(file.pathBeside("Copy"));

        execute(file.path(), "UPDATE army SET body = '{}'");
        QVERIFY(errorOf([&] { backUp(file.path(), Occasion::Routine); }).contains("damaged"));
        QCOMPARE(leftBehind(), QStringList());
    }

    void thinningKeepsRecentDailyWeeklyAndMonthlyOnes()
    {
        const QDateTime start(QDate(2024, 1, 1), QTime(18, 0));
        std::vector<Backup> kept{{"upgrade", start.addDays(-1), Occasion::Upgrade}};
        for (int i = 0; i < 3 * 730; ++i) {
            kept.insert(kept.begin(), {QString::number(i), start.addDays(i / 3).addSecs(i % 3 * 1800)});
            for (const Backup& surplus : surplusOf(kept))
                std::erase(kept, surplus);
        }
        QCOMPARE(kept.size(), 8U + 12 + 10 + 9 + 1);
        const auto ageOf = [&](std::size_t i) { return kept[i].time.daysTo(kept.front().time); };
        QCOMPARE(ageOf(19), 14);
        QVERIFY(ageOf(29) > 70 && ageOf(29) < 92);
        QVERIFY(ageOf(38) > 300);
        QCOMPARE(kept.back().path, "upgrade");

        QVERIFY(!isBackupDue(kept, kept.front().time.addSecs(29 * 60)));
        QVERIFY(isBackupDue(kept, kept.front().time.addSecs(31 * 60)));
        QVERIFY(isBackupDue(kept, start.addYears(-5)));
    }

    void thinningRemovesOnlyOurOwnFiles()
    {
        const ScratchCampaign file;
        Document document(file.path());
        backUp(file.path(), Occasion::Request);
        const QString stranger = backupsFolderOf(file.path()) + "/notes.wartable";
        writeFile(stranger, "mine");
        for (int i = 0; i < 12; ++i) {
            document.edit(addFaction);
            backUp(file.path(), Occasion::Import);
        }
        const std::vector<Backup> backups = backupsOf(file.path());
        // One more if midnight has passed meanwhile.
        QVERIFY(backups.size() == 9 || backups.size() == 10);
        QCOMPARE(Document(backups.front().path).campaign().factions.size(), 12U);
        QVERIFY(QFile::exists(stranger));
    }

    void theKeeperBacksUpInAPauseAndSaysWhenItCannot()
    {
        const ScratchCampaign file(addToldWar);
        Document document(file.path());
        writeFile(backupsFolderOf(file.path()), "in the way");
        QString message;
        {
            Keeper keeper(document, 5ms);
            connect(&keeper, &Keeper::troubled, this, [&](const Trouble& trouble) { message = trouble.message; });
            QTRY_VERIFY(message.startsWith("No backup could be made."));
        }
        QFile::remove(backupsFolderOf(file.path()));
        Keeper keeper(document, 1ms);
        QSignalSpy done(&keeper, &Keeper::backedUp);
        for (int pause = 0; pause < 20; ++pause) {
            QTest::qWait(pause);
            document.edit(addFaction);
        }
        QTRY_COMPARE(done.size(), 1);
        QCOMPARE(backupsOf(file.path()).size(), 1U);
        QVERIFY(newestGoodBackup(file.path()));
    }

    void commandsAnswerDamageWithTheNewestGoodBackup()
    {
        const ScratchCampaign file(addSmallWar);
        QVERIFY(wartable({"restore", file.path()}).err.contains("no good backup"));
        QCOMPARE(wartable({"advance", file.path(), "--days", "2"}).status, 0);
        QCOMPARE(backupsOf(file.path()).size(), 1U);
        QCOMPARE(wartable({"backup", file.path()}).status, 0);
        QCOMPARE(wartable({"advance", file.path(), "--days", "2"}).status, 0);
        QCOMPARE(wartable({"backup", file.path()}).status, 0);
        const QStringList lines = wartable({"backup", file.path(), "--list"}).out.trimmed().split(u'\n');
        QCOMPARE(lines.size(), 3);
        QVERIFY2(lines[1].contains(Calendar().text(2)), qPrintable(lines[1]));

        spoil(backupsOf(file.path()).front().path, "entry");
        spoil(file.path(), "army");
        const QByteArray damaged = readFile(file.path());
        const Run refusal = wartable({"undo", file.path()});
        QVERIFY2(refusal.err.contains("damaged") && refusal.err.contains("wartable restore"), qPrintable(refusal.err));
        QCOMPARE(wartable({"backup", file.path()}).status, 1);
        QCOMPARE(wartable({"restore", file.path(), "-o", file.path()}).status, 1);
        QCOMPARE(wartable({"restore", file.path(), "-o", file.pathBeside("Good")}).status, 0);
        QCOMPARE(Document(file.pathBeside("Good")).campaign().today(), 2);
        QCOMPARE(wartable({"restore", file.path(), "--number", "3", "-o", file.pathBeside("Old")}).status, 0);
        QCOMPARE(Document(file.pathBeside("Old")).campaign().today(), 0);
        QCOMPARE(readFile(file.path()), damaged);
    }

    void noImportGoesAheadWithoutABackup()
    {
        const ScratchCampaign file(addSmallWar);
        const QStringList command{"import", file.path(), WARTABLE_SOURCE "/tests/fuzz/seeds/roster/units.csv"};
        const Rows before = Store(file.path()).rows();
        writeFile(backupsFolderOf(file.path()), "in the way");
        QVERIFY(wartable(command).err.contains("folder for backups"));
        QFile::remove(backupsFolderOf(file.path()));
        QCOMPARE(wartable(command).status, 0);
        QVERIFY(Store(file.path()).rows() != before && Store(backupsOf(file.path()).at(0).path).rows() == before);
    }

    void anUpgradeIsBackedUpAndReachesTheHistory()
    {
        const ScratchCampaign file(addToldWar);
        Document(file.path()).edit([](Draft& draft) { draft.places.edit(draft.places.begin()->id).name = "Newtown"; });
        // As if the release before had called a place's name its title.
        for (const QString& table : QStringList{"place", "history_row"})
            execute(file.path(), "UPDATE " + table + R"( SET body = replace(body, '"name"', '"title"'))");
        const QList<QVariantList> old = contentsOf(file.path());
        const Migrations steps =
            withNextRelease({{"CREATE TABLE fleet (id INTEGER PRIMARY KEY) STRICT"},
                             {{"place", [](QJsonObject& body) { body.insert("name", body.take("title")); }}}});
        QCOMPARE(Store(file.path(), steps).load().places.begin()->name, "Newtown");

        Store upgraded(file.path(), steps);
        upgraded.travel(Direction::Undo, upgraded.load(), [&](const Rows&) { return Draft(); });
        QCOMPARE(upgraded.load().places.begin()->name, "Karsk");
        QCOMPARE(backupsOf(file.path()).size(), 1U);
        QVERIFY(contentsOf(backupsOf(file.path()).front().path) == old);
        QVERIFY(errorOf([&] { const Document older(file.path()); }).contains("newer War Table"));
    }

    void anUpgradeThatFailsOrCannotBeBackedUpChangesNothing()
    {
        const ScratchCampaign file(addToldWar);
        const QByteArray original = readFile(file.path());
        const auto refusalOf = [&](const QStringList& statements) {
            return errorOf([&] { const Store store(file.path(), withNextRelease({statements})); });
        };
        writeFile(backupsFolderOf(file.path()), "in the way");
        QVERIFY(refusalOf({"DELETE FROM history"}).contains("folder for backups"));
        QFile::remove(backupsFolderOf(file.path()));
        QVERIFY(!refusalOf({"DELETE FROM army", "NONSENSE"}).isEmpty());
        QVERIFY(!refusalOf({"UPDATE army SET body = '{}'"}).isEmpty());
        QCOMPARE(readFile(file.path()), original);
    }

    void theFilesOfEveryReleaseStillOpen()
    {
        const QTemporaryDir folder;
        for (int version = 1; version <= migrations().size(); ++version) {
            const QString name = QStringLiteral("schema-%1.wartable").arg(version);
            writeFile(folder.filePath(name), readFile(WARTABLE_SOURCE "/tests/fixtures/" + name));
            Document document(folder.filePath(name));
            QCOMPARE(document.check(), QStringList());
            for (const Battle& battle : document.campaign().battles)
                QVERIFY(!systemOf(battle.system).progress(document.record(battle.id)).isEmpty());
            document.travel(Direction::Redo);
            while (document.store().nextStep(Direction::Undo))
                document.travel(Direction::Undo);
            QCOMPARE(document.campaign().factions.size(), 3U);
            QCOMPARE(document.check(), QStringList());
        }
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == u"--write-fixture") {
        prepareTest();
        writeFixture(arguments.value(2));
        return 0;
    }
    BackupsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "backups_test.moc"
