#include "core/campaign/invariants.h"
#include "core/campaign/war/soldiers.h"
#include "core/council/pitched/counsel.h"
#include "core/exchange/battle_file.h"
#include "core/systems/battalion/battalion_system.h"
#include "core/systems/battles.h"
#include "core/systems/clock/clock_system.h"
#include "core/systems/company/company_system.h"
#include "core/systems/counsel.h"
#include "core/systems/engagements.h"
#include "core/systems/engine/umpire.h"
#include "core/systems/phased/customs.h"
#include "core/systems/phased/phased_system.h"
#include "core/systems/systems.h"
#include "core/systems/war_council.h"
#include "tests/support/any_battle.h"
#include "tests/support/openings.h"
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

/// The Host storms Karsk, and the program rolls.
struct Storming {
    explicit Storming(const engine::Rulebook& rulebook) : rulebook(rulebook)
    {
        addTwoArmies(draft);
        battle = startBattle(draft, {.system = rulebook.id(),
                                     .armies = {{{idOf<Army>(draft, "Host")}, {idOf<Army>(draft, "Garrison")}}}});
    }

    engine::Umpire umpire() { return {rulebook, draft, battle}; }
    engine::Position now() { return umpire().fight().now(); }
    Prospect prospect(Tempers tempers = {}) const
    {
        return counselOf(rulebook.id()).prospect(draft.record(battle), steadyCommanders(tempers), {});
    }
    council::Tally forecast(Tempers tempers = {}) const { return council::simulate(prospect(tempers).scenario, {300}); }
    void set(const std::string& dial, int value)
    {
        umpire().rule({engine::RulingKind::Override, "So", {{dial, value}}});
    }

    /// The first side scores 3 in each roll, and the second 1.
    template <class Stage>
    void playTo(Stage stage)
    {
        engine::Umpire table = umpire();
        while (table.fight().progress().stage != static_cast<int>(stage)) {
            for (const engine::Roll& roll : std::vector(table.fight().table().rolls))
                table.enter(roll.answer.call, roll.answer.call.side == 0 ? 3 : 1);
            table.resolve();
        }
    }

    const engine::Rulebook& rulebook;
    Draft draft;
    BattleId battle;
};

constexpr Tempers rashDefender{Temperament::Balanced, Temperament::Rash};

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

    void eachTemperamentChangesAForecast_data() { addSystems(); }
    void eachTemperamentChangesAForecast()
    {
        QFETCH(QString, id);
        Generator random(1);
        Draft draft;
        const BattleId battle = addRandomBattle(draft, id, random);
        // With few parties, all have fallen before there is a day to give up.
        if (id == clock::rulebook().id())
            engine::Umpire(clock::rulebook(), draft, battle).editTerms<clock::Terms>([](clock::Terms& terms) {
                terms.parties.resize(clock::mostParties, {"Levy", true, 4, -1});
            });
        const Record record = draft.record(battle);
        std::vector<council::Tally> tallies;
        for (const Temperament each : temperaments) {
            const Prospect prospect = counselOf(id).prospect(record, steadyCommanders({each, each}), {});
            tallies.push_back(council::simulate(prospect.scenario, {300}));
            QVERIFY2(std::ranges::count(tallies, tallies.back()) == 1, qPrintable(json::write(each).toString()));
        }
    }

    void aForecastCountsWhoIsAtRisk()
    {
        const auto isAtRisk = [](const Storming& storming, int side, const QString& name) {
            const auto who = storming.prospect().perils.whom[side].indexOf(name);
            const std::vector<council::Tally::Risk> risks = storming.forecast().sides[side].risks;
            return who >= 0 && who < std::ssize(risks) && risks[who].gravely > 0 &&
                   risks[who].gravely <= risks[who].wounded && risks[who].wounded <= 300;
        };
        Storming companies(company::rulebook());
        companies.playTo(company::Stage::Script);
        companies.umpire().learn(0, "Ysolde", "Bow", {.exponent = 8});
        companies.set("company/1/disposition", 20);
        QVERIFY(isAtRisk(companies, 1, "Oder"));
        QVERIFY(!isAtRisk(companies, 0, "Maud"));

        Storming claypool(phased::rulebook());
        claypool.umpire().editTerms<phased::Terms>(
            [](phased::Terms& terms) { adopt(phased::templates().front(), terms); });
        const QString hero = claypool.prospect().perils.whom[0].value(0);
        QVERIFY(!isAtRisk(claypool, 0, hero));
        claypool.umpire().editTerms<phased::Terms>([](phased::Terms& terms) { terms.heroLeads = true; });
        QVERIFY(isAtRisk(claypool, 0, hero));

        QVERIFY(isAtRisk(Storming(clock::rulebook()), 0, "The party"));
    }

    void aSteadyCommanderFleesWhenTheDayIsLost()
    {
        pitched::Opening field = mirrorOpening();
        QVERIFY(!scriptOfFlight(field, 1, Temperament::Balanced));
        field.state.sides[1].disposition = 4;
        QVERIFY(scriptOfFlight(field, 1, Temperament::Balanced) && !scriptOfFlight(field, 1, Temperament::Rash));
        const auto lostUnder = [&](Tempers tempers) {
            return council::simulate(scenarioOf(field, steadyCommanders(tempers)), {300}).sides[1].lost;
        };
        QVERIFY(lostUnder({}) < lostUnder(rashDefender));
        field.setup.sides[1].fortIsObjective = true;
        QVERIFY(!scriptOfFlight(field, 1, Temperament::Balanced));

        Storming assault(phased::rulebook());
        assault.playTo(phased::Stage::Leaders);
        assault.set("side/1/condition", static_cast<int>(phased::Condition::Disorganized));
        QCOMPARE(std::pair(assault.forecast().volleys(), assault.forecast().sides[0].wins),
                 (std::pair<std::int64_t, std::int64_t>(0, 300)));
        QVERIFY(assault.forecast(rashDefender).volleys() >= 300);

        Storming line(battalion::rulebook());
        line.playTo(battalion::Stage::Turn);
        for (int i = 6; i < 10; ++i)
            line.set("battalion/" + std::to_string(i) + "/status", static_cast<int>(battalion::Status::Gone));
        QVERIFY(line.forecast().sides[0].wins == 300 &&
                line.forecast().volleys() < line.forecast(rashDefender).volleys());

        Storming party(clock::rulebook());
        party.umpire().editTerms<clock::Terms>([](clock::Terms& terms) { terms.parties.resize(3, {"Levy", true}); });
        party.playTo(clock::Stage::Encounter);
        for (const int each : {0, 1}) {
            party.umpire().setOrders(engine::Boxed::of(clock::Orders{clock::Deed::Fail, each}));
            party.umpire().resolve();
        }
        QVERIFY(party.forecast().volleys() == 0 && party.forecast({Temperament::Rash}).volleys() == 300);
    }

    void aCompanyFightsOnIfItsLastCharacterIsLetGoOn()
    {
        Storming storming(company::rulebook());
        storming.playTo(company::Stage::Script);
        storming.umpire().learn(1, "Oder", "Will", {.exponent = 3});
        const auto stage = [&] { return storming.draft.battles[storming.battle].stage; };
        const engine::Ruling goOn{.kind = engine::RulingKind::Attempt,
                                  .attempt = engine::Attempt{1, "Oder", engine::Mettle::GoOn}};
        storming.umpire().rule(
            {engine::RulingKind::Scene, "A duel", {}, {{1, "Oder", engine::Fate::Wounded, bw::Severity::Severe}}});
        QCOMPARE(stage(), Stage::Decided);
        const Draft fallen = storming.draft;
        storming.umpire().rule(goOn);
        QCOMPARE(stage(), Stage::Fighting);
        QVERIFY(storming.now().state.as<company::State>().companies[1].fights());

        storming.draft = fallen;
        storming.set("company/1/disposition", 0);
        storming.umpire().rule(goOn);
        QCOMPARE(std::pair(stage(), storming.draft.battles[storming.battle].winner),
                 std::pair(Stage::Decided, std::optional(0)));
    }

    void anOverrideReachesPlansHeroesAndPurses()
    {
        Storming line(battalion::rulebook());
        line.playTo(battalion::Stage::Turn);
        line.set("side/1/tactics-victory", 1);
        line.set("side/0/leadership-victory", 0);
        line.set("battalion/2/is-mercenary", 1);
        QCOMPARE(line.now().state.as<battalion::State>().victors, (std::array{0, 1, engine::nobody}));
        QVERIFY(line.now().footing.terms.as<battalion::Terms>().battalions[2].mercenary);

        Storming claypool(phased::rulebook());
        claypool.umpire().editTerms<phased::Terms>(
            [](phased::Terms& terms) { adopt(phased::templates().front(), terms); });
        claypool.playTo(phased::Stage::Round);
        claypool.set("hero/hero-may-fight", 1);
        claypool.set("hero/hero-defence", 14);
        claypool.umpire().editOrders<phased::Orders>([](phased::Orders& orders) { orders.heroFights = true; });
        QCOMPARE(claypool.umpire().fight().table().rolls.back().target, 14);

        Storming companies(company::rulebook());
        companies.playTo(company::Stage::Script);
        companies.umpire().editOrders<company::Orders>([](company::Orders& orders) {
            for (company::Order& order : orders.companies)
                order.script.fill(company::Action::Flank);
        });
        companies.playTo(company::Stage::Spend);
        companies.set("company/0/to-spend", 6);
        companies.umpire().editOrders<company::Orders>(
            [](company::Orders& orders) { orders.companies[0].buys.assign(3, company::Option::Loss); });
        companies.umpire().resolve();
        QCOMPARE(companies.draft.battles[companies.battle].winner, 0);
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
