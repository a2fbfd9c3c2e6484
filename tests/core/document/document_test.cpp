#include "core/base/files.h"
#include "core/campaign/roster.h"
#include "core/report/phrases.h"
#include "core/systems/pitched/questions.h"
#include "core/systems/pitched/umpire.h"
#include "core/systems/systems.h"
#include "tests/support/random_edit.h"
#include "tests/support/scratch.h"
#include "tests/support/two_armies.h"

#include <QTest>

using namespace wt;
using namespace wt::test;

namespace {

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

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
