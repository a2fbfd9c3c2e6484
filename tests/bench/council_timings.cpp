// The war council's speed and strength. `council` needs a python3 that can import icepool.

#include "core/base/files.h"
#include "core/council/pitched/counsel.h"
#include "core/council/pitched/odds.h"
#include "core/dice/burning_wheel_odds.h"
#include "core/exchange/battle_file.h"
#include "core/systems/counsel.h"
#include "core/systems/systems.h"
#include "tests/bench/bench.h"
#include "tests/support/commander_trials.h"
#include "tests/support/openings.h"

#include <QProcess>
#include <QRegularExpression>

#include <cstdio>

namespace wt::test {
namespace {

using Kind = council::Commander::Kind;

/// A figure for which more is better.
void reportAtLeast(const QString& what, double value, double least)
{
    std::printf("%s: %.3f, against a target of at least %g\n", qPrintable(what), value, least);
    if (value < least)
        report(what + ", short by", least - value, "", 0);
    std::fflush(stdout);
}

double icepoolMilliseconds()
{
    QProcess python;
    python.start("python3", {"-m", "timeit", "-n1", "-r1", "-u", "msec", "-s", "from icepool import d6",
                             "plain = [n @ d6.map(lambda face: int(face >= 4)) for n in range(1, 31)]",
                             "die = d6.explode(depth=9).map(lambda total: total // 6 + (total % 6 >= 4))",
                             "opened = [n @ die for n in range(1, 31)]", "[a - b for a in plain for b in opened]"});
    python.waitForFinished(-1);
    const QRegularExpressionMatch time =
        QRegularExpression(R"((\S+) msec)").match(QString::fromUtf8(python.readAllStandardOutput()));
    if (!time.hasMatch())
        throw Error("icepool could not be timed: " + QString::fromUtf8(python.readAllStandardError()));
    return time.captured(1).toDouble();
}

double fastestOf(int runs, const std::function<void()>& run)
{
    double fastest = millisecondsOf(run);
    while (--runs > 0)
        fastest = std::min(fastest, millisecondsOf(run));
    return fastest;
}

/// With nothing cached, as icepool starts.
void workOutMargins()
{
    std::vector<Chances> plain;
    std::vector<Chances> opened;
    for (int dice = 1; dice <= 30; ++dice) {
        plain.push_back(bw::chancesOf({dice}));
        opened.push_back(bw::chancesOf({.dice = dice, .open = true}));
    }
    std::vector<Chances> margins;
    margins.reserve(plain.size() * opened.size());
    for (const Chances& one : plain) {
        for (const Chances& other : opened)
            margins.push_back(one - other);
    }
}

void timeCouncil()
{
    const pitched::Opening mirror = mirrorOpening();
    measure("The council's first script", 250, 1, [&](int) { councilMix(mirror, 0, {}); });
    measure("The 8 x 8 table", 1, 200, [&](int) { tradesOf(mirror, 0, 0); });
    for (const System* system : allSystems()) {
        const BattleFile example = readBattleFile(WARTABLE_SOURCE "/docs/examples/" + system->id() + ".json", 1);
        measure("A forecast: " + system->name(), 100, 11, [&](int) {
            council::simulate(counselOf(system->id()).prospect(example.record, {}, 0).scenario, {.threads = 2});
        });
    }

    constexpr int battles = 3'000'000;
    const council::Scenario random = scenarioOf(mirror, {{{Kind::Random}, {Kind::Random}}});
    const double alone = fastestOf(3, [&] { council::simulate(random, {battles}); });
    const double paired = fastestOf(3, [&] { council::simulate(random, {.battles = battles, .threads = 2}); });
    reportAtLeast("Millions of random battles a second", battles / alone / 1000, 1.5);
    reportAtLeast("Times that on two threads", alone / paired, 1.8);

    const double ours = fastestOf(5, workOutMargins);
    const double theirs = icepoolMilliseconds();
    reportAtLeast(QStringLiteral("Margins in %1 ms, and icepool's in %2 ms: times faster").arg(ours).arg(theirs),
                  theirs / ours, 1000);
}

void tryCouncil()
{
    constexpr int battles = 2000;
    const auto nameOf = [](council::Script script) {
        const QStringList cards = counselOf("pitched-battle").cards();
        return QStringList{cards[council::cardOf(script, 0)], cards[council::cardOf(script, 1)],
                           cards[council::cardOf(script, 2)]}
            .join(u'/');
    };
    const pitched::Opening mirror = mirrorOpening();
    reportAtLeast("Against random", scoreOf(mirror, 0, {Kind::Council}, {Kind::Random}, battles), 0.78);
    const council::Script hardest = hardestScript(mirror);
    reportAtLeast("Against the hardest script, " + nameOf(hardest),
                  scoreOf(mirror, 0, {Kind::Council}, {Kind::Fixed, {}, hardest}, battles), 0.48);

    reportAtLeast("On random armies, against random", scoreOnRandomArmies({Kind::Random}), 0.6);
    for (const council::Script script : {hardest, council::scriptOf(0, 0, 0), council::scriptOf(4, 4, 0),
                                         council::scriptOf(5, 0, 4), council::scriptOf(0, 0, 1)})
        reportAtLeast("On random armies, against " + nameOf(script), scoreOnRandomArmies({Kind::Fixed, {}, script}),
                      0.48);
}

/// The example's companies are not equal, so the council plays each.
void tryCompanyCouncil()
{
    constexpr int battles = 200;
    const BattleFile example = readBattleFile(WARTABLE_SOURCE "/docs/examples/company-battle.json", 1);
    const auto scoreAgainst = [&](const council::Commander& enemy) {
        double sum = 0;
        for (const int side : {0, 1}) {
            council::Commanders both{enemy, enemy};
            both[side] = {Kind::Council};
            const Prospect prospect = counselOf(example.system->id()).prospect(example.record, both, 0);
            sum += council::simulate(prospect.scenario, {.battles = battles, .threads = 2}).scoreOf(side);
        }
        return sum / 2;
    };
    reportAtLeast("In Company Battle, against random", scoreAgainst({Kind::Random}), 0.6);
    reportAtLeast("In Company Battle, against steady", scoreAgainst({Kind::Steady}), 0.48);
}

const PlainTimings companyStrength("company-commander", tryCompanyCouncil);
const PlainTimings councilSpeed("council", timeCouncil);
const PlainTimings councilStrength("commander", tryCouncil);

} // namespace
} // namespace wt::test
