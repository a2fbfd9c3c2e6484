#include "core/rules/pitched/outcome.h"
#include "core/rules/pitched/rule_error.h"
#include "core/rules/pitched/suggestions.h"
#include "tests/support/bout.h"

#include <QTest>

using namespace wt;
using namespace wt::pitched;
using bw::Severity;
using wt::test::Bout;
using enum Action;

namespace {

Order order(Action action, int successes = 0, int second = 0)
{
    return Bout::order(action, successes, second);
}

Order with(Order changed, const Troops& troops)
{
    changed.troops = troops;
    return changed;
}

std::optional<Fault> faultOf(const std::function<void()>& work)
{
    try {
        work();
        return std::nullopt;
    } catch (const RuleError& error) {
        return error.fault;
    }
}

/// Red wins with `left` of `start`, against Blue's `enemyLeft` of 10.
Spoils spoilsFor(Intent intent, int start, int left, int enemyLeft)
{
    Bout bout([&](Setup& setup) { setup.sides[0].intent = intent; });
    bout.set(Target::Start, 0, start);
    bout.set(Target::Disposition, 0, left);
    bout.set(Target::Start, 1, 10);
    bout.set(Target::Disposition, 1, enemyLeft);
    if (enemyLeft > 0)
        bout.take(Ending{Cause::Concession, 1});
    return spoilsOf(bout.fight().setup(), bout.fight().state()).value();
}

} // namespace

class PitchedRulesTest : public QObject {
    Q_OBJECT

private slots:
    // The worked examples.

    void aRegimentProvisioningAPatrolStandsAtTen()
    {
        const Bout bout([](Setup& setup) {
            setup.sides[0].muster = {.strategy = {.thrown = {0}},
                                     .provisions = pitched::Trial{.amount = 3, .thrown = {4}}};
            setup.sides[1].muster = {.strategy = {.thrown = {0}},
                                     .provisions = pitched::Trial{.amount = 3, .thrown = {3}}};
        });
        QCOMPARE(bout.side(0).start, 10);
        QCOMPARE(bout.side(1).start, 7);
    }

    void aTheatreFullyProvisionedStandsAtTwentySix()
    {
        const Bout bout([](Setup& setup) {
            setup.sides[0].forces.units[0].soldiers = 1'000'000;
            setup.sides[0].muster = {.strategy = {.thrown = {0}},
                                     .provisions = pitched::Trial{.amount = 13, .thrown = {22}}};
        });
        QCOMPARE(bout.side(0).start, 26);
        QCOMPARE(bout.roll(0, Roll::Provisions)->ob(), 22);
    }

    void threeDetachmentsOfThirtyAreFreshButNotOfForty()
    {
        for (const auto& [soldiers, last] : {std::pair(30, 0), std::pair(40, 1), std::pair(100, 2)}) {
            Bout bout([](Setup& setup) { setup.sides[0].forces.units[0].soldiers = 100; });
            const Order attack = with(order(Attack), {.parts = {{"Foot", soldiers}}});
            for (int volley = 0; volley < 3; ++volley)
                bout.play(attack, order(Feint));
            QCOMPARE(bout.roll(0)->penalty.exhaustion, last);
            bout.play(attack, order(Feint));
            QCOMPARE(bout.roll(0)->penalty.exhaustion, 0);
        }
    }

    void aCompanyKnockedToOneDeploysOneAndIsTired()
    {
        Bout bout([](Setup& setup) { setup.sides[0].forces.units = {{"Foot", 100, 0, {"formation"}}}; });
        bout.set(Target::Disposition, 0, 5);
        bout.play(order(Attack), order(Attack, 4));
        QCOMPARE(bout.roll(0)->terms.troops, 5);
        bout.play(order(Attack), order(Feint));
        QCOMPARE(bout.roll(0)->terms.troops, 1);
        QCOMPARE(bout.roll(0)->penalty.total(), 1);
    }

    void aFeintsLeaderIsUnhurtByAnAttack()
    {
        Bout bout;
        bout.play(with(order(Feint), {.parts = {{"Foot", 12}}}), order(Attack, 5));
        QCOMPARE(bout.side(0).loss(), 5);
        QVERIFY(bout.wounds(0) == bw::Wounds());
    }

    void aRitualOfSevenRestoresSevenToTen()
    {
        Bout bout;
        bout.set(Target::Start, 0, 10);
        bout.set(Target::Disposition, 0, 7);
        bout.play(order(Ritual, 7), order(Defend));
        QCOMPARE(bout.side(0).disposition, 10);
        QCOMPARE(bout.side(0).carriedDice, 1);
    }

    void aHesitatingRegimentAtThreeGivesACoerceFourDice()
    {
        Bout bout;
        bout.set(Target::Disposition, 1, 3);
        bout.set(Target::Hesitates, 1, 1);
        bout.play(order(Coerce), {});
        QCOMPARE(bout.roll(0)->terms.total(), 4 + 4);
    }

    void spoilsFollowTheIntent()
    {
        QCOMPARE(qRound(spoilsFor(Intent::DriveOff, 12, 7, 0).land * 1000), 583);
        QCOMPARE(spoilsFor(Intent::Capture, 12, 7, 2).funds, 4);
        QCOMPARE(spoilsFor(Intent::Capture, 12, 7, 2).cash, 2);
        QCOMPARE(qRound(spoilsFor(Intent::Kill, 15, 4, 0).hurt * 1000), 733);
        QCOMPARE(qRound(spoilsFor(Intent::Kill, 15, 4, 0).dead * 1000), 183);
        QCOMPARE(spoilsFor(Intent::DriveOff, 12, 2, 9).land, 0.0);
    }

    // The rest of the rules.

    void worksDoNotStackAndResourcesAreTaxed()
    {
        const Bout bout([](Setup& setup) {
            setup.sides[0].fort = 2;
            setup.sides[0].muster.works = {.test = {"Chief", "Fortifications"}, .amount = 3, .thrown = {3}};
            setup.sides[0].muster.extras = {{.ob = 5, .thrown = {7}}, {.ob = 5, .thrown = {4}}};
            setup.sides[1].muster.provisions = {.test = {"Chief", "Resources"}, .ob = 7, .amount = 1, .thrown = {2}};
            setup.sides[1].muster.adjustment = -40;
        });
        QCOMPARE(bout.side(0).start, 20 + 3 + 3);
        QCOMPARE(bout.side(0).fort(), 3);
        QCOMPARE(bout.side(1).start, 1);
        const std::vector<Event>& events = bout.fight().step(0).report.events;
        QCOMPARE(std::ranges::find(events, Happening::Taxed, &Event::what)->amount, 5);
        QVERIFY(faultOf([] { Bout([](Setup& s) { s.sides[0].muster.works = {.amount = 6, .thrown = {9}}; }); }) ==
                Fault::WorksTooStrong);
        QVERIFY(faultOf([] { Bout([](Setup& s) { s.sides[0].muster.provisions = {.amount = 8, .thrown = {9}}; }); }) ==
                Fault::ProvisionsTooLarge);
    }

    void lightFollowsTheScaleAndTheSight()
    {
        const auto penalties = [](Clock clock, Sight sight) {
            Bout bout([&](Setup& setup) {
                setup.clock = clock;
                setup.sides[0].forces.units[0].sight = sight;
            });
            QString seen;
            for (int volley = 0; volley < 10; ++volley) {
                bout.play(order(Attack), order(Feint));
                seen += QString::number(bout.roll(0)->penalty.sight);
            }
            return seen;
        };
        QCOMPARE(penalties({Scale::Day, Phase::Afternoon}, Sight::Day), "0240240240");
        QCOMPARE(penalties({Scale::Day, Phase::Night}, Sight::Night), "0120120120");
        QCOMPARE(penalties({Scale::Hours, Phase::Evening}, Sight::Day), "2224440002");
        QCOMPARE(penalties({Scale::Days, Phase::Night}, Sight::Day), "0000000000");
        QCOMPARE(penalties({Scale::Day, Phase::Evening}, Sight::Any), "0000000000");
    }

    void woundsGoByTheDispositionReallyLost()
    {
        for (const auto& [lost, mortal, severity] : {std::tuple(2, false, Severity::Superficial),
                                                     {5, false, Severity::Light},
                                                     {6, false, Severity::Midi},
                                                     {9, false, Severity::Severe},
                                                     {13, false, Severity::Traumatic},
                                                     {11, true, Severity::Traumatic},
                                                     {12, true, Severity::Mortal}}) {
            const bool mortalWounds = mortal;
            Bout bout([=](Setup& setup) { setup.rules.mortalWounds = mortalWounds; });
            bout.set(Target::Disposition, 1, lost);
            bout.play(order(Attack, 30), order(Attack));
            QCOMPARE(bout.wounds(1)[severity], 1);
        }
    }

    void woundsAreShruggedOffUntilNightAndHealThen()
    {
        Bout bout([](Setup& setup) {
            setup.clock = {};
            setup.sides[0].forces.leaders[0].wounds = {Severity::Superficial, Severity::Light, Severity::Light};
        });
        const Attempt heal{Purpose::HealLight, 0, {.thrown = {2}}};
        QVERIFY(faultOf([&] { bout.take(heal); }) == Fault::NothingToRecover);
        bout.take(Attempt{Purpose::ShrugOff, 0, {.thrown = {2}}});
        bout.take(Attempt{Purpose::GritTeeth, 0, {.thrown = {3}}});
        QVERIFY(!bout.wounds(0).teethGritted);
        bout.take(Attempt{.purpose = Purpose::GritTeeth, .artha = true});
        for (int volley = 0; volley < 3; ++volley) {
            bout.play(order(Attack), order(Feint));
            QCOMPARE(bout.roll(0)->terms.total(), 3);
            QCOMPARE(bout.roll(0)->penalty.wounds, 0);
        }
        bout.take(heal);
        bout.take(Attempt{Purpose::HealLight, 0, {.thrown = {1}}});
        QVERIFY(faultOf([&] { bout.take(heal); }) == Fault::NothingToRecover);
        QVERIFY((bout.wounds(0) == bw::Wounds{.counts = {0, 1}}));
    }

    void wallsWearAndAreRepaired()
    {
        for (const auto& [wear, left] : {std::pair(FortWear::One, 6), std::pair(FortWear::Each, 4)}) {
            const FortWear rule = wear;
            Bout bout([=](Setup& setup) {
                setup.rules.fortWear = rule;
                setup.sides[1].fort = 7;
            });
            Order defend = order(Defend, 9);
            defend.rolled.test.ones = 3;
            bout.play(order(Attack, 0), defend);
            QCOMPARE(bout.side(1).fort(), 7);
            bout.play(order(Attack, 1), defend);
            QCOMPARE(bout.side(1).fort(), left);
            bout.play(order(Defend), defend);
            QCOMPARE(bout.roll(1)->ob(), 5 + 2);
            QCOMPARE(bout.roll(1)->terms.fort, 0);
            QCOMPARE(bout.side(1).fort(), left + 1);
        }
    }

    void aRetreatGivesUpTheWallsAndMayConcede()
    {
        Bout kept([](Setup& setup) { setup.sides[1].fort = 3; });
        kept.play(order(Feint), order(Retreat));
        QVERIFY(!kept.fight().state().outcome);
        QCOMPARE(kept.side(1).fort(), 0);
        QCOMPARE(kept.side(1).walls, 3);

        Bout conceded([](Setup& setup) { setup.sides[1].fortIsObjective = true; });
        conceded.play(order(Feint), order(Retreat));
        QVERIFY((conceded.fight().state().outcome == Outcome{Cause::Concession, 0, true}));

        Bout free([](Setup& setup) { setup.rules.freeEscape = true; });
        free.set(Target::Disposition, 0, 19);
        free.play(order(Feint), order(Retreat));
        QVERIFY((free.fight().state().outcome == Outcome{Cause::Escape, 1, false}));
    }

    void tiesGoAsTheRulesSay()
    {
        const auto afterTie = [](Action red, Action blue) {
            Bout bout;
            bout.play(order(red, 3, 9), order(blue, 3));
            return std::pair(bout.side(1).loss(), bout.fight().state().outcome.has_value());
        };
        QCOMPARE(afterTie(Retreat, Attack), std::pair(0, true));
        QCOMPARE(afterTie(Retreat, Defend), std::pair(0, false));
        QCOMPARE(afterTie(Flank, Defend), std::pair(0, false));
        QCOMPARE(afterTie(Coerce, Feint), std::pair(1, false));
        QCOMPARE(afterTie(Coerce, Defend), std::pair(0, false));
    }

    void whatIsCarriedOutlastsAHesitation()
    {
        Bout bout;
        bout.play(order(Flank, 5), order(Defend, 1));
        bout.play({}, order(Defend));
        QCOMPARE(bout.side(0).carriedDice, 1);
        bout.play(order(Feint), order(Attack));
        QCOMPARE(bout.side(0).carriedDice, 0);
    }

    void theUntrainedHalveOrDouble()
    {
        Bout bout;
        Order attack = order(Attack, 5);
        Order ritual = order(Ritual, 6);
        attack.test =
            ritual.test = {.leader = "Chief", .ability = "Will", .untrained = true, .forks = {{"Tactics", 4}}};
        bout.play(attack, ritual);
        QCOMPARE(bout.roll(0)->terms.total(), 4);
        QCOMPARE(bout.roll(1)->ob(), 6);
        QCOMPARE(bout.side(1).loss(), 1);
    }

    void aSpellOrPrayerTakesTheGmsOb()
    {
        Bout bout;
        bout.set(Target::Disposition, 0, 10);
        Order spell = order(Ritual, 9);
        spell.spell = "Fog";
        spell.ob = 7;
        bout.play(spell, order(Defend));
        QCOMPARE(bout.roll(0)->ob(), 7);
        QCOMPARE(bout.side(0).disposition, 10);
        QCOMPARE(bout.side(0).carriedDice, 0);
        bout.take(Attempt{.purpose = Purpose::Prayer,
                          .trial = {.test = {"Chief", "Faith"}, .ob = 5, .thrown = {4}},
                          .failureHesitates = true});
        QVERIFY(bout.side(0).hesitates);
    }

    void reinforcementsRestoreTheRiseInSize()
    {
        for (const auto& [soldiers, from, to] : {std::tuple(5000, 10, 12), {10, 10, 11}, {5000, 19, 20}}) {
            Bout bout;
            bout.set(Target::Disposition, 0, from);
            bout.take(Ruling{.kind = RulingKind::Reinforcements, .forces = {Forces{{{"Relief", soldiers}}}}});
            QCOMPARE(bout.side(0).disposition, to);
        }
    }

    void endingsNameTheirWinners()
    {
        const auto outcome = [](const Ending& ending) {
            Bout bout;
            bout.set(Target::Disposition, 1, 15);
            bout.take(ending);
            return *bout.fight().state().outcome;
        };
        QVERIFY((outcome({Cause::Truce}) == Outcome{Cause::Truce, 0, true}));
        QVERIFY((outcome({Cause::SlipAway, 0}) == Outcome{Cause::SlipAway, 0, false}));
        QVERIFY((outcome({Cause::SlipAway, 1}) == Outcome{Cause::SlipAway, 0, true}));
        QVERIFY((outcome({Cause::Champions, 0}) == Outcome{Cause::Champions, 1, true}));
        QVERIFY((outcome({Cause::Concession}) == Outcome{Cause::Concession, 0, true}));

        Bout both;
        both.play(order(Attack, 20), order(Attack, 20));
        QVERIFY((both.fight().state().outcome == Outcome{Cause::Disposition}));
        QVERIFY(faultOf([&] { both.play(order(Attack), order(Attack)); }) == Fault::BattleOver);
    }

    void onlyASetPieceBattleCanBeDeclined()
    {
        for (const Occasion occasion : {Occasion::SetPiece, Occasion::Siege}) {
            Setup setup = Bout().fight().opening();
            setup.occasion = occasion;
            Fight fight(setup, {});
            TableDice dice;
            fight.advance(Ending{Cause::Refusal, 1}, dice);
            QCOMPARE(fight.state().outcome->winner, occasion == Occasion::Siege ? std::optional(0) : std::nullopt);
        }
    }

    void suggestionsAllowForWoundsAndTiredness()
    {
        Bout bout([](Setup& setup) {
            Forces& forces = setup.sides[0].forces;
            forces.units = {{"Mob", 2000}, {"Pikes", 400, 0, {"formation"}}, {"Guard", 300, 0, {"formation"}}};
            forces.leaders.push_back({"Second", {{"Links", {.exponent = 3}}}});
            forces.leaders[0].wounds = {Severity::Midi};
        });
        for (int volley = 0; volley < 2; ++volley) {
            Order suggested = suggestedOrder(bout.fight().setup(), bout.fight().state(), 0, Attack);
            suggested.rolled.test = {0};
            QCOMPARE(suggested.test.leader, "Second");
            bout.play(suggested, order(Feint));
            QCOMPARE(bout.roll(0)->terms.troops, 6);
            QCOMPARE(bout.roll(0)->penalty.total(), 0);
        }
    }
};

QTEST_GUILESS_MAIN(PitchedRulesTest)
#include "pitched_rules_test.moc"
