#include "core/campaign/map/marching.h"
#include "core/campaign/map/regrouping.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/prisoners.h"
#include "core/campaign/war/sieges.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/supply.h"
#include "core/campaign/war/treasury.h"
#include "core/exchange/sample.h"
#include "core/systems/battalion/battalion_system.h"
#include "core/systems/engagements.h"
#include "core/systems/engine/umpire.h"
#include "core/systems/pitched/questions.h"
#include "core/systems/pitched/umpire.h"
#include "tests/support/scratch.h"
#include "tests/support/wars.h"

#include <QTest>

using namespace wt;
using namespace wt::test;
using pitched::Action;
using pitched::Umpire;

class AftermathTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchCampaign> m_file;
    std::unique_ptr<Document> m_document;

    const Campaign& war() const { return m_document->campaign(); }
    ArmyId army(const char* name) const { return idOf<Army>(war(), name); }
    const Place& karsk() const { return war().places[idOf<Place>(war(), "Karsk")]; }
    void edit(const Document::Edit& change) { m_document->edit(change); }

    void umpire(BattleId battle, const std::function<void(Umpire&)>& act)
    {
        edit([&](Draft& draft) {
            Umpire umpire(draft, battle);
            act(umpire);
        });
    }

    /// Both sides muster at 20, and the attackers mean to capture.
    BattleId muster(const BattlePlan& plan)
    {
        BattleId battle;
        edit([&](Draft& draft) { battle = startBattle(draft, plan); });
        umpire(battle, [](Umpire& umpire) {
            umpire.editSetup([](pitched::Setup& setup) {
                for (pitched::Side& side : setup.sides)
                    side.muster.strategy.thrown = {20};
            });
            umpire.resolve();
            umpire.rule({.kind = pitched::RulingKind::Scene,
                         .settings = {{pitched::Target::Start, 0, 20}, {pitched::Target::Start, 1, 20}}});
        });
        return battle;
    }

    BattleId assault(bool overWeeks) { return muster(assaultPlan(war(), war().sieges.begin()->id, overWeeks)); }

    void setDisposition(BattleId battle, int side, int value)
    {
        umpire(battle, [&](Umpire& umpire) {
            umpire.rule(
                {.kind = pitched::RulingKind::Scene, .settings = {{pitched::Target::Disposition, side, value}}});
        });
    }

    /// Nobody scores a success.
    void volley(BattleId battle, Action defenders = Action::Attack)
    {
        umpire(battle, [&](Umpire& umpire) {
            for (const int side : {0, 1}) {
                if (pitched::momentOf(umpire.fight()) == pitched::Moment::Reveal)
                    break;
                for (int slot = 0; slot < pitched::volleysPerExchange; ++slot)
                    umpire.setCard(side, slot, {side == 0 ? Action::Attack : defenders});
                umpire.lock(side);
            }
            umpire.reveal();
            for (const int side : {0, 1})
                umpire.editOrder(side, [](pitched::Order& order) { order.rolled.test = {0}; });
            umpire.resolve();
        });
    }

private slots:
    void init()
    {
        prepareTest();
        m_document.reset();
        m_file = std::make_unique<ScratchCampaign>(addSiegeOfKarsk);
        m_document = std::make_unique<Document>(m_file->path());
    }

    void cleanup() { QCOMPARE(m_document->check(), QStringList()); }

    void lossesAreSpreadByLargestRemainder()
    {
        QCOMPARE(apportion(10, std::vector{5, 5, 5}), (std::vector{4, 3, 3}));
        QCOMPARE(apportion(7, std::vector{10, 26, 64}), (std::vector{1, 2, 4}));
    }

    void aStormedPlaceFallsAndCanBeReopened()
    {
        const BattleId battle = assault(false);
        setDisposition(battle, 0, 10);
        setDisposition(battle, 1, 0);
        const Campaign before = war();
        edit([&](Draft& draft) { closeBattle(draft, battle); });
        const Army host = war().armies[army("Host")];
        const Census winners = censusOf(war(), host.faction);
        QCOMPARE(winners.wounded + winners.lost.dead, 150);
        QCOMPARE(winners.lost.dead, 38);
        QCOMPARE(censusOf(war()).captured, 175);
        QCOMPARE(fundsOf(war(), host.faction), 10);
        QCOMPARE(karsk().holder, host.faction);

        edit([&](Draft& draft) { setApart(draft, draft.prisoners.begin()->id, 75); });
        QCOMPARE(censusOf(war()).captured, 175);
        edit([&](Draft& draft) { QCOMPARE(reopenBattle(draft, battle), QStringList()); });
        QVERIFY(war().armies == before.armies && war().leaders == before.leaders && war().places == before.places);
        QVERIFY(war().sieges == before.sieges && war().factions == before.factions);
        QVERIFY(war().prisoners.empty() && war().ledger.empty());

        edit([&](Draft& draft) {
            closeBattle(draft, battle);
            settlePrisoners(draft, draft.prisoners.begin()->id, Fate::Executed);
        });
        edit([&](Draft& draft) {
            QVERIFY(reopenBattle(draft, battle).join(u' ').contains("no longer held (Executed)"));
        });
        QCOMPARE(censusOf(war()).raised(), 3200);
    }

    void aReopenedAftermathKeepsItsTermsUntilTheBattleChanges()
    {
        const BattleId battle = assault(false);
        setDisposition(battle, 1, 0);
        const auto former = [&] { return formerAftermath(war(), resultOf(m_document->draft(), battle)); };
        QVERIFY(!former());
        Aftermath terms = proposeAftermath(war(), resultOf(m_document->draft(), battle));
        terms.funds = {3, 1};
        edit([&](Draft& draft) { applyAftermath(draft, resultOf(draft, battle), terms); });
        edit([&](Draft& draft) { reopenBattle(draft, battle); });
        QVERIFY(former() == terms);
        setDisposition(battle, 0, 5);
        QVERIFY(!former());
    }

    void aBattalionsLossesFallOnItsOwnUnit()
    {
        Draft draft = m_document->draft();
        draft.armies.edit(army("Host")).units = {
            {.id = draft.newId<Unit>(), .name = "Foot", .soldiers = 900},
            {.id = draft.newId<Unit>(), .name = "Horse", .arm = Arm::Cavalry, .soldiers = 100}};
        BattlePlan plan = assaultPlan(draft, draft.sieges.begin()->id, false);
        plan.system = battalion::rulebook().id();
        const BattleId battle = startBattle(draft, plan);
        engine::Umpire umpire(battalion::rulebook(), draft, battle);
        umpire.resolve();
        // The foot make four battalions of 225, and the horse the fifth.
        umpire.rule({engine::RulingKind::Override, "Cut up", {{"battalion/0/lost", 20}, {"battalion/4/lost", 80}}});
        umpire.rule({.kind = engine::RulingKind::Ending, .outcome = engine::Outcome{0}});
        const Result result = resultOf(draft, battle);
        const std::vector<Casualties> units = proposeAftermath(draft, result).armies.at(0).units;
        QCOMPARE(std::pair(units[0].wounded + units[0].dead, units[1].wounded + units[1].dead), std::pair(45, 80));
        QCOMPARE(units[0].dead + units[1].dead, 38);
        QCOMPARE(shareHurt(draft, result, army("Host")), 0.125);
    }

    void theComputerReplacesALeaderWhoFellWithTheCardsUp()
    {
        edit([&](Draft& draft) { draft.add(Leader{.name = "Second", .army = army("Host")}); });
        const BattleId battle = assault(false);
        umpire(battle, [](Umpire& umpire) {
            for (const int side : {0, 1}) {
                for (int slot = 0; slot < pitched::volleysPerExchange; ++slot)
                    umpire.setCard(side, slot, {Action::Attack, side == 0 ? "Ysolde" : ""});
                umpire.lock(side);
            }
            umpire.reveal();
            umpire.rule(
                {.kind = pitched::RulingKind::Scene,
                 .settings = {{pitched::Target::Presence, 0, static_cast<int>(pitched::Presence::Dead), "Ysolde"}}});
            umpire.playOut({});
        });
        const pitched::Fight fight(m_document->record(battle));
        const pitched::Order order = std::get<pitched::Volley>(fight.step(*fight.stepOfVolley(0)).orders)[0];
        QCOMPARE(order.action, Action::Attack);
        QCOMPARE(order.test.leader, "Second");
    }

    void aGarrisonThatRetreatsGivesUpThePlaceAndLeaves()
    {
        const BattleId battle = assault(false);
        volley(battle, Action::Retreat);
        edit([&](Draft& draft) { closeBattle(draft, battle); });
        QCOMPARE(karsk().holder, war().armies[army("Host")].faction);
        QCOMPARE(war().armies[army("Garrison")].way, std::vector{idOf<Place>(war(), "Vessary")});
    }

    void aLongAssaultTakesTheWorldsDaysAndRests()
    {
        const BattleId battle = assault(true);
        volley(battle);
        QCOMPARE(war().today(), 7);
        QCOMPARE(storesOf(war(), karsk()), 77);
        QVERIFY(errorOf([&] { edit([](Draft& draft) { advance(draft, 1); }); }).contains("middle of an exchange"));
        umpire(battle, [](Umpire& umpire) { umpire.retake(0); });
        for (int i = 0; i < 3; ++i)
            volley(battle);
        QCOMPARE(war().today(), 21);

        edit([&](Draft& draft) {
            advance(draft, 4);
            orderMarch(draft, army("Relief"), {{karsk().id}});
        });
        volley(battle);
        QCOMPARE(war().today(), 31);
        QCOMPARE(war().decisions.begin()->kind, DecisionKind::Arrival);
        edit([&](Draft& draft) { joinBattle(draft, battle, army("Relief"), 1); });
        QCOMPARE(war().today(), 32);
    }

    void twoBattlesShareTheirDays()
    {
        ArmyId raiders;
        edit([&](Draft& draft) {
            raiders = splitArmy(draft, army("Host"),
                                {.troops = {{war().armies[army("Host")].units[0].id, 100}},
                                 .leaders = {idOf<Leader>(war(), "Ysolde")}});
            Leader second = war().leaders[idOf<Leader>(war(), "Ysolde")];
            second.name = "Second";
            draft.add(second);
            placeArmy(draft, raiders, idOf<Place>(war(), "Vessary"));
        });
        const BattleId field = muster(planFor(war(), encounterOf(war(), raiders)));
        const BattleId walls = assault(false);
        for (const BattleId battle : {field, walls}) {
            for (int i = 0; i < 3; ++i)
                volley(battle);
            QCOMPARE(war().today(), 1);
        }
    }

    void anArmySharesOnlyTheLossesThatItSaw()
    {
        const BattleId battle = assault(false);
        setDisposition(battle, 1, 10);
        edit([&](Draft& draft) { joinBattle(draft, battle, army("Relief"), 1); });
        setDisposition(battle, 1, 4);
        setDisposition(battle, 0, 15);
        edit([&](Draft& draft) { changeSides(draft, battle, army("Relief")); });
        QVERIFY(errorOf([&] {
                    edit([&](Draft& draft) { leaveBattle(draft, battle, army("Garrison")); });
                }).contains("all that is left"));
        setDisposition(battle, 0, 6);
        setDisposition(battle, 1, 0);
        const Result result = resultOf(m_document->draft(), battle);
        // It saw the defenders go from 12 to 4, and the attackers from 16 to 6.
        QCOMPARE(shareHurt(war(), result, army("Relief")), 0.4 * 0.3 + 0.5 * 0.3);
        QCOMPARE(shareHurt(war(), result, army("Host")), 0.7 * 0.3);
        QCOMPARE(proposeAftermath(war(), result).armies.size(), 3);
    }

    void aRetakeCallsBackAnArmyThatLeft()
    {
        const BattleId battle = assault(false);
        edit([&](Draft& draft) { joinBattle(draft, battle, army("Relief"), 1); });
        volley(battle);
        edit([&](Draft& draft) { leaveBattle(draft, battle, army("Relief")); });
        QCOMPARE(war().battles[battle].sides[1].armies.size(), 1);
        BattleId other;
        edit([&](Draft& draft) {
            const ArmyId raiders = draft.add(
                Army{.name = "Raiders", .units = {{.id = draft.newId<Unit>(), .name = "Riders", .soldiers = 9}}});
            other = startBattle(draft, {.armies = {{{raiders}, {army("Relief")}}}});
        });
        const auto retake = [&] { umpire(battle, [](Umpire& umpire) { umpire.retake(0); }); };
        QVERIFY(errorOf(retake).contains("another battle"));
        edit([&](Draft& draft) { removeBattle(draft, other); });
        retake();
        QCOMPARE(war().battles[battle].sides[1].armies.size(), 2);
        QVERIFY(!war().battles[battle].stints.at(0).lostAfter);
    }

    void hardshipAndLinesComeToTheMuster()
    {
        BattleId battle;
        edit([&](Draft& draft) {
            draft.armies.edit(army("Host")).lastForced = 0;
            draft.armies.edit(army("Host")).units[0].wounded = 120;
            setLines(draft, draft.sieges.begin()->id, 3);
            battle = startBattle(draft, sallyPlan(draft, draft.sieges.begin()->id));
        });
        const auto side = [&](int s) { return pitched::Fight(m_document->record(battle)).setup().sides[s]; };
        QCOMPARE(side(0).fort, 0);
        QCOMPARE(side(1).fort, 3);
        QCOMPARE(side(1).muster.adjustment, -2);
        edit([](Draft& draft) { advance(draft, 4); });
        QCOMPARE(side(1).muster.adjustment, -1);
    }

    void theSampleIsAWarInMidCourse()
    {
        const ScratchCampaign file(addSample);
        const Document sample(file.path());
        const Campaign& campaign = sample.campaign();
        QCOMPARE(sample.check(), QStringList());
        QVERIFY(campaign.today() > 90 && campaign.decisions.empty());
        QCOMPARE(campaign.sieges.size(), 1);
        QVERIFY(approachesTo(campaign, Roads(campaign), *campaign.sieges.begin()).at(0).isRelief);
        QCOMPARE(battleAt(campaign, campaign.sieges.begin()->place)->stage, Stage::Muster);
        Draft untouched = sample.draft();
        updateOpenBattles(untouched, campaign);
        QVERIFY(untouched.armies == campaign.armies && untouched.today() == campaign.today());
    }
};

QTEST_GUILESS_MAIN(AftermathTest)
#include "aftermath_test.moc"
