// Whatever happens to the program or the disk in the middle of a write, and whatever file it is given.

#include "core/base/files.h"
#include "core/campaign/roster.h"
#include "core/document/importing.h"
#include "core/document/recovery.h"
#include "core/store/database.h"
#include "tests/support/mishaps.h"
#include "tests/support/random_edit.h"
#include "tests/support/scratch.h"
#include "tests/support/told_war.h"
#include "tests/support/two_armies.h"
#include "tests/support/wars.h"

#include <QProcess>
#include <QTest>

#include <cstdio>

using namespace wt;
using namespace wt::test;

namespace {

QByteArray anyRoster(Generator& random)
{
    const int faction = random.below(1000);
    QString rows = "Faction,Army,Unit,Soldiers,Commander\n";
    for (int unit = 0; unit < 12; ++unit)
        rows += QStringLiteral("Clan %1,Band %1.%2,Axes %3,100,Chief %1.%2\n").arg(faction).arg(unit / 4).arg(unit);
    return rows.toUtf8();
}

/// The same file and the same generator give the same action.
void act(Document& document, Generator& random)
{
    const int kind = random.below(20);
    if (kind < 4)
        errorOf([&] { document.travel(kind < 3 ? Direction::Undo : Direction::Redo); });
    else if (kind == 4)
        importInto(document, {{parseParcel(anyRoster(random), "roster.csv")}});
    else
        randomEdit(document, random);
}

/// Run as another process, to be killed. Each dot acknowledges an action.
[[noreturn]] void actUntilKilled(const QString& path, int seed)
{
    Document document(path);
    for (Generator random(seed);;) {
        act(document, random);
        std::putchar('.');
        std::fflush(stdout);
    }
}

void makeLargeEdit(Draft& draft)
{
    Generator generator(3);
    addGridWar(draft, 5, 4, 2, 8, generator);
    fightVolley(draft, draft.battles.begin()->id, 6, 2);
    draft.addPicture(QByteArray(20'000, 'p'));
}

bool showsWhatItsFileHolds(const Document& document)
{
    const Campaign stored = Store(document.path()).load();
    bool isSame = true;
    Campaign::forEachTable(
        [&](const char*, auto table) { isSame = isSame && stored.*table == document.campaign().*table; });
    return isSame && std::ranges::all_of(stored.battles, [&](const Battle& battle) {
               return document.record(battle.id) == document.store().record(battle.id);
           });
}

/// The real program, with 1 GB of memory and ten seconds of processor time.
Run underCaps(const QStringList& arguments)
{
    // A sanitizer reserves terabytes.
    const QString memory = qEnvironmentVariableIsSet("ASAN_OPTIONS") ? "" : "ulimit -v 1000000; ";
    QProcess process;
    process.start("sh", QStringList{"-c", memory + "ulimit -t 10; exec \"$@\"", "sh", WARTABLE_PROGRAM} + arguments);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, {}, QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    /// A twin of the file is given the acknowledged actions. The killed one must equal it, or be one action ahead.
    void beingKilledLosesNothingThatWasAcknowledged()
    {
        const int kills = std::max(15, qEnvironmentVariableIntValue("WARTABLE_KILLS"));
        std::optional<ScratchCampaign> file;
        Generator moments(5);
        int journals = 0;
        for (int round = 0; round < kills; ++round) {
            if (round % 10 == 0)
                file.emplace(addStorming);
            const QString twinPath = file->pathBeside(QStringLiteral("Twin %1.wartable").arg(round));
            QVERIFY(QFile::copy(file->path(), twinPath));
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(),
                        {"--act-until-killed", file->path(), QString::number(round)});
            QVERIFY(child.waitForReadyRead());
            QThread::usleep(moments.below(60'000));
            child.kill();
            child.waitForFinished();
            QCOMPARE(child.readAllStandardError(), "");
            journals += QFile::exists(file->path() + "-journal") ? 1 : 0;

            const Document killed(file->path());
            QCOMPARE(killed.check(), QStringList());
            Document twin(twinPath);
            Generator random(round);
            for (qsizetype acknowledged = child.readAllStandardOutput().size(); acknowledged > 0; --acknowledged)
                act(twin, random);
            if (twin.store().rows() != killed.store().rows())
                act(twin, random);
            QVERIFY2(twin.store().rows() == killed.store().rows(), qPrintable(QString::number(round)));
            if (const std::vector<Backup> backups = backupsOf(file->path()); !backups.empty())
                QCOMPARE(Document(backups.front().path).check(), QStringList());
        }
        std::printf("%d kills, %d of them in the middle of a write\n", kills, journals);
    }

    void aFailedWriteLeavesAllAsBeforeOrAsAfter_data()
    {
        QTest::addColumn<int>("cause");
        QTest::addColumn<bool>("lasts");
        QTest::addColumn<bool>("isUndo");
        QTest::newRow("an edit, on a disk that fills up") << ENOSPC << true << false;
        QTest::newRow("an edit, with one error") << EIO << false << false;
        QTest::newRow("an undo, on a disk that dies") << EIO << true << true;
    }

    void aFailedWriteLeavesAllAsBeforeOrAsAfter()
    {
        QFETCH(int, cause);
        QFETCH(bool, lasts);
        QFETCH(bool, isUndo);
        const ScratchCampaign file(addToldWar);
        if (isUndo)
            Document(file.path()).edit(makeLargeEdit);
        const QByteArray original = readFile(file.path());
        const Rows before = Store(file.path()).rows();
        Draft edit;
        auto document = std::make_unique<Document>(file.path());
        if (!isUndo)
            makeLargeEdit(edit = document->draft());
        const auto write = [&] { isUndo ? document->travel(Direction::Undo) : document->commit(edit); };
        const auto startOver = [&] {
            document.reset();
            writeFile(file.path(), original);
            document = std::make_unique<Document>(file.path());
            // The draft must read records from the document that is open now.
            Draft again = document->draft();
            static_cast<Campaign&>(again) = edit;
            std::tie(again.entries, again.records, again.pictures) =
                std::tie(edit.entries, edit.records, edit.pictures);
            edit = again;
        };
        write();
        const Rows after = document->store().rows();
        startOver();

        int calls = 0;
        for (bool hasFailed = true; hasFailed; ++calls) {
            QString error;
            {
                const FailingDisk disk(calls, cause, lasts ? FailingDisk::For::Good : FailingDisk::For::OneCall);
                error = errorOf(write);
                hasFailed = disk.hasFailed();
            }
            QVERIFY2(document->store().rows() == (error.isEmpty() ? after : before), qPrintable(error));
            QVERIFY(showsWhatItsFileHolds(*document));
            QCOMPARE(document->store().damage(), QStringList());
            QVERIFY2(error.isEmpty() || error.contains(file.path()), qPrintable(error));
            if (error.isEmpty())
                startOver();
        }
        QVERIFY2(calls > 50, "SQLite's writes were not intercepted");
    }

    void aFileWrittenOverInPlaceIsNotMixedWithOurs()
    {
        const ScratchCampaign file(addTwoArmies);
        const QString other = file.pathBeside("Other.wartable");
        QVERIFY(QFile::copy(file.path(), other));
        Document document(file.path());
        // One like edit each gives both files the same change counter.
        document.edit(addFaction);
        Document(other).edit(addFaction);
        overwrite(file.path(), readFile(other));
        QVERIFY(errorOf([&] { document.edit(addFaction); }).contains("changed by another program"));
        QCOMPARE(readFile(file.path()), readFile(other));
    }

    void aFileLeftInWalModeIsTakenOutOfIt()
    {
        const ScratchCampaign file;
        execute(file.path(), "PRAGMA journal_mode = WAL");
        Document(file.path()).edit(addFaction);
        QCOMPARE(Database(file.path()).value("PRAGMA journal_mode").toString(), "delete");
    }

    void refusesStrangeFilesUntouched_data()
    {
        using Spoiler = std::function<void(const QString&)>;
        QTest::addColumn<Spoiler>("spoiler");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<bool>("opens");
        const auto add = [](const char* name, const Spoiler& spoiler, const char* cause, bool opens = false) {
            QTest::newRow(name) << spoiler << cause << opens;
        };
        const auto by = [](const QString& sql) { return [sql](const QString& path) { execute(path, sql); }; };
        const auto cutBy = [](qint64 bytes) {
            return [bytes](const QString& path) {
                QFile::resize(path, std::max<qint64>(0, QFileInfo(path).size() - bytes));
            };
        };
        add("empty", cutBy(1 << 30), "not a War Table campaign");
        add("cut by pages", cutBy(3 * 4096), "damaged");
        add("cut by a few bytes", cutBy(10), "damaged");
        add("not SQLite", [](const QString& path) { writeFile(path, QByteArray(9000, 'x')); }, "not a War Table");
        add("another program's", by("PRAGMA application_id = 7"), "not a War Table campaign");
        add("newer", by("PRAGMA user_version = 99"), "newer War Table");
        add("no version", by("PRAGMA user_version = -1"), "not a War Table campaign");
        add("trigger", by("CREATE TRIGGER t AFTER UPDATE ON file BEGIN DELETE FROM army; END"), "altered");
        add("view", by("CREATE VIEW v AS SELECT 1"), "altered");
        add("no table", by("DROP TABLE route"), "altered");
        add("out of range", by("UPDATE place SET body = json_set(body, '$.fort', 99)"), "fort: 99 is not between");
        add("not JSON", by("UPDATE army SET body = 'army'"), "not valid JSON");
        add("ids run back", by("UPDATE file SET last_id = 2"), "not numbered");
        add("ids run out", by("UPDATE file SET last_id = 9223372036854775807"), "not numbered");
        add("no token", by("DELETE FROM file"), "damaged");
        add("huge row", by("UPDATE place SET body = hex(zeroblob(17 << 20))"), "larger than");
        add("huge file", [](const QString& path) { QFile::resize(path, qint64{17} << 30); }, "larger than the limit");
        add("spoilt page", [](const QString& path) { spoil(path, "entry_link"); }, "damaged");
        add("dangling", by("DELETE FROM leader"), "does not hold", true);
        add("broken battle", by("UPDATE battle_part SET body = '{}'"), "sides: missing", true);
    }

    void refusesStrangeFilesUntouched()
    {
        QFETCH(std::function<void(const QString&)>, spoiler);
        QFETCH(QString, cause);
        QFETCH(bool, opens);
        const ScratchCampaign file(addStorming);
        spoiler(file.path());
        const auto start = [&] {
            QFile spoilt(file.path());
            return spoilt.open(QIODevice::ReadOnly) ? spoilt.read(1 << 20) : QByteArray();
        };
        const QByteArray before = start();
        for (const QString& command : opens ? QStringList{"check"} : QStringList{"check", "advance"}) {
            const Run run = underCaps({command, file.path()});
            QCOMPARE(run.status, 1);
            QVERIFY2(run.err.contains(cause) && run.err.contains(file.path()), qPrintable(run.err));
            QVERIFY(start() == before);
        }
    }

    void refusesWhatIsPastALimitQuickly_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QByteArray& from, const QByteArray& to, const char* cause) {
            QTest::newRow(name) << from << to << cause;
        };
        add("size", "{", QByteArray(17 << 20, ' ') + '{', "larger than the limit");
        add("nesting", "{", QByteArray(1'000'000, '['), "nested");
        add("a list", R"("units": [)", R"("units": [)" + QByteArray("{},").repeated(1'000'000),
            "longer than the limit");
        add("text", R"("name": ")", R"("name": ")" + QByteArray(1'000'000, 'x'), "longer than the limit");
        add("head count", R"("soldiers": )", R"("soldiers": 9999999)", "is not between");
        add("pool", R"("B4")", R"("B4000000")", "B4000000");
    }

    void refusesWhatIsPastALimitQuickly()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        QByteArray battle = readFile(WARTABLE_SOURCE "/docs/examples/pitched-battle.json");
        QVERIFY(battle.contains(from));
        const QTemporaryDir folder;
        writeFile(folder.filePath("battle.json"), battle.replace(battle.indexOf(from), from.size(), to));
        const Run run = underCaps({"resolve", folder.filePath("battle.json")});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains(cause), qPrintable(run.err.left(300)));
    }

    void anImportPastALimitIsRefusedQuickly_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray header = "Army,Unit,Soldiers\n";
        QTest::newRow("rows") << "a.csv" << header + QByteArray("a,b,1\n").repeated(1'000'000);
        QTest::newRow("columns") << "a.csv" << header + QByteArray("a,").repeated(3'000'000);
        QTest::newRow("a cell") << "a.csv" << header + QByteArray(7 << 20, 'a') + ",b,1";
        QTest::newRow("actors") << "a.json"
                                << '[' + QByteArray(R"({"type":"npc","system":{}},)").repeated(100'000) + "0]";
    }

    void anImportPastALimitIsRefusedQuickly()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const ScratchCampaign file;
        writeFile(file.pathBeside(name), bytes);
        const Run run = underCaps({"import", file.path(), file.pathBeside(name)});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("limit"), qPrintable(run.err.left(300)));
    }

    void anEndlessFileIsRefused()
    {
        QVERIFY(underCaps({"resolve", "/dev/zero"}).err.contains("larger than the limit"));
    }

    void anEditCannotWriteWhatWouldNotOpenAgain()
    {
        const ScratchCampaign file;
        Document document(file.path());
        const QString endless(200'000, u'x');
        QVERIFY(errorOf([&] {
                    document.edit([&](Draft& draft) { draft.log({"gm.entry", {endless}}, {}); });
                }).contains("limit"));
        QVERIFY(errorOf([&] {
                    document.edit([&](Draft& draft) { draft.editSettings().name = endless; });
                }).contains("limit"));
        QCOMPARE(Document(file.path()).check(), QStringList());
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == u"--act-until-killed") {
        prepareTest();
        actUntilKilled(arguments.value(2), arguments.value(3).toInt());
    }
    CrashTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "crash_test.moc"
