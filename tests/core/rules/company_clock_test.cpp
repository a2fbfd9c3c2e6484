#include "core/rules/clock/clock.h"
#include "core/rules/company/company.h"
#include "tests/support/tabletop.h"

#include <QTest>

using namespace wt;
using namespace wt::company;
using enum Action;

namespace {

/// North has won contact and outnumbers vastly on a hill of 2. South has a fortification of 1.
struct Companies : test::Tabletop<Rules> {
    explicit Companies(const std::vector<int>& dispositions = {6, 10})
    {
        for (const int side : bothSides) {
            const std::string name = side == 0 ? "Anse" : "Bram";
            sides[side].forces.leaders = {
                {.name = name, .abilities = {{"Command", {bw::Shade::Black, 4}}}, .hesitation = 6}};
            terms.companies.push_back({.side = side, .name = sides[side].name, .characters = {name}});
        }
        terms.positions = {{"Hill", 2}, {"Wood", 3}, {"Ditch", 0}};
        terms.contact = 0;
        terms.companies[0].bonuses.set(Bonus::Outnumber);
        terms.companies[0].bonuses.set(Bonus::OutnumberVastly);
        terms.companies[0].position = 0;
        terms.companies[1].fortification = 1;
        open();
        play();
        play(dispositions);
    }

    const Standing& north() const { return state.companies[0]; }
    const Standing& south() const { return state.companies[1]; }

    void script(const Script& first, const Script& second)
    {
        play({}, [&](Orders& orders) { orders.companies = {{first}, {second}}; });
    }

    void clash(Action first, Action second, const std::vector<int>& scores)
    {
        if (state.stage() == Stage::Script)
            script({first, Hold, Hold}, {second, Hold, Hold});
        play({}, [&](Orders& orders) { orders.companies = {{.card = first}, {.card = second}}; });
        play(scores);
    }

    void buy(const std::vector<Option>& first, const std::vector<Option>& second = {},
             const std::vector<int>& scores = {})
    {
        play(scores, [&](Orders& orders) {
            orders.companies = {{.buys = first, .hits = {{.wound = bw::Severity::Midi}}}, {.buys = second}};
        });
    }
};

using Clock = test::Tabletop<clock::Rules>;

Clock clockOf(int enemies)
{
    Clock table{.terms = {.enemies = enemies, .parties = {{"Us"}, {"Hired", true}}}};
    table.open();
    table.play();
    return table;
}

void mark(Clock& table, const clock::Orders& wanted, const std::vector<int>& scores = {})
{
    table.play(scores, [&](clock::Orders& orders) { orders = wanted; });
}

} // namespace

class CompanyClockTest : public QObject {
    Q_OBJECT

private slots:
    void dispositionAndPositionAddUpAndLossesComeOffThePosition()
    {
        Companies table({3, 9});
        QCOMPARE(std::tuple(table.north().start, table.north().bonus, table.north().total()), std::tuple(7, 2, 9));
        table.clash(Hold, Skirmish, {0, 6});
        table.buy({}, {Option::Loss, Option::Loss, Option::Loss});
        QCOMPARE(std::tuple(table.north().bonus, table.north().total()), std::tuple(0, 6));
    }

    void aSkirmishSpendsItsMargin()
    {
        Companies table;
        table.clash(Skirmish, Advance, {6, 2});
        QCOMPARE(table.north().toSpend, 4);
        QCOMPARE(table.refusalOf({}, [](Orders& orders) { orders.companies[0].buys = {Option::Shot, Option::Loss}; }),
                 "too-dear");
        QCOMPARE(table.refusalOf({}, [](Orders& orders) { orders.companies[0].buys = {Option::Strike}; }),
                 "not-on-menu");
        QCOMPARE(table.refusalOf({5}, [](Orders& orders) { orders.companies[0].buys = {Option::Shot}; }), "no-wound");
        Companies other = table;
        other.buy({Option::Loss, Option::Loss});
        QCOMPARE(other.south().total(), 8);
        table.buy({Option::Shot, Option::Hinder}, {}, {2});
        QCOMPARE(table.targetOf(0), 2);
        QCOMPARE(table.report.harms, (std::vector<Harm>{{1, "Bram", Fate::Wounded, bw::Severity::Midi}}));
        table.clash(Hold, Hold, {0, 1});
        QCOMPARE(std::pair(table.targetOf(0), table.targetOf(1)), std::pair(1, 2));
    }

    void aRallyDigsInButNeverAboveItsStart()
    {
        Companies table;
        table.state.companies[1].disposition = 9;
        table.clash(Charge, Rally, {2, 5});
        QCOMPARE(std::pair(table.targetOf(0), table.targetOf(1)), std::pair(3, 3));
        table.buy({}, {Option::DigIn});
        QCOMPARE(table.south().total(), 10);
        table.clash(Hold, Rally, {0, 5});
        table.buy({}, {Option::DigIn, Option::DigIn});
        QCOMPARE(table.south().total(), 10);
    }

    void aWithdrawalHasItsPrice()
    {
        Companies table;
        table.clash(Charge, Withdraw, {3, 5});
        QCOMPARE(std::pair(table.north().total(), table.south().total()), std::pair(12 - 3, 10 - 2));
        table.clash(Hold, Withdraw, {0, 5});
        QCOMPARE(std::pair(table.north().total(), table.south().total()), std::pair(9 - 3, 8 - 3));
    }

    void chargesAndSkirmishesTire()
    {
        Companies table;
        table.clash(Charge, Hold, {1, 1});
        table.clash(Skirmish, Hold, {1, 1});
        table.clash(Charge, Hold, {1, 1});
        table.play({5, 1});
        QCOMPARE(std::pair(table.targetOf(0), table.targetOf(1)), std::pair(6, 1));
        QCOMPARE(table.refusalOf(
                     {}, [](Orders& orders) { orders.companies = {{{Skirmish, Hold, Hold}}, {{Charge, Hold, Hold}}}; }),
                 "too-tired");
        QCOMPARE(table.refusalOf(
                     {}, [](Orders& orders) { orders.companies = {{{Hold, Charge, Hold}}, {{Charge, Hold, Hold}}}; }),
                 "");
    }

    void everyPairingMeetsAsTheMatrixSays()
    {
        // Each row's own Ob, or V. An Advance is for the wood, and a Charge is against a fortification of 1.
        const std::array<QString, cardCount> expected{"V3V33VVV", "333V33VV", "V2VV3VVV", "1VV11VV1",
                                                      "2341V1V1", "V2VV2VVV", "VVVVVV22", "VVV23V31"};
        for (int own = 0; own < cardCount; ++own) {
            for (int enemy = 0; enemy < cardCount; ++enemy) {
                for (const int side : bothSides) {
                    Companies table;
                    table.state.companies[0].fortification = 1;
                    const std::array cards{static_cast<Action>(side == 0 ? own : enemy),
                                           static_cast<Action>(side == 0 ? enemy : own)};
                    table.clash(cards[0], cards[1], side == 0 ? std::vector{6, 0} : std::vector{0, 6});
                    const int ob = expected[own][enemy].digitValue();
                    const bool spends = !menuOf(cards[side]).empty();
                    QCOMPARE(std::tuple(own, enemy, table.targetOf(side)), std::tuple(own, enemy, ob));
                    QCOMPARE(table.state.companies[side].toSpend, spends ? 6 - std::max(0, ob) : 0);
                    QCOMPARE(table.state.companies[enemyOf(side)].toSpend, 0);
                }
            }
        }
    }

    void aTieOfMovementIsSettledByTwoCharacters()
    {
        Companies table;
        table.clash(Scout, Advance, {2, 2, 0, 3});
        QCOMPARE(std::tuple(table.south().position, table.south().bonus, table.south().toSpend), std::tuple(1, 3, 0));
        table.clash(Flank, Hold, {2, 2, 1, 1});
        QCOMPARE(std::pair(table.north().position, table.north().bonus), std::pair(nobody, 0));
    }

    void strikesCutBothWaysAndAFailedSteelTestCostsAVolley()
    {
        Companies table;
        table.clash(Charge, Hold, {5, 0});
        table.buy({Option::Strike, Option::Strike, Option::Strike, Option::StrikeDie, Option::Steel}, {},
                  {3, 1, 0, 2, 2, 2, 5});
        QCOMPARE(table.poolOf<bw::Pool>(0).dice - table.poolOf<bw::Pool>(2).dice, 1);
        QCOMPARE(std::pair(table.north().total(), table.south().total()), std::pair(11, 9));
        table.clash(Rally, Flank, {1});
        QCOMPARE(std::pair(table.targetOf(0), table.south().played[1]), std::pair(1, std::optional(Hesitate)));
    }

    void purchasesLandTogetherSoBothCanFall()
    {
        Companies table({0, 1});
        table.clash(Skirmish, Skirmish, {4, 14});
        table.buy({Option::Loss}, std::vector(6, Option::Loss));
        QCOMPARE(table.state.progress.outcome, std::optional(Outcome()));
    }

    void aSpareCompanyTakesOverAtTheNextExchange()
    {
        Companies table({6, 1});
        table.sides[1].forces.leaders.push_back({.name = "Cade"});
        table.terms.companies.push_back({.side = 1, .name = "Rearguard", .characters = {"Cade"}});
        table.state.companies.push_back({.start = 4, .disposition = 4});
        table.play({}, [](Orders& orders) { orders.companies = {{{Skirmish, Hold, Hold}}, {{Hold, Hold, Hold}}, {}}; });
        table.play();
        table.play({4, 0});
        table.play();
        QCOMPARE(std::tuple(table.south().beaten, table.state.stage(), table.state.progress.outcome.has_value()),
                 std::tuple(true, Stage::Fatigue, false));
        table.play({3});
        table.play({}, [](Orders& orders) { orders.companies = {{{Hold, Hold, Hold}}, {}, {{Hold, Hold, Hold}}}; });
        QCOMPARE(table.north().enemy, 2);
    }

    void theClockHasItsSizeAtEachEdge()
    {
        for (const auto& [enemies, segments] :
             {std::pair(300, 3), {301, 6}, {1000, 6}, {1001, 9}, {5000, 9}, {5001, 12}, {9999, 12}, {10'000, 15}})
            QCOMPARE(clockOf(enemies).state.segments, segments);
        using enum clock::Result;
        for (const auto& [filled, segments, result] : {std::tuple(2, 3, PyrrhicVictory),
                                                       {5, 9, PyrrhicVictory},
                                                       {4, 9, Defeat},
                                                       {8, 15, PyrrhicVictory},
                                                       {7, 15, Defeat},
                                                       {3, 6, PyrrhicVictory},
                                                       {0, 3, Rout},
                                                       {6, 6, TotalVictory}})
            QCOMPARE(clock::resultOf(filled, segments), result);
    }

    void hirelingsFinishWhatTheCharactersBegan()
    {
        using enum clock::Deed;
        Clock table = clockOf(800);
        mark(table, {.deed = Subvert, .text = "Sabotage"});
        for (const clock::Deed deed : {Fill, Fill, Fail})
            mark(table, {deed});
        QVERIFY(table.state.isDire());
        QCOMPARE(table.refusalOf({}, [](clock::Orders& orders) { orders = {Fill}; }), "party-out");
        mark(table, {Roll, 1}, {4});
        mark(table, {.deed = Strengthen, .text = "Ale", .gain = clock::Gain::Ease, .amount = 5});
        mark(table, {Roll, 1}, {2});
        QCOMPARE(std::tuple(table.targetOf(0), table.state.filled(), table.state.segments, table.state.result()),
                 std::tuple(2, 4, 5, clock::Result::PyrrhicVictory));
        QCOMPARE(table.state.progress.outcome->winner, 0);
    }

    void theClockKeepsWhatHasBeenPlayedAndFlightScoresIt()
    {
        using enum clock::Deed;
        Clock table = clockOf(2000);
        mark(table, {Fill});
        mark(table, {Fill});
        Clock fled = table;
        mark(fled, {Flee});
        QCOMPARE(std::pair(fled.state.result(), fled.state.progress.outcome->winner),
                 std::pair(clock::Result::Defeat, std::optional(1)));
        mark(table, {.deed = Subvert, .text = "The keep burns", .amount = 15});
        QCOMPARE(std::pair(table.state.segments, table.state.result()), std::pair(2, clock::Result::TotalVictory));
    }
};

QTEST_APPLESS_MAIN(CompanyClockTest)
#include "company_clock_test.moc"
