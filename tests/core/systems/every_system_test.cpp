#include "core/campaign/invariants.h"
#include "core/campaign/war/soldiers.h"
#include "core/exchange/battle_file.h"
#include "core/systems/battles.h"
#include "core/systems/engagements.h"
#include "core/systems/systems.h"
#include "tests/support/any_battle.h"
#include "tests/support/scratch.h"
#include "tests/support/two_armies.h"
#include "tests/support/wars.h"

#include <QJsonDocument>
#include <QTest>

using namespace wt;
using namespace wt::test;

namespace {

/// The orders and the dice, with nothing of what came of them.
QJsonValue withoutResults(const QJsonValue& value)
{
    const auto each = [](auto items) {
        for (auto&& item : items)
            item = withoutResults(item);
        return items;
    };
    if (!value.isObject())
        return value.isArray() ? each(value.toArray()) : value;
    QJsonObject object = value.toObject();
    object.remove("result");
    object.remove("results");
    return each(object);
}

QString textOf(const std::vector<LogLine>& lines)
{
    QStringList all;
    for (const LogLine& line : lines)
        all << line.text;
    return all.join(u'\n');
}

void addSystems()
{
    QTest::addColumn<QString>("id");
    for (const System* system : allSystems())
        QTest::newRow(qPrintable(system->id())) << system->id();
}

} // namespace

class EverySystemTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void randomBattlesHoldTogetherAndReplayAlike_data() { addSystems(); }
    void randomBattlesHoldTogetherAndReplayAlike()
    {
        QFETCH(QString, id);
        const System& system = systemOf(id);
        const int battles =
            qEnvironmentVariableIsSet("WARTABLE_BATTLES") ? qEnvironmentVariableIntValue("WARTABLE_BATTLES") : 1000;
        std::array<int, 2> wins{};
        for (int seed = 0; seed < battles; ++seed) {
            const QString failure = errorOf([&] {
                Generator random(seed);
                Draft draft;
                const BattleId battle = addRandomBattle(draft, id, random);
                const qint64 raised = censusOf(draft).raised();
                // One in ten has a GM who meddles, and the closer look that takes longer.
                const bool isMeddled = seed % 10 == 0;
                bool changedBeforeMuster = false;
                for (int move = 0; isMeddled && move < 25 && draft.battles[battle].stage < Stage::Decided; ++move) {
                    const Battle before = draft.battles[battle];
                    meddle(draft, battle, random);
                    changedBeforeMuster |= before.stage == Stage::Muster && before.sides != draft.battles[battle].sides;
                }
                playToTheEnd(draft, battle);

                const Record record = draft.record(battle);
                const Record replayed =
                    system.readFile(withoutResults(system.writeFile(record)).toObject(), seed + 1, ReadTo::End);
                std::array results{system.results(replayed), system.results(record)};
                // An army that comes or goes before the muster changes who would have made the rolls so far. Only the
                // stored results keep who did, so such a log is compared below, with them.
                for (QJsonObject& each : results) {
                    if (changedBeforeMuster)
                        each.remove("log");
                }
                QCOMPARE(results[0], results[1]);
                const Verdict verdict = system.verdict(record);
                QVERIFY(std::ranges::all_of(verdict.lost, [](double share) { return share >= 0 && share <= 1; }));
                if (isMeddled) {
                    Record reread;
                    std::ranges::transform(record, std::back_inserter(reread),
                                           [](const Part& part) { return Part(part.json()); });
                    system.verify(reread);
                    const QString log = textOf(system.log(reread));
                    QCOMPARE(log, textOf(system.log(record)));
                    QVERIFY2(!log.contains(QRegularExpression(R"(\[[a-z]|%[1-9n])")), qPrintable(log));
                    system.verify(system.forPlayers(draft, record));
                }
                if (const std::optional<int> winner = draft.battles[battle].winner)
                    ++wins[*winner];
                closeBattle(draft, battle);
                QCOMPARE(censusOf(draft).raised(), raised);
                QCOMPARE(brokenInvariants(draft), QStringList());
            });
            QVERIFY2(failure.isEmpty() && !QTest::currentTestFailed(),
                     qPrintable(QStringLiteral("Seed %1: %2").arg(seed).arg(failure)));
        }
        QVERIFY(std::min(wins[0], wins[1]) >= battles / 10);
    }

    void eachExampleResolvesAlikeForASeed_data() { addSystems(); }
    void eachExampleResolvesAlikeForASeed()
    {
        QFETCH(QString, id);
        const QString path = WARTABLE_SOURCE "/docs/examples/" + id + ".json";
        const Run first = wartable({"resolve", path, "--seed", "3"});
        QCOMPARE(std::pair(first.status, first.err), std::pair(0, QString()));
        QCOMPARE(wartable({"resolve", path, "--seed", "3"}).out, first.out);
        QSet<QByteArray> results;
        for (int seed = 0; seed < 20; ++seed) {
            const BattleFile battle = readBattleFile(path, seed);
            QCOMPARE(parseBattleFile(toJson(battle), 99).record, battle.record);
            results.insert(json::compact(battle.system->results(battle.record)));
        }
        QVERIFY(results.size() > 1);
    }

    void playersLearnNoSecret_data() { addSystems(); }
    void playersLearnNoSecret()
    {
        QFETCH(QString, id);
        const System& system = systemOf(id);
        Draft draft;
        addTwoArmies(draft);
        draft.factions.edit(idOf<Faction>(draft, "Aldmark")).runByPlayers = true;
        const ArmyId garrison = idOf<Army>(draft, "Garrison");
        draft.armies.edit(garrison).units[0].name = "zqunit";
        draft.armies.edit(garrison).units[0].soldiers = 777;
        draft.leaders.edit(idOf<Leader>(draft, "Oder")).abilities.set("zqskill", {});
        for (const char* name : {"Bren", "Oder"}) {
            Leader& leader = draft.leaders.edit(idOf<Leader>(draft, name));
            leader.name = "zq" + leader.name;
            leader.hidden = true;
            leader.ratings = {{"warfare_rank", 4}};
        }
        const BattleId battle =
            startBattle(draft, {.system = id, .armies = {{{idOf<Army>(draft, "Host")}, {garrison}}}});
        playToTheEnd(draft, battle);
        QByteArray told;
        for (const Part& part : system.forPlayers(draft, draft.record(battle)))
            told += part.json();
        QVERIFY(told.contains("Karsk"));
        for (const QByteArray& secret : {QByteArray("zq"), QByteArray("777"), QByteArray("\"seed\"")})
            QVERIFY2(!told.contains(secret), told.mid(told.indexOf(secret) - 80, 160));
    }

    void aLongAssaultTakesTheWorldsDays_data() { addSystems(); }
    void aLongAssaultTakesTheWorldsDays()
    {
        QFETCH(QString, id);
        Draft draft;
        addSiegeOfKarsk(draft);
        BattlePlan plan = assaultPlan(draft, draft.sieges.begin()->id, true);
        plan.system = id;
        const BattleId battle = startBattle(draft, plan);
        playToTheEnd(draft, battle);
        updateOpenBattles(draft, Campaign(draft));
        QVERIFY(draft.today() >= 7);
        QCOMPARE(draft.today(),
                 7 * systemOf(id).passages(draft.record(battle), [](int) { return true; }).back().volley);
    }

    void aFileIsPlayedOnOnlyForThoseWhoWantItsEnd()
    {
        const QByteArray file =
            R"({"wartable": 1, "system": "phased-assault", "sides": [{"name": "A"}, {"name": "B"}], "play_on": true})";
        const auto outcomeAt = [&](ReadTo stop) {
            const BattleFile battle = parseBattleFile(file, 1, stop);
            return battle.system->results(battle.record).value("outcome");
        };
        QVERIFY(outcomeAt(ReadTo::End).isObject());
        QVERIFY(outcomeAt(ReadTo::LastStep).isNull());
    }

    void aBadStepIsNamed()
    {
        const auto errorIn = [](const char* steps) {
            return errorOf([&] {
                parseBattleFile(
                    R"({"wartable": 1, "system": "phased-assault", "sides": [{"name": "A"}, {"name": "B"}], "steps": )" +
                        QByteArray(steps) + "}",
                    1);
            });
        };
        QCOMPARE(errorIn(R"([{"step": "round"}])"),
                 R"(steps[0]: the battle is waiting for a step "leaders", not "round")");
        QCOMPARE(errorIn(R"([{"step": "leaders", "rolls": [{"roll": "attack", "score": 9}]}])"),
                 R"(steps[0]: this step calls for no roll "attack" of side 0 with index 0)");
        QVERIFY(errorIn(R"([{"step": "leaders", "orders": {"bons": []}}])")
                    .startsWith(R"(steps[0]: orders: unknown key "bons")"));
        QCOMPARE(
            errorIn(
                R"([{"step": "Leaders"}, {"ruling": {"kind": "override", "set": [{"what": "side/0/health", "to": 5}]}}])"),
            "steps[1]: An override needs a reason, for the log.");
    }
};

QTEST_GUILESS_MAIN(EverySystemTest)
#include "every_system_test.moc"
