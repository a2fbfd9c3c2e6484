#include "core/base/files.h"
#include "core/campaign/roster.h"
#include "core/report/phrases.h"
#include "core/systems/battles.h"
#include "core/systems/pitched/questions.h"
#include "core/systems/pitched/umpire.h"
#include "core/systems/systems.h"
#include "tests/support/random_battle.h"
#include "tests/support/random_roster.h"
#include "tests/support/scratch.h"
#include "tests/support/two_armies.h"

#include <QProcess>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTest>

#include <cstdio>

using namespace wt;
using namespace wt::test;

namespace {

/// A roster edit, a new battle, or a move in an open one. It may be refused, and then changes nothing.
void randomEdit(Document& document, Generator& random)
{
    std::vector<BattleId> open;
    for (const Battle& battle : document.campaign().battles) {
        if (battle.isOpen())
            open.push_back(battle.id);
    }
    errorOf([&] {
        document.edit([&](Draft& draft) {
            if (random.below(6) == 0)
                randomRosterEdit(draft, random);
            else if (open.size() < 2 && random.below(open.empty() ? 1 : 20) == 0)
                startQuickBattle(draft, "pitched-battle", {{{"North", random.die(5000)}, {"South", random.die(5000)}}});
            else
                randomBattleMove(draft, open[random.below(static_cast<int>(open.size()))], random);
        });
    });
}

void execute(const QString& path, const QString& sql)
{
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "test");
        database.setDatabaseName(path);
        if (!database.open() || !QSqlQuery(database).exec(sql))
            throw Error("Cannot run " + sql);
    }
    QSqlDatabase::removeDatabase("test");
}

void fightOneVolley(Draft& draft)
{
    using namespace pitched;
    Umpire umpire(draft, draft.battles.begin()->id);
    if (momentOf(umpire.fight()) == Moment::Muster) {
        umpire.editSetup(
            [](Setup& setup) { setup.sides[0].muster.strategy.thrown = setup.sides[1].muster.strategy.thrown = {9}; });
        umpire.resolve();
    }
    for (const int side : bothSides)
        umpire.setHabits(side, {.onPaper = true});
    umpire.reveal();
    umpire.nameCard(0, Action::Attack);
    umpire.nameCard(1, Action::Defend);
    umpire.editOrder(0, [](Order& order) { order.rolled.test = {9}; });
    umpire.editOrder(1, [](Order& order) { order.rolled.test = {5, 1}; });
    umpire.resolve();
}

/// Run as another process, to be killed: counts each edit aloud once it has returned.
[[noreturn]] void editUntilKilled(const QString& path, int seed)
{
    Document document(path);
    Generator random(seed);
    for (;;) {
        randomEdit(document, random);
        document.edit(
            [](Draft& draft) { draft.editSettings().name = QString::number(draft.settings().name.toInt() + 1); });
        std::printf("%s\n", qPrintable(document.campaign().settings().name));
        std::fflush(stdout);
    }
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void undoesAndRedoesEverythingAcrossReopenings_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(4, qEnvironmentVariableIntValue("WARTABLE_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void undoesAndRedoesEverythingAcrossReopenings()
    {
        QFETCH(int, seed);
        const ScratchCampaign file(addStorming);
        Generator random(seed);
        auto document = std::make_unique<Document>(file.path());
        const auto reopenSometimes = [&] {
            if (random.below(5) == 0)
                document = std::make_unique<Document>(file.path());
        };
        std::vector<Rows> history{document->store().rows()};
        for (int i = 0; i < 200; ++i) {
            randomEdit(*document, random);
            if (Rows rows = document->store().rows(); rows != history.back()) {
                history.push_back(std::move(rows));
                QVERIFY(!words(*document->store().nextStep(Direction::Undo)).isEmpty());
            }
            for (const Battle& battle : document->campaign().battles) {
                const System& system = systemOf(battle.system);
                QVERIFY(!system.log(system.forPlayers(document->campaign(), document->record(battle.id))).empty());
            }
            reopenSometimes();
        }
        QVERIFY(history.size() > 100);
        QCOMPARE(document->check(), QStringList());

        for (const Direction direction : {Direction::Undo, Direction::Redo}) {
            for (std::size_t i = 1; i < history.size(); ++i) {
                document->travel(direction);
                QVERIFY(document->store().rows() == history[direction == Direction::Undo ? history.size() - 1 - i : i]);
                const Campaign stored = document->store().load();
                Campaign::forEachTable([&](const char* name, auto table) {
                    QVERIFY2(stored.*table == document->campaign().*table, name);
                });
                for (const Battle& battle : stored.battles)
                    QVERIFY(document->record(battle.id) == document->store().record(battle.id));
                reopenSometimes();
            }
            QVERIFY(!document->store().nextStep(direction));
        }
        QCOMPARE(document->check(), QStringList());
    }

    void beingKilledLosesNothingThatWasAcknowledged()
    {
        const ScratchCampaign file(addStorming);
        Generator random(5);
        for (int round = 0; round < std::max(12, qEnvironmentVariableIntValue("WARTABLE_SEEDS")); ++round) {
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(),
                        {"--edit-until-killed", file.path(), QString::number(round)});
            QVERIFY(child.waitForReadyRead());
            QTest::qSleep(random.below(40));
            child.kill();
            child.waitForFinished();
            const int acknowledged = child.readAllStandardOutput().trimmed().split('\n').last().toInt();
            const Document document(file.path());
            QVERIFY(document.campaign().settings().name.toInt() >= acknowledged && acknowledged > 0);
            QCOMPARE(document.check(), QStringList());
        }
    }

    void aRefusedEditChangesNothing()
    {
        const ScratchCampaign file(addTwoArmies);
        Document document(file.path());
        const Rows before = document.store().rows();
        const ArmyId host = idOf<Army>(document.campaign(), "Host");
        const QString error = errorOf([&] {
            document.edit([&](Draft& draft) {
                addFaction(draft);
                draft.armies.edit(host).units[0].soldiers = -1;
            });
        });
        QVERIFY2(error.contains("soldiers"), qPrintable(error));
        QCOMPARE(document.campaign().armies[host].units[0].soldiers, 900);
        QVERIFY(document.store().rows() == before && !document.store().nextStep(Direction::Undo));
    }

    void anIdIsNeverUsedTwice()
    {
        const ScratchCampaign file;
        std::array<FactionId, 2> ids;
        for (FactionId& id : ids) {
            Document document(file.path());
            document.edit([&](Draft& draft) { id = addFaction(draft); });
            document.travel(Direction::Undo);
        }
        QVERIFY(ids[0] != ids[1]);
    }

    void aSecondWriterIsToldRatherThanOverwritten()
    {
        const ScratchCampaign file;
        Document first(file.path());
        Document second(file.path());
        first.edit(addFaction);
        QVERIFY(errorOf([&] { second.edit(addFaction); }).contains("changed by another program"));
        QCOMPARE(Document(file.path()).campaign().factions.size(), 1U);
    }

    void anOpenBattleFollowsTheRosterAndARetakeKeepsThat()
    {
        const ScratchCampaign file(addStorming);
        Document document(file.path());
        const BattleId battle = document.campaign().battles.begin()->id;
        const LeaderId oder = idOf<wt::Leader>(document.campaign(), "Oder");
        const auto defenders = [&] { return pitched::Fight(document.record(battle)).state().sides[1]; };
        document.edit(fightOneVolley);
        document.edit([&](Draft& draft) {
            amend(draft, oder, [](wt::Leader& leader) {
                leader.name = "Oder the Bold";
                leader.wounds.push_back({bw::Severity::Midi});
            });
        });
        QVERIFY((defenders().leaders[0].wounds == bw::Wounds{.counts = {0, 1, 1}}));
        document.edit(fightOneVolley);
        QCOMPARE(document.campaign().places.begin()->fort, 5);

        document.edit([&](Draft& draft) { pitched::Umpire(draft, battle).retake(0); });
        QCOMPARE(document.campaign().places.begin()->fort, 7);
        QVERIFY((tally(document.campaign().leaders[oder].wounds) == bw::Wounds{.counts = {0, 0, 1}}));
        QVERIFY((defenders().leaders[0].wounds == bw::Wounds{.counts = {0, 0, 1}}));
        QCOMPARE(pitched::Fight(document.record(battle)).setup().sides[1].forces.commander, "Oder the Bold");
        QCOMPARE(std::ranges::count(document.store().entries(), "battle.leader-wounded",
                                    [](const Entry& entry) { return entry.phrase.kind; }),
                 0);
    }

    void refusesStrangeFilesUntouched_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("cause");
        QTest::newRow("another program's") << "PRAGMA application_id = 7" << "not a War Table campaign";
        QTest::newRow("newer") << "PRAGMA user_version = 99" << "newer War Table";
        QTest::newRow("trigger") << "CREATE TRIGGER t AFTER UPDATE ON file BEGIN DELETE FROM army; END" << "altered";
        QTest::newRow("out of range") << "UPDATE place SET body = json_set(body, '$.fort', 99)"
                                      << "fort: 99 is not between";
        QTest::newRow("dangling") << "DELETE FROM leader" << "does not hold";
        QTest::newRow("broken battle") << "UPDATE battle_part SET body = '{}'" << "sides: missing";
    }

    void refusesStrangeFilesUntouched()
    {
        QFETCH(QString, sql);
        QFETCH(QString, cause);
        const ScratchCampaign file(addStorming);
        execute(file.path(), sql);
        const QByteArray before = readFile(file.path());
        const Run run = wartable({"check", file.path()});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains(cause) && run.err.contains(file.path()), qPrintable(run.err));
        QCOMPARE(readFile(file.path()), before);
    }

    void commandsMakeCheckUndoAndRedo()
    {
        const ScratchCampaign folder;
        const QString path = folder.pathBeside("100% #1 war?.wartable");
        QCOMPARE(wartable({"new", path, "--sample"}).status, 0);
        QCOMPARE(wartable({"check", path}).status, 0);
        const QByteArray made = readFile(path);
        QCOMPARE(wartable({"new", path}).status, 1);
        QCOMPARE(readFile(path), made);
        QVERIFY(wartable({"undo", path}).err.contains("nothing to undo"));

        Document(path).edit(addFaction);
        QVERIFY(wartable({"undo", path}).out.startsWith("Undone: "));
        QCOMPARE(Document(path).campaign().factions.size(), 3U);
        QCOMPARE(wartable({"redo", path}).status, 0);
        QCOMPARE(Document(path).campaign().factions.size(), 4U);
    }

    void badUsageIsToldFromBadInput()
    {
        const ScratchCampaign folder;
        const QString missing = folder.pathBeside("missing.wartable");
        for (const QStringList& usage : {QStringList{"frobnicate"},
                                         {"new"},
                                         {"check", "a", "b"},
                                         {"new", "a", "--big"},
                                         {"resolve", "a", "--seed", "x"}})
            QCOMPARE(wartable(usage).status, 2);
        for (const char* command : {"check", "undo", "resolve"})
            QCOMPARE(wartable({command, missing}).status, 1);
        QVERIFY(!QFile::exists(missing));
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == u"--edit-until-killed")
        editUntilKilled(arguments.value(2), arguments.value(3).toInt());
    DocumentTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "document_test.moc"
