#include "core/base/files.h"
#include "core/exchange/battle_file.h"
#include "core/rules/pitched/step.h"
#include "core/systems/pitched/fight.h"
#include "tests/support/random_battle.h"
#include "tests/support/scratch.h"
#include "tests/support/two_armies.h"

#include <QTest>

#include <set>

using namespace wt;
using namespace wt::test;

namespace {

const QString examplePath = WARTABLE_SOURCE "/docs/examples/pitched-battle.json";

QByteArray exampleWith(const QByteArray& from, const QByteArray& to)
{
    QByteArray text = readFile(examplePath);
    const qsizetype at = text.indexOf(from);
    if (at < 0)
        throw Error("The example has no " + from);
    return text.replace(at, from.size(), to);
}

QJsonObject resultsOf(const QByteArray& bytes, qint64 seed = 1)
{
    const BattleFile battle = parseBattleFile(bytes, seed);
    return battle.system->results(battle.record);
}

/// What a record holds, apart from what it did to its campaign.
std::vector<pitched::Step> stepsOf(const pitched::Fight& fight)
{
    std::vector<pitched::Step> steps;
    steps.reserve(fight.stepCount());
    for (int i = 0; i < fight.stepCount(); ++i)
        steps.push_back({fight.step(i).orders, fight.step(i).report, fight.step(i).state});
    return steps;
}

Record randomBattle(int seed)
{
    Draft draft;
    addStorming(draft);
    const BattleId battle = draft.battles.begin()->id;
    Generator random(seed);
    for (int move = 0; move < 70; ++move) {
        Draft next = draft;
        if (errorOf([&] { randomBattleMove(next, battle, random); }).isEmpty())
            draft = next;
    }
    return draft.record(battle);
}

} // namespace

class BattleFileTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void resolvesTheExample()
    {
        const Run run = wartable({"resolve", examplePath, "--seed", "4"});
        QCOMPARE(run.status, 0);
        const QJsonValue results = json::parse(run.out.toUtf8());
        QCOMPARE(results["start"], (QJsonArray{13, 11}));
        const QJsonValue defenders = results["volleys"][0][1];
        QCOMPARE(defenders["rolls"]["test"]["dice"], 9);
        QCOMPARE(defenders["disposition"], 9);
        QCOMPARE(defenders["fort"], 3);
        QCOMPARE(defenders["wound"], "superficial");
        QCOMPARE(wartable({"resolve", examplePath, "--seed", "4"}).out, run.out);
        QVERIFY(wartable({"resolve", examplePath, "--seed", "5"}).out != run.out);
    }

    void everyKindOfOrderSurvivesItsJson()
    {
        std::set<std::size_t> kinds;
        std::set<pitched::RulingKind> rulings;
        std::set<pitched::Action> actions;
        for (int seed = 0; seed < 40; ++seed) {
            const pitched::Fight fought(randomBattle(seed));
            const System* system = parseBattleFile(readFile(examplePath), 0).system;
            const QByteArray bytes = toJson({system, "A name", fought.record()});
            const BattleFile back = parseBattleFile(bytes, 99);
            const pitched::Fight read(back.record);
            QVERIFY(read.opening() == fought.opening() && read.table() == fought.table());
            QVERIFY(stepsOf(read) == stepsOf(fought));
            QCOMPARE(toJson(back), bytes);
            QVERIFY(system->log(back.record) == system->log(fought.record()));

            // Without its results, the orders and dice alone lead to the same end.
            QJsonObject bare = json::parse(bytes).toObject();
            bare.remove("results");
            QVERIFY(pitched::Fight(parseBattleFile(json::compact(bare), 99).record).state() == fought.state());

            for (const pitched::Step& step : stepsOf(fought)) {
                kinds.insert(step.orders.index());
                if (const auto* ruling = std::get_if<pitched::Ruling>(&step.orders))
                    rulings.insert(ruling->kind);
                if (const auto* volley = std::get_if<pitched::Volley>(&step.orders); volley && volley->front().action)
                    actions.insert(*volley->front().action);
            }
        }
        QCOMPARE(kinds.size(), std::variant_size_v<pitched::Orders>);
        QCOMPARE(actions.size(), pitched::cards.size());
        for (const auto kind :
             {pitched::RulingKind::Override, pitched::RulingKind::Scene, pitched::RulingKind::Reinforcements})
            QVERIFY(rulings.contains(kind));
    }

    void recordedResultsStandUntilAnOrderIsEdited()
    {
        const QByteArray exported = json::compact(json::parse(toJson(parseBattleFile(readFile(examplePath), 1))));
        const auto afterFirstVolley = [](const QByteArray& bytes) {
            return resultsOf(bytes)["volleys"][0][1]["disposition"].toInt();
        };
        // As if an older rule had given another result.
        QCOMPARE(afterFirstVolley(QByteArray(exported).replace("\"disposition\":9,", "\"disposition\":10,")), 10);
        QCOMPARE(afterFirstVolley(QByteArray(exported).replace("{\"test\":6}", "{\"test\":8}")), 7);
    }

    void readsAFileAsPeopleTypeIt_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char* name, const QByteArray& from, const QByteArray& to) {
            QTest::newRow(name) << from << to;
        };
        row("byte-order mark", "{", "\xef\xbb\xbf{");
        row("key in capitals", "\"soldiers\"", "\"Soldiers\"");
        row("keyword with a space", "\"drive-off\"", "\"Drive Off\"");
        row("grouped number", "1400", "\"1,400\"");
        row("number with a point", "1400", "1400.0");
        row("small shade", "\"B5\"", "\"b5\"");
        row("name in another case", "[\"Spears\"]", "[\"SPEARS\"]");
        row("spaces around a name", "[\"Spears\"]", "[\" Spears \"]");
        row("one unit without a list", "[\"Spears\"]", "\"Spears\"");
        row("training in capitals", "\"formation\"", "\"Formation\"");
    }

    void readsAFileAsPeopleTypeIt()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QCOMPARE(resultsOf(exampleWith(from, to)), resultsOf(readFile(examplePath)));
    }

    void namesTheKeyAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& from, const QByteArray& to, const char* message) {
            QTest::newRow(message) << from << to << QString(message);
        };
        row("\"wartable\": 1", "\"wartable\": 2", "wartable: this War Table reads format 1");
        row("pitched-battle", "chess", "system: \"chess\" is not a battle system");
        row("1400", "-3", "sides[0].units[0].soldiers: -3 is not between");
        row("1400", "1.5", "sides[0].units[0].soldiers: expected a whole number");
        row("1400", "1e30", "sides[0].units[0].soldiers: 1e+30 is not between");
        row("\"soldiers\"", "\"solders\"", "sides[0].units[0]: unknown key \"solders\"");
        row("\"B5\"", "\"Z5\"", "sides[0].leaders[0].abilities.Command: \"Z5\" is not a shade");
        row("\"Outriders\"", "\"spears\"", "sides[0]: Lindmoor uses the name “spears” twice");
        row("\"commander\": \"Aveline\"", "\"commander\": \"Nobody\"",
            "sides[0].commander: Lindmoor has no leader named “Nobody”");
        row("\"size\": 3", "\"size\": 9", "sides[0].muster.provisions.size: Lindmoor can provision a size from 1 to 7");
        row("\"attack\"", "\"charge\"", "volleys[0][0].action: \"charge\" is not one of");
        row("[\"Spears\"]", "[\"Bows\"]", "volleys[0][0].units: Lindmoor has no unit named “Bows”");
        row("[\"Spears\"]", "[]", "volleys[0][0].units: Lindmoor must field at least one soldier");
        row("[\"Spears\"]", R"([{"name": "Spears", "soldiers": 1401}])",
            "volleys[0][0].units: “Spears” has only 1,400");
        row("\"ability\": \"Command\"", "\"ability\": \"Links\"", "volleys[0][0].ability: Aveline must roll Links");
        row("{\"test\": 6}", "{\"test\": 60}", "volleys[1]: The battle has already ended");
        row("\"volleys\": [", "\"volleys\": [[{}],", "volleys[0]: expected 2 entries, found 1");
        row("\"sides\": [", "\"sides\": [,", "line 6: not valid JSON");
    }

    void namesTheKeyAndTheCause()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        const QString error = errorOf([&] { resultsOf(exampleWith(from, to)); });
        QVERIFY2(error.startsWith(message), qPrintable(error));
    }

    void aMangledExportIsReadOrRefused()
    {
        const BattleFile example = parseBattleFile(readFile(examplePath), 1);
        const QByteArray whole = json::compact(json::parse(toJson({example.system, {}, randomBattle(3)})));
        Generator random(1);
        int refused = 0;
        for (int trial = 0; trial < 300; ++trial) {
            QByteArray bytes = whole;
            for (int changed = 0; changed < 2;) {
                char& letter = bytes[random.below(static_cast<int>(bytes.size()))];
                if (letter >= '0' && letter <= '9' && ++changed > 0)
                    letter = static_cast<char>('0' + random.below(10));
            }
            refused += errorOf([&] { example.system->log(parseBattleFile(bytes, 1).record); }).isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 0 && refused < 300);
    }
};

QTEST_GUILESS_MAIN(BattleFileTest)
#include "battle_file_test.moc"
