#include "core/rules/battalion/battalion.h"
#include "core/rules/phased/figures.h"
#include "core/systems/phased/customs.h"
#include "tests/support/tabletop.h"

#include <QTest>

using namespace wt;
using namespace wt::phased;

namespace {

struct Claypool : test::Tabletop<Rules> {
    explicit Claypool(int approach = 0, bool heroLeads = false)
    {
        adopt(templates().front(), terms);
        terms.approach = approach;
        terms.heroLeads = heroLeads;
        open();
        play();
    }

    /// With no boons.
    void toRound() { play({9, 9, 9, 9}); }
    /// Every attack misses.
    void miss() { play(std::vector(figures(0).attacks() + figures(1).attacks(), 4)); }
    Figures figures(int side) const { return {{sides, terms}, state, side}; }

    std::pair<int, int> guardOf(int side) const
    {
        QuickReferee::Ask unsaid;
        return {figures(side).defence(unsaid), figures(side).armour(unsaid)};
    }

    QStringList blowsOf(int side) const
    {
        QuickReferee::Ask unsaid;
        QStringList blows;
        for (int i = 0; i < figures(side).attacks(); ++i)
            blows << QString::fromStdString(toString(figures(side).blow(unsaid, i).pool)) + u'/' +
                         QString::number(figures(side).blow(unsaid, i).damage);
        return blows;
    }
};

using battalion::Status;
using battalion::Want;

/// So many battalions of 400 a side, with no field and no planning victories.
struct Battalions : test::Tabletop<battalion::Rules> {
    explicit Battalions(int count = 1, const std::function<void(battalion::Terms&)>& edit = {})
    {
        terms.rules.usesField = false;
        for (int i = 0; i < 2 * count; ++i)
            terms.battalions.push_back({.side = i / count, .name = std::to_string(i), .soldiers = 400});
        if (edit)
            edit(terms);
        open();
        play();
        play({1, 1, 1, 1, 1, 1});
    }

    /// The first of each side meet, and nobody rallies unless it is broken.
    void fight(const std::vector<int>& scores, Want first = Want::Assault, Want second = Want::Assault)
    {
        const int enemy = static_cast<int>(terms.battalions.size()) / 2;
        play(scores, [&](battalion::Orders& orders) {
            for (std::size_t i = 0; i < orders.battalions.size(); ++i)
                orders.battalions[i] = {.rallies = state.battalions[i].status == Status::Routing};
            orders.battalions[0].target =
                state.battalions[enemy].fights() || state.battalions[enemy].isQuarry() ? enemy : nobody;
            orders.battalions[0].wants = first;
            orders.battalions[enemy].target = 0;
            orders.battalions[enemy].wants = second;
        });
    }

    const battalion::Standing& at(int i) const { return state.battalions[i]; }
};

} // namespace

class PhasedBattalionTest : public QObject {
    Q_OBJECT

private slots:
    void theBrackensHoldTheirHill()
    {
        Claypool table;
        table.toRound();
        QCOMPARE(table.guardOf(1), std::pair(11, 1));
        QCOMPARE(table.blowsOf(1), QStringList(5, "4D+1B/4"));
        table.play({10, 19, 4, 4, 4, 4});
        QCOMPARE(std::pair(table.state.armies[0].damage, table.state.armies[1].damage), std::pair(9, 0));
        QCOMPARE(table.blowsOf(1).size(), 2);
        table.state.armies[1].condition = Condition::Disorganized;
        QCOMPARE(std::pair(table.guardOf(1).first, table.figures(0).attacks()), std::pair(9, 2));
    }

    void moraleHardensWithDamageAndFailure()
    {
        Claypool table;
        table.state.armies[1].damage = 37;
        const auto endPhase = [&](int morale) {
            table.toRound();
            for (int round = 0; round < roundsPerPhase; ++round)
                table.miss();
            table.play({morale});
            return table.targetOf(0);
        };
        QCOMPARE(endPhase(11), 12);
        QCOMPARE(endPhase(10), 15);
        QCOMPARE(table.state.armies[1].condition, Condition::Disorganized);
        QCOMPARE(endPhase(3), 3);
        QCOMPARE(table.state.round(), 10);
    }

    void theLeadersScoreAndBuyBoons()
    {
        Claypool table;
        table.play({14, 9, 9, 4});
        QCOMPARE(std::pair(table.state.buyer, table.state.points), std::pair(0, 7));
        QCOMPARE(table.refusalOf({}, [](Orders& orders) { orders.boons = {0b1000000100}; }), "too-dear");
        table.play({}, [](Orders& orders) {
            orders.boons = {};
            for (const Boon boon : {Boon::Momentum2, Boon::Shield1, Boon::Shield3, Boon::Shock1})
                orders.boons.set(boon);
        });
        QCOMPARE(std::pair(table.guardOf(0), table.blowsOf(0)), std::pair(std::pair(11, 3), QStringList{"4D+1/4"}));
        for (int round = 0; round < roundsPerPhase; ++round)
            table.miss();
        table.toRound();
        QCOMPARE(table.guardOf(0).first, 9);
        QCOMPARE(toString(table.poolOf<sifrp::Pool>(0)), "3D+1B");
        QCOMPARE(toString(table.poolOf<sifrp::Pool>(3)), "3D-1D");
    }

    void aWithdrawalInGoodOrderSavesLives()
    {
        Claypool table;
        table.state.armies[0].condition = Condition::Disorganized;
        for (const auto& [total, exit, casualties] :
             {std::tuple(9, Exit::Withdrew, 25), {8, Exit::Fled, 40}, {4, Exit::Fled, 60}}) {
            Claypool tried = table;
            tried.play({total}, [](Orders& orders) { orders.sides[0].stand = Stand::Withdraw; });
            QCOMPARE(std::tuple(tried.targetOf(0), tried.state.armies[0].exit,
                                casualtiesOf(tried.terms, tried.state.armies[0])),
                     std::tuple(9, exit, casualties));
            tried.play();
            QCOMPARE(tried.state.progress.outcome->winner, 1);
        }
    }

    void aRoutedArmyCanBePushedOn()
    {
        Claypool table;
        table.state.armies[0].condition = Condition::Routed;
        const auto fightPhase = [&] {
            table.play(std::vector(4, 9 + 3 * table.state.armies[0].pushes), [](Orders&) {});
            if (table.state.stage() == phased::Stage::Boons)
                table.play();
            for (int round = 0; round < roundsPerPhase; ++round)
                table.miss();
        };
        fightPhase();
        QCOMPARE(table.guardOf(0).first, 4);
        QCOMPARE(table.refusalOf({}, [](Orders& orders) { orders.sides[0].stand = Stand::Fight; }), "must-stand");
        table.play({9, 14}, [](Orders& orders) { orders.sides[0].stand = Stand::Push; });
        fightPhase();
        QCOMPARE(table.state.stage(), phased::Stage::Leaders);
        fightPhase();
        table.play({11}, [](Orders& orders) { orders.sides[0].stand = Stand::Push; });
        QCOMPARE(std::pair(table.targetOf(0), table.state.armies[0].exit), std::pair(12, Exit::Fled));
    }

    void theMountedChargeTurnsOnChance()
    {
        Claypool table(1);
        table.toRound();
        const QString spears = "4D+1B/7";
        const QStringList plain{spears, "4D+1B/4", "4D+1B/4", "4D+1B/4"};
        table.state.luck = Luck::Passed;
        QCOMPARE(std::pair(table.blowsOf(0), table.blowsOf(1)), std::pair(QStringList(2, "4D-1D+3/8"), plain));
        table.state.luck = Luck::Failed;
        QCOMPARE(table.blowsOf(0), QStringList{"4D-1D+3/8"});
        table.state.luck = Luck::Critical;
        QCOMPARE(std::pair(table.blowsOf(0), table.blowsOf(1)),
                 std::pair(QStringList{"4D-1D+3/4"}, plain + QStringList(2, spears)));
        table.play({5, 16, 4, 4, 4, 4});
        QCOMPARE(table.state.armies[1].damage, 15);
        // The horses' penalties and those of the army's condition do not add.
        for (const auto& [condition, guard] : {std::pair(Condition::Tested, std::pair(7, 1)),
                                               {Condition::Bloodied, {7, 1}},
                                               {Condition::Disorganized, {6, 1}},
                                               {Condition::Routed, {4, 1}}}) {
            table.state.armies[0].condition = condition;
            QCOMPARE(table.guardOf(0), guard);
        }
    }

    void theHeroIsAttackedAndCostsHisTactics()
    {
        Claypool table(1, true);
        table.toRound();
        table.play({5, 4, 4, 4, 4, 4, 14, 9}, [](Orders& orders) { orders.defeated = 2; });
        QCOMPARE(std::tuple(table.state.heroDamage, table.state.horseDamage, table.state.armies[1].damage),
                 std::tuple(2 * 7 - 3, 7, 2));
        table.play({4, 4, 4, 14, 4});
        QCOMPARE(table.state.heroDamage, 11 + 2 * 4 - 3);
        table.play({4, 4, 4, 4, 4});
        table.play({10, 10, 9, 9});
        QCOMPARE(std::tuple(table.targetOf(0), table.targetOf(2), toString(table.poolOf<sifrp::Pool>(1))),
                 std::tuple(10, 9, std::string("3D-1D")));
    }

    void casualtiesAddUpThroughRoutAndPursuit()
    {
        Battalions table;
        table.fight({1, 1});
        table.fight({1, 1});
        table.fight({2, 1, 1});
        table.fight({4, 0, 0});
        QCOMPARE(std::pair(table.at(1).status, table.state.progress.outcome.has_value()),
                 std::pair(Status::Routing, false));
        table.fight({2, 1});
        table.fight({1, 1});
        const battalion::Toll toll = tollOf(table.terms, table.state, 1);
        QCOMPARE(std::tuple(table.at(1).lost, toll.casualties, toll.killed, toll.wounded, toll.taken),
                 std::tuple(50, 200, 60, 140, 70));
        table.terms.sides[0].noQuarter = true;
        QCOMPARE(tollOf(table.terms, table.state, 1).taken, 0);
    }

    void theGradeOfALossFollowsTheEdition()
    {
        for (const auto& [edition, lost, needed] :
             {std::tuple(fs3::Edition::V32, 2 + 5, 2), {fs3::Edition::V33, 2 + 10, 3}}) {
            Battalions table(1, [edition](battalion::Terms& terms) { terms.rules.edition = edition; });
            table.fight({5, 2, 1});
            QCOMPARE(std::tuple(table.at(0).lost, table.at(1).lost, table.targetOf(2), table.at(1).failures),
                     std::tuple(2, lost, needed, 1));
            table.play({1}, [](battalion::Orders& orders) { orders.battalions = {{}, {}}; });
            QCOMPARE(table.at(1).failures, 0);
        }
    }

    void skirmishAgainstAssaultIsContestedAndARetreatMustBeWon()
    {
        Battalions table;
        table.fight({2, 2, 1, 1}, Want::Assault, Want::Skirmish);
        QCOMPARE(table.report.rolls[2].answer.call.id, "skirmish");
        table.fight({3, 2, 1, 1}, Want::Assault, Want::Skirmish);
        table.fight({2, 2, 1, 1}, Want::Assault, Want::Skirmish);
        QCOMPARE(table.report.rolls[2].answer.call.id, "assault");
        table.fight({2, 2, 1, 1}, Want::Assault, Want::Retreat);
        QCOMPARE(table.at(1).lost, 8);
        table.fight({1, 2}, Want::Assault, Want::Retreat);
        table.fight({}, Want::Retreat, Want::Retreat);
        QCOMPARE(table.at(1).lost, 8);
        table.fight({1, 2}, Want::Assault, Want::Leave);
        table.fight({3, 1});
        QCOMPARE(std::pair(table.at(1).lost, table.at(1).status), std::pair(18, Status::Leaving));
    }

    void theDisciplinedSkipACheckAndMercenariesGiveWay()
    {
        Battalions table(
            1, [](battalion::Terms& terms) { terms.battalions[1].disciplined = terms.battalions[1].mercenary = true; });
        table.fight({2, 1});
        table.fight({2, 1, 0});
        table.fight({2, 1, 0});
        QCOMPARE(std::pair(table.at(1).failures, table.at(1).status), std::pair(2, Status::Fighting));
        table.fight({1, 1});
        QCOMPARE(table.report.rolls[0].answer.call.id, "skirmish");
        table.fight({});
        QCOMPARE(table.at(1).status, Status::FallingBack);
    }

    void aRoutShakesEveryAlly()
    {
        Battalions table(3);
        table.state.battalions[3].failures = table.state.battalions[4].failures = 1;
        table.fight({2, 1, 0, 0, 2, 2});
        QCOMPARE(std::tuple(table.at(3).status, table.at(4).status, table.at(5).status),
                 std::tuple(Status::Routing, Status::Routing, Status::Fighting));
        QCOMPARE(table.poolOf<fs3::Pool>(4).dice - table.poolOf<fs3::Pool>(5).dice, 1);
        table.fight({1, 1, 1, 0});
        QCOMPARE(std::tuple(table.at(3).status, table.at(3).failures, table.at(4).status),
                 std::tuple(Status::Fighting, 1, Status::Gone));
    }

    void modifiersCanBeCutToTheVictoriesOrToNone()
    {
        for (const auto& [modifiers, dice] : {std::pair(battalion::Modifiers::All, 4 + 1 + 3 + 2),
                                              {battalion::Modifiers::Victories, 4 + 1},
                                              {battalion::Modifiers::None, 4}}) {
            Battalions table(1, [modifiers](battalion::Terms& terms) {
                terms.rules.modifiers = modifiers;
                terms.rules.amounts[static_cast<int>(battalion::Circumstance::Larger)] = 3;
                terms.battalions[0].soldiers = 600;
                terms.battalions[0].traits = {{"Pikes", battalion::Contest::Assault, 2},
                                              {"Slings", battalion::Contest::Skirmish, 4}};
            });
            table.state.victors[1] = 0;
            table.fight({1, 1});
            QCOMPARE(std::pair(table.poolOf<fs3::Pool>(0).dice, table.poolOf<fs3::Pool>(1).dice), std::pair(dice, 4));
        }
    }

    void theFieldLimitsMovesAndReach()
    {
        Battalions table(1, [](battalion::Terms& terms) {
            terms.rules.usesField = true;
            terms.battalions[0].main.range = 4;
        });
        QCOMPARE(table.refusalOf({}, [](battalion::Orders& orders) { orders.battalions[0].to = {6, 4}; }),
                 "outside-zone");
        table.play();
        QCOMPARE(distance(*table.at(0).hex, *table.at(1).hex), 4);
        QCOMPARE(table.refusalOf({}, [](battalion::Orders& orders) { orders.battalions = {{.to = {{2, 3}}}, {}}; }),
                 "too-far");
        QCOMPARE(table.refusalOf(
                     {}, [](battalion::Orders& orders) { orders.battalions = {{.to = {{3, 3}}, .target = 1}, {}}; }),
                 "out-of-reach");
        table.fight({0, 5});
        QCOMPARE(std::tuple(table.at(0).lost, table.at(1).lost, table.report.rolls[0].answer.call.id),
                 std::tuple(0, 2, "skirmish"));
    }
};

QTEST_GUILESS_MAIN(PhasedBattalionTest)
#include "phased_battalion_test.moc"
