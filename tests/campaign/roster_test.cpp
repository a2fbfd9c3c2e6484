#include "core/campaign/invariants.h"
#include "core/campaign/roster.h"
#include "core/campaign/roster_abilities.h"
#include "core/report/phrases.h"
#include "tests/support/random_roster.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace wt;
using namespace wt::test;

namespace {

/// A faction with a place, and two armies there that have a commander each.
struct Realm {
    Draft draft;
    FactionId faction = addFaction(draft);
    PlaceId place = addPlace(draft, faction);
    ArmyId first = addArmy(draft, faction, place);
    ArmyId second = addArmy(draft, faction, place);
    LeaderId captain = addLeader(draft, faction, first);
    LeaderId rival = addLeader(draft, faction, second);
    UnitId unit = draft.armies[first].units[0].id;

    QStringList said(const std::function<void()>& edit)
    {
        draft.entries.clear();
        edit();
        QStringList sentences;
        for (const Entry& entry : draft.entries)
            sentences << words(entry.phrase);
        return sentences;
    }

    BattleId fight(Stage stage)
    {
        return draft.add(Battle{.name = "The ford",
                                .place = place,
                                .sides = {{{.armies = {first}}, {.armies = {second}}}},
                                .stage = stage});
    }
};

} // namespace

class RosterTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void eachChangeSaysWhatChanged()
    {
        Realm r;
        const auto rearm = [](Unit& unit) {
            unit.name = "Lances %2";
            unit.arm = Arm::Cavalry;
            unit.soldiers = 1200;
        };
        QCOMPARE(r.said([&] { amend(r.draft, r.unit, rearm); }),
                 QStringList({"Troops is renamed Lances %2", "The type of Lances %2 changes from infantry to cavalry",
                              "The fit soldiers of Lances %2 go from 100 to 1,200"}));
        QCOMPARE(r.said([&] { amend(r.draft, r.unit, rearm); }), QStringList());
        QCOMPARE(r.said([&] { moveUnit(r.draft, r.unit, r.second); }),
                 QStringList{"Lances %2 passes from New army to New army 2"});
    }

    void aCommanderWhoLeavesOrDiesGivesUpTheCommand()
    {
        Realm r;
        QCOMPARE(r.said([&] { moveLeader(r.draft, r.captain, r.second); }),
                 QStringList({"New leader joins New army 2", "New leader no longer commands New army"}));
        amend(r.draft, r.rival, [](Leader& leader) { leader.status = LeaderStatus::Dead; });
        QVERIFY(!r.draft.armies[r.second].commander);
        QVERIFY(errorOf([&] {
                    amend(r.draft, r.first, [&](Army& army) { army.commander = r.rival; });
                }).contains("cannot command"));
        amend(r.draft, r.first, [&](Army& army) { army.commander = r.captain; });
        QCOMPARE(r.draft.leaders[r.captain].army, r.first);
    }

    void wallsNeverStandHigherThanBuilt()
    {
        Realm r;
        const auto set = [&](int Place::* member, int strength) {
            amend(r.draft, r.place, [&](Place& place) { place.*member = strength; });
            return std::pair(r.draft.places[r.place].fortBuilt, r.draft.places[r.place].fort);
        };
        QCOMPARE(set(&Place::fortBuilt, 6), std::pair(6, 6));
        QCOMPARE(set(&Place::fort, 4), std::pair(6, 4));
        QCOMPARE(set(&Place::fortBuilt, 8), std::pair(8, 4));
        QCOMPARE(set(&Place::fortBuilt, 2), std::pair(2, 2));
        QCOMPARE(set(&Place::fort, 5), std::pair(5, 5));
    }

    void badValuesAreRefused()
    {
        Realm r;
        QCOMPARE(errorOf([&] { amend(r.draft, r.first, [](Army& army) { army.name = " "; }); }),
                 "New army needs a name.");
        QVERIFY(errorOf([&] { amend(r.draft, r.unit, [](Unit& unit) { unit.soldiers = -1; }); }).contains("from 0 to"));
        QVERIFY(errorOf([&] { remove(r.draft, r.place); }).contains("New army"));
    }

    void whatIsRemovedLeavesTheRestInPlace()
    {
        Realm r;
        remove(r.draft, r.first);
        QCOMPARE(r.draft.leaders[r.captain].place, r.place);
        remove(r.draft, r.faction);
        QVERIFY(!r.draft.armies[r.second].faction);
        QCOMPARE(brokenInvariants(r.draft), QStringList());
    }

    void anOpenBattleKeepsWhatItNeeds()
    {
        Realm r;
        const UnitId spare = addUnit(r.draft, r.first);
        const BattleId battle = r.fight(Stage::Muster);
        remove(r.draft, spare);
        const std::vector<std::function<void()>> removals{
            [&] { remove(r.draft, r.unit); }, [&] { moveLeader(r.draft, r.captain, {}); },
            [&] { remove(r.draft, r.rival); }, [&] { remove(r.draft, r.first); }};
        for (const auto& removal : removals)
            QVERIFY(errorOf(removal).contains("is needed in “The ford”"));
        r.draft.battles.edit(battle).stage = Stage::Closed;
        for (const auto& removal : removals)
            QCOMPARE(errorOf(removal), QString());
        QCOMPARE(battlesOf(r.draft, r.first.value), std::vector{battle.value});
    }

    void abilitiesAreReadAsTyped()
    {
        const QStringList known = abilityNames({});
        QCOMPARE(parseAbilities("command b5, siege engineer 3; Orc-wise: G 4!,", known),
                 std::vector<bw::Ability>({{"Command", {bw::Shade::Black, 5}},
                                           {"Siege Engineer", {bw::Shade::Black, 3}},
                                           {"Orc-wise", {bw::Shade::Grey, 4, true}}}));
        for (const char* bad : {"Command", "B4", "Will X4", "Will 99"})
            QVERIFY2(errorOf([&] { parseAbilities(bad, known); }).contains(bad), bad);
    }

    void randomEditsAreLoggedAndBreakNothing()
    {
        for (int seed = 0; seed < 20; ++seed) {
            Realm r;
            Generator generator(seed);
            for (int step = 0; step < 200; ++step) {
                const Campaign before = r.draft;
                const bool logged = !r.said([&] { randomRosterEdit(r.draft, generator); }).isEmpty();
                const bool same = before.factions == r.draft.factions && before.places == r.draft.places &&
                                  before.armies == r.draft.armies && before.leaders == r.draft.leaders;
                QCOMPARE(brokenInvariants(r.draft), QStringList());
                QCOMPARE(logged, !same);
            }
        }
    }
};

QTEST_GUILESS_MAIN(RosterTest)
#include "roster_test.moc"
