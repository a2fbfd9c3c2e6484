#include "core/campaign/invariants.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/decisions.h"
#include "core/campaign/war/players.h"
#include "core/campaign/war/soldiers.h"
#include "core/report/phrases.h"
#include "core/store/rows.h"
#include "core/systems/battles.h"
#include "tests/support/scratch.h"
#include "tests/support/wars.h"

#include <QTest>

using namespace wt;
using namespace wt::test;

namespace {

Draft randomWar(Generator& generator)
{
    Draft war;
    addGridWar(war, 4, 3, 3, 9, generator);
    war.places.edit(war.places.begin()->id).hidden = true;
    return war;
}

/// As the document would, but in memory. A refused deed leaves the war as it was.
void play(Draft& war, Generator& generator)
{
    Draft next = war;
    next.entries.clear();
    const auto deed = [&] {
        randomWarDeed(next, generator);
        updateOpenBattles(next, war);
    };
    if (errorOf(deed).isEmpty())
        war = next;
    else
        war.entries.clear();
}

bool same(const Campaign& one, const Campaign& other)
{
    return one.lastId == other.lastId && changedRows(one, Draft(other)).empty();
}

void passInStepsOf(Draft& war, int step, int days)
{
    for (const Day end = war.today() + days; war.today() < end;) {
        const Campaign before = war;
        decideAllByDefault(war);
        advance(war, std::min(step, end - war.today()));
        updateOpenBattles(war, before);
    }
}

} // namespace

class RandomWarsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }

    void soldiersAreConservedAndNothingBreaks()
    {
        QSet<QString> kinds;
        for (int seed = 0; seed < 30; ++seed) {
            Generator generator(seed);
            Draft war = randomWar(generator);
            const qint64 raised = censusOf(war).raised();
            for (int step = 0; step < 250; ++step) {
                play(war, generator);
                const QString where = QStringLiteral("seed %1, step %2, %3: ")
                                          .arg(seed)
                                          .arg(step)
                                          .arg(war.entries.empty() ? QString() : words(war.entries[0].phrase));
                QVERIFY2(censusOf(war).raised() == raised, qPrintable(where));
                QVERIFY2(brokenInvariants(war).isEmpty(), qPrintable(where + brokenInvariants(war).join(u' ')));
                for (const Entry& entry : war.entries) {
                    QVERIFY(!words(entry.phrase).isEmpty());
                    kinds.insert(entry.phrase.kind);
                }
            }
        }
        for (const char* kind :
             {"siege.begun", "siege.yielded", "place.taken", "meeting.near", "supply.hunger", "battle.reopened",
              "prisoners.ransomed", "army.merged", "recovery.soldiers", "battle.joined", "march.rerouted"})
            QVERIFY2(kinds.contains(kind), kind);
    }

    void thirtySingleDaysAreOneStepOfThirty()
    {
        for (int seed = 0; seed < 30; ++seed) {
            Generator generator(seed);
            Draft war = randomWar(generator);
            for (int step = 0; step < 20 + seed; ++step)
                play(war, generator);
            Draft daily = war;
            passInStepsOf(daily, 1, 30);
            passInStepsOf(war, 30, 30);
            QVERIFY2(same(daily, war), qPrintable(QString::number(seed)));
            QVERIFY(daily.entries == war.entries);
        }
    }

    void theFileChecksAndUndoes()
    {
        for (int seed = 0; seed < 2; ++seed) {
            Generator generator(seed);
            const ScratchCampaign file([&](Draft& draft) { draft = randomWar(generator); });
            Document document(file.path());
            const Rows first = document.store().rows();
            for (int step = 0; step < 150; ++step)
                errorOf([&] { document.edit([&](Draft& draft) { randomWarDeed(draft, generator); }); });
            QCOMPARE(Document(file.path()).check(), QStringList());
            QVERIFY(same(Document(file.path()).campaign(), document.campaign()));
            while (document.store().nextStep(Direction::Undo))
                document.travel(Direction::Undo);
            QVERIFY(document.store().rows() == first);
        }
    }

    void secretsStaySecret()
    {
        int read = 0;
        for (int seed = 0; seed < 10; ++seed) {
            Generator generator(seed);
            Draft war = randomWar(generator);
            for (int step = 0; step < 150; ++step) {
                play(war, generator);
                const Campaign known = whatPlayersKnow(war);
                QCOMPARE(brokenInvariants(known), QStringList());
                Draft other = war;
                ++other.editSettings().seed;
                other.add(Army{.name = "Ambush", .place = war.places.begin()->id});
                QStringList hidden{war.places.begin()->name};
                for (const Army& was : war.armies) {
                    if (isPlayers(war, was.faction))
                        continue;
                    Army& army = other.armies.edit(was.id);
                    army.supplies = 1;
                    army.hungryDays += 3;
                    army.way.clear();
                    army.notes.gm = "Secret";
                    army.units.front().wounded += 9;
                    if (army.knowledge != Knowledge::Known) {
                        army.units.front().soldiers += 50'000;
                        army.leg.reset();
                        army.place = {};
                    }
                    if (army.knowledge == Knowledge::Hidden && std::ranges::count_if(war.armies, [&](const Army& any) {
                                                                   return any.name.contains(army.name);
                                                               }) == 1)
                        hidden << army.name;
                }
                QVERIFY(same(whatPlayersKnow(other), known));
                for (const Entry& entry : war.entries) {
                    const QString text = playersMayRead(war, entry) ? words(entry.phrase) : QString();
                    read += text.isEmpty() ? 0 : 1;
                    for (const QString& name : std::as_const(hidden))
                        QVERIFY2(!text.contains(name), qPrintable(text));
                }
            }
        }
        QVERIFY(read > 100);
    }
};

QTEST_GUILESS_MAIN(RandomWarsTest)
#include "random_wars_test.moc"
