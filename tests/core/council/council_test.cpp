#include "core/base/files.h"
#include "core/campaign/map/marching.h"
#include "core/council/engine/odds.h"
#include "core/council/matrix_game.h"
#include "core/council/pitched/counsel.h"
#include "core/council/pitched/odds.h"
#include "core/exchange/battle_file.h"
#include "core/rules/pitched/step.h"
#include "core/rules/pitched/suggestions.h"
#include "core/systems/company/scripts.h"
#include "core/systems/engine/engine_counsel.h"
#include "core/systems/pitched/computer.h"
#include "core/systems/pitched/umpire.h"
#include "core/systems/systems.h"
#include "core/systems/war_council.h"
#include "tests/support/commander_trials.h"
#include "tests/support/openings.h"
#include "tests/support/scratch.h"
#include "tests/support/two_armies.h"
#include "tests/support/wars.h"

#include <QTest>

using namespace wt;
using namespace wt::test;
using council::Commander;
using council::Tally;
using pitched::Action;
using pitched::Opening;
using Kind = Commander::Kind;

namespace {

/// Whether a share of so many tries is within four standard errors of a chance.
bool agrees(double share, double chance, int tries)
{
    return std::abs(share - chance) <= 4 * std::sqrt(chance * (1 - chance) / tries) + 1.0 / tries;
}

/// Through the step function of real play, with the program's own dice.
void playVolley(Opening& battle, pitched::Volley volley, Generator& generator)
{
    pitched::Orders orders = std::move(volley);
    pitched::TableDice dice([&](const pitched::Request&) { return Generator(generator.next()); });
    step(battle.setup, battle.state, orders, dice);
}

pitched::Volley suggested(const Opening& battle, Action first, Action second)
{
    return {suggestedOrder(battle.setup, battle.state, 0, first),
            suggestedOrder(battle.setup, battle.state, 1, second)};
}

double shareOfCard(const Spread& mix, Action action)
{
    double share = 0;
    for (council::Script script = 0; script < council::scriptCount; ++script) {
        for (int slot = 0; slot < council::scriptLength; ++slot)
            share += pitched::cards[council::cardOf(script, slot)] == action ? mix.chanceOf(script) / 3 : 0;
    }
    return share;
}

Draft stormingUnderWay()
{
    Draft draft;
    addStorming(draft);
    pitched::Umpire umpire(draft, draft.battles.begin()->id);
    umpire.editSetup([](pitched::Setup& setup) {
        for (pitched::Side& side : setup.sides)
            side.muster.strategy.thrown.successes = 3;
    });
    umpire.resolve();
    return draft;
}

BattlePlan planIn(const Campaign& campaign, const QString& system)
{
    return {.system = system, .armies = {{{idOf<Army>(campaign, "Host")}, {idOf<Army>(campaign, "Relief")}}}};
}

QString example()
{
    return WARTABLE_SOURCE "/docs/examples/mirror.json";
}

QJsonObject answerOf(const QStringList& arguments)
{
    const Run run = wartable(arguments);
    if (run.status != 0)
        throw Error(run.err);
    return json::parse(run.out.toUtf8()).toObject();
}

} // namespace

class CouncilTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void rollsFallAsTheOddsSay()
    {
        constexpr int tries = 500;
        Generator generator(1);
        for (const auto& [first, second] : {std::pair(Action::Attack, Action::Counterattack),
                                            {Action::Flank, Action::Defend},
                                            {Action::Coerce, Action::Ritual},
                                            {Action::Feint, Action::Coerce}}) {
            Opening before = randomOpening(2, Quirk::Besieged);
            before.state.sides[1].disposition -= 3;
            pitched::Volley volley = suggested(before, first, second);
            volley[0].test.bonusDice = 3;
            std::map<std::array<int, 2>, double> seen;
            for (int i = 0; i < tries; ++i) {
                Opening battle = before;
                playVolley(battle, volley, generator);
                seen[{battle.state.sides[0].disposition, battle.state.sides[1].disposition}] += 1.0 / tries;
            }
            double total = 0;
            for (const auto& [pair, chance] : oddsOf(before.setup, before.state, volley).dispositions) {
                QVERIFY(agrees(seen[pair], chance, tries));
                total += chance;
            }
            QVERIFY(std::abs(total - 1) < 1e-9);
        }
    }

    void theTableAgreesWithTheOddsOfEachVolley()
    {
        const Opening battle = randomOpening(3, Quirk::NightSighted);
        const council::TradeTable trades = tradesOf(battle, 1, 0);
        for (const Action own : pitched::cards) {
            for (const Action enemy : pitched::cards) {
                pitched::Volley volley = suggested(battle, enemy, own);
                const std::array both{enemy, own};
                for (const int s : pitched::bothSides)
                    volley[s] = orderOf(battle, s, both, {Kind::Random});
                council::Trade exact;
                for (const auto& [pair, chance] : oddsOf(battle.setup, battle.state, volley).dispositions) {
                    exact.dealt += chance * (battle.state.sides[0].disposition - pair[0]);
                    exact.taken += chance * (battle.state.sides[1].disposition - pair[1]);
                }
                const council::Trade& shown = trades[indexOf(own)][indexOf(enemy)];
                QVERIFY(std::abs(shown.dealt - exact.dealt) < 0.01 && std::abs(shown.taken - exact.taken) < 0.01);
            }
        }
    }

    void simulatedBattlesEndAsPlayedOnesDo()
    {
        constexpr int played = 250;
        const council::Commanders scripts{
            {{Kind::Fixed, {}, council::scriptOf(0, 0, 1)}, {Kind::Fixed, {}, council::scriptOf(3, 4, 0)}}};
        for (const Quirk quirk : {Quirk::NightSighted, Quirk::OneLeader}) {
            const Opening opening = randomOpening(4, quirk);
            const Tally simulated = council::simulate(scenarioOf(opening, scripts), {});
            Generator generator(2);
            double wins = 0;
            double quick = 0;
            for (int i = 0; i < played; ++i) {
                Opening battle = opening;
                const auto card = [&](int s) {
                    return pitched::cards[council::cardOf(scripts[s].script, battle.state.slot())];
                };
                while (!battle.state.outcome)
                    playVolley(battle, suggested(battle, card(0), card(1)), generator);
                wins += battle.state.outcome->winner == 0 ? 1.0 / played : 0;
                quick += battle.state.volley == simulated.lengthAt(0.5) ? 1.0 / played : 0;
            }
            QVERIFY(agrees(wins, simulated.shareOf(simulated.sides[0].wins), played));
            QVERIFY(agrees(quick, simulated.shareOf(simulated.lengths[simulated.lengthAt(0.5)]), played));
        }
    }

    void aSeedGivesOneResultOnAnyThreadsAndAnyMachine()
    {
        const council::Scenario scenario = scenarioOf(mirrorOpening(), {{{Kind::Steady}, {Kind::Random}}});
        const Tally alone = council::simulate(scenario, {.battles = 3000, .seed = 5});
        QVERIFY(alone == council::simulate(scenario, {.battles = 3000, .seed = 5, .threads = 3}));
        QCOMPARE(alone.sides[0].wins, 2116);
        QCOMPARE(alone.volleys(), 18312);
        const Tally thought =
            council::simulate(scenarioOf(mirrorOpening(), {{{Kind::Council}, {Kind::Steady}}}), {4, 5, 2});
        QCOMPARE(thought.sides[0].lost, 3214);

        const council::StopFlag stop = true;
        QCOMPARE(council::simulate(scenario, {.stop = &stop}).battles, 0);
    }

    void aBattleThatNobodyCanFinishStops()
    {
        const Commander idle{Kind::Fixed, {}, council::scriptOf(3, 3, 3)};
        const Tally tally = council::simulate(scenarioOf(mirrorOpening(), {idle, idle}), {10});
        QVERIFY(tally.draws() == 10 && tally.unfinished == 10 && tally.volleys() == 600);
    }

    void findsTheEquilibriumOfAKnownGame()
    {
        council::MatrixGame game(2, 3);
        game.scores = {1, 0, 1, 0, 0.5F, 0.9F};
        const auto mixes = game.equilibrium();
        QVERIFY(std::abs(mixes[0][0] - 1.0 / 3) < 0.01 && std::abs(mixes[1][1] - 2.0 / 3) < 0.01);
    }

    void theCouncilMixesAndBeatsRandom()
    {
        QVERIFY(std::ranges::max(councilMix(mirrorOpening(), 0, {}).all()) < 0.4);
        double score = 0;
        for (const Quirk quirk : quirks) {
            for (const int side : pitched::bothSides)
                score += scoreOf(randomOpening(1, quirk), side, {Kind::Council}, {Kind::Random}, 3) / 8;
        }
        QVERIFY2(score > 0.6, qPrintable(QString::number(score)));
    }

    void temperamentsShow()
    {
        const auto shareOf = [](Temperament temperament, std::initializer_list<Action> actions) {
            const Spread mix = councilMix(mirrorOpening(), 0, temperament);
            double share = 0;
            for (const Action action : actions)
                share += shareOfCard(mix, action);
            return share;
        };
        QVERIFY(shareOf(Temperament::Rash, {Action::Attack, Action::Flank}) > 0.6);
        QVERIFY(shareOf(Temperament::Cautious, {Action::Defend, Action::Counterattack, Action::Ritual}) > 0.6);
        QVERIFY(shareOf(Temperament::Cunning, {Action::Feint, Action::Coerce}) > 0.6);
    }

    void anOutmatchedCouncilFleesUnlessThatConcedes()
    {
        Opening battle = mirrorOpening();
        battle.state.sides[1].start = battle.state.sides[1].disposition = 4;
        QVERIFY(std::ranges::any_of(adviceFor(battle, 1, 3), &council::Advice::flees));
        QVERIFY(orderOf(battle, 1, {Action::Attack, Action::Retreat}, {Kind::Council}).troops.all);
        QVERIFY(!orderOf(battle, 0, {Action::Retreat, Action::Attack}, {Kind::Council}).troops.all);
        QVERIFY(orderOf(battle, 0, {Action::Counterattack, Action::Defend}, {Kind::Council}).defenceDice > 1);
        battle.setup.sides[1].fortIsObjective = true;
        QVERIFY(std::ranges::none_of(adviceFor(battle, 1, 3), &council::Advice::flees));
    }

    void anUnrevealedScriptChangesNothing()
    {
        std::vector<std::tuple<pitched::Script, council::TradeTable, Tally>> results;
        for (const Action hidden : {Action::Attack, Action::Feint, Action::Defend}) {
            Draft draft = stormingUnderWay();
            const BattleId battle = draft.battles.begin()->id;
            pitched::Umpire umpire(draft, battle);
            for (int slot = 0; slot < pitched::volleysPerExchange; ++slot)
                umpire.setCard(0, slot, {hidden});
            umpire.lock(0);
            umpire.setHabits(1, {.computer = true});
            const Opening opening = openingOf(umpire.fight());
            const Prospect prospect = pitched::counsel().prospect(draft.record(battle), {}, {});
            umpire.reveal();
            results.emplace_back(umpire.fight().table().script(0, 1), tradesOf(opening, 1, 0),
                                 council::simulate(prospect.scenario, {500}));
        }
        QVERIFY(std::get<0>(results[0]).locked);
        QVERIFY(results[0] == results[1] && results[0] == results[2]);
    }

    void anOffScreenBattleIsAnOrdinaryRecord()
    {
        Draft draft = stormingUnderWay();
        const BattleId battle = draft.battles.begin()->id;
        pitched::Umpire umpire(draft, battle);
        for (int slot = 0; slot < pitched::volleysPerExchange; ++slot)
            umpire.setCard(0, slot, {Action::Ritual});
        umpire.lock(0);
        finishOffScreen(draft, battle);
        QCOMPARE(draft.battles[battle].stage, Stage::Decided);
        const pitched::Fight fight(draft.record(battle));
        QCOMPARE(std::get<pitched::Volley>(fight.step(*fight.stepOfVolley(0)).orders)[0].action, Action::Ritual);

        QJsonObject file = json::parse(toJson({&systemOf("pitched-battle"), {}, fight.record()})).toObject();
        file.remove("results");
        QVERIFY(pitched::Fight(parseBattleFile(json::compact(file), 0).record).state() == fight.state());
        QVERIFY(errorOf([&] { finishOffScreen(draft, battle); }).contains("is over"));
    }

    void theGmsFactionsFightByThemselves()
    {
        for (const auto& [isOn, arePlayers] : {std::pair(true, false), {true, true}, {false, false}}) {
            const ScratchCampaign file([&, isOn = isOn, arePlayers = arePlayers](Draft& draft) {
                addSmallWar(draft);
                const ArmyId host = idOf<Army>(draft, "Host");
                draft.editSettings().war.offScreenBattles = isOn;
                draft.factions.edit(draft.armies[host].faction).runByPlayers = arePlayers;
                draft.leaders.edit(idOf<Leader>(draft, "Ysolde")).player.clear();
                orderMarch(draft, host, {{idOf<Place>(draft, "Ford")}});
                orderMarch(draft, idOf<Army>(draft, "Relief"), {{idOf<Place>(draft, "Ford")}});
            });
            Document document(file.path());
            document.edit([](Draft& draft) { advanceWar(draft, 12); });
            const Campaign& campaign = document.campaign();
            const bool isFought = isOn && !arePlayers;
            QCOMPARE(std::ranges::count(campaign.battles, Stage::Closed, &Battle::stage), isFought ? 1 : 0);
            QCOMPARE(campaign.today(), isFought ? 12 : 10);
        }
    }

    void everySystemsRollsFallAsItsOddsSay()
    {
        for (const System* system : allSystems() | std::views::drop(1)) {
            Draft draft;
            addTwoArmies(draft);
            const BattleId battle = fightOffScreen(draft, planIn(draft, system->id()));
            std::map<std::string, engine::Roll> kinds;
            const Record record = draft.record(battle);
            for (const Part& part : record | std::views::drop(2)) {
                for (const engine::Roll& roll : part.as<engine::Step>().report.rolls)
                    kinds.emplace(roll.answer.call.id, roll);
            }
            QVERIFY2(!kinds.empty(), qPrintable(system->id()));
            Generator generator(3);
            for (const auto& [id, roll] : kinds) {
                constexpr int tries = 1500;
                const council::RollOdds odds = engine::oddsOf(roll);
                const int needed = roll.target.value_or(qRound(odds.scores.mean()));
                double passes = 0;
                for (int i = 0; i < tries; ++i)
                    passes += engine::throwOf(roll.pool, generator).successes >= needed ? 1.0 / tries : 0;
                QVERIFY2(agrees(passes, odds.pass.value_or(odds.scores.atLeast(needed)), tries), id.c_str());
            }
        }
    }

    void aContestIsWonOnTheNet()
    {
        engine::Roll own{.pool = bw::Pool{2}};
        engine::Roll rival{.answer = {{.side = 1}}, .pool = bw::Pool{1}};
        QCOMPARE(engine::oddsOf(own, &rival).pass.value(), 0.5);
        own.terms = {engine::say("target.carried", engine::Signed{1})};
        QCOMPARE(engine::oddsOf(own, &rival).pass.value(), 0.125);
        const std::array rolls{engine::Roll{.target = 1}, own, rival};
        QVERIFY(!rivalOf(rolls, 0) && rivalOf(rolls, 1) == &rolls[2] && rivalOf(rolls, 2) == &rolls[1]);
    }

    void everySystemIsForecastAndFoughtOffScreen()
    {
        for (const System* system : allSystems()) {
            Draft draft;
            addTwoArmies(draft);
            const BattleId battle = startBattle(draft, planIn(draft, system->id()));
            const council::Scenario scenario = system->counsel().prospect(draft.record(battle), {}, {}).scenario;
            const Tally before = council::simulate(scenario, {100});
            QVERIFY(before == council::simulate(scenario, {.battles = 100, .threads = 2}));
            QVERIFY2(before.volleys() > 100 && before.sides[0].lost + before.sides[1].lost > 0,
                     qPrintable(system->id()));

            finishOffScreen(draft, battle);
            const Tally after =
                council::simulate(system->counsel().prospect(draft.record(battle), {}, {}).scenario, {5});
            QCOMPARE(after.volleys(), 0);
            QCOMPARE(after.sides[0].wins, draft.battles[battle].winner == 0 ? 5 : 0);
            closeBattle(draft, battle);
            const QString file = WARTABLE_SOURCE "/docs/examples/" + system->id() + ".json";
            QVERIFY(answerOf({"simulate", file, "--battles", "5", "--seed", "1"})["volleys"].toInt() > 0);
            QVERIFY(!answerOf({"odds", file, "--seed", "1"}).isEmpty());
        }
    }

    void aCompanysHiddenScriptChangesNothing()
    {
        std::vector<std::pair<company::Script, Tally>> results;
        for (const company::Action hidden : {company::Action::Charge, company::Action::Hold}) {
            Draft draft;
            addTwoArmies(draft);
            const BattleId battle = startBattle(draft, planIn(draft, "company-battle"));
            engine::Umpire umpire(company::rulebook(), draft, battle);
            while (!umpire.fight().progress().begun) {
                const std::vector<engine::Roll> rolls = umpire.fight().table().rolls;
                for (const engine::Roll& roll : rolls)
                    umpire.enter(roll.answer.call, 2 - roll.answer.call.side);
                umpire.resolve();
            }
            umpire.setHabits(1, {.computer = true});
            company::editScript(umpire, 0, [&](company::Script& script) { script.fill(hidden); });
            company::lockScript(umpire, 0);
            results.emplace_back(
                umpire.fight().now().state.as<company::State>().companies[1].script,
                council::simulate(counselOf("company-battle").prospect(draft.record(battle), {}, {}).scenario, {200}));
        }
        QVERIFY(results[0].first[2].has_value());
        QVERIFY(results[0] == results[1]);
    }

    void commandsAnswerInJson()
    {
        const auto simulate = [](const QString& threads) {
            QJsonObject result = answerOf({"simulate", example(), "--battles", "500", "--commanders",
                                           "random,script:attack/defend/flank", "--seed", "3", "--threads", threads});
            result.remove("seconds");
            return result;
        };
        const QJsonObject counts = simulate("1");
        QCOMPARE(counts, simulate("2"));
        QCOMPARE(counts["wins"][0].toInt() + counts["wins"][1].toInt() + counts["draws"].toInt(), 500);

        // The advice is played as it is given, against a side that only prays.
        QJsonObject file = json::parse(readFile(example())).toObject();
        const QJsonArray script = answerOf({"advise", example(), "--side", "0", "--seed", "1"})["script"].toArray();
        QCOMPARE(script.size(), 3);
        file["volleys"] = QJsonArray{QJsonValue(QJsonArray{script[0], QJsonObject{{"action", "ritual"}}})};
        const QTemporaryDir folder;
        writeFile(folder.filePath("b.json"), json::compact(file));
        double total = 0;
        for (const auto& outcome : answerOf({"odds", folder.filePath("b.json")})["outcomes"].toArray())
            total += outcome.toObject()["p"].toDouble();
        QVERIFY(std::abs(total - 1) < 1e-9);

        QVERIFY(wartable({"advise", folder.filePath("b.json"), "--side", "1"}).err.contains("between exchanges"));
        QCOMPARE(wartable({"odds", example()}).status, 1);
        for (const char* bad : {"random", "random,napoleon", "random,script:attack", "script:a/b/c,random"})
            QCOMPARE(wartable({"simulate", example(), "--commanders", bad}).status, 2);
        QCOMPARE(wartable({"advise", example()}).status, 2);
    }
};

QTEST_GUILESS_MAIN(CouncilTest)
#include "council_test.moc"
