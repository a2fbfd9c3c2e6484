#include "app/council_commands.h"

#include "core/base/error.h"
#include "core/campaign/campaign_json.h"
#include "core/exchange/battle_file.h"
#include "core/systems/counsel.h"
#include "core/systems/systems.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QThread>

namespace wt {
namespace {

struct CouncilCommands {
    Q_DECLARE_TR_FUNCTIONS(CouncilCommands)
};

QCommandLineOption seedOption()
{
    return {"seed", CouncilCommands::tr("Makes the result repeatable, on any machine."), "N"};
}

/// Reads the battle, and prints what `answer` makes of it. An Error is given the file's name.
void consult(const Invocation& invocation,
             const std::function<QJsonObject(const Counsel&, const Record&, qint64)>& answer)
{
    const qint64 seed = invocation.integer("seed", 0, json::mostId).value_or(QRandomGenerator::system()->generate());
    const BattleFile battle = readBattleFile(invocation.operand(0), seed, ReadTo::LastStep);
    QJsonObject result;
    try {
        result = answer(counselOf(battle.system->id()), battle.record, seed);
    } catch (const Error& error) {
        throw Error(invocation.operand(0) + ": " + error.message());
    }
    print(json::indented(result));
}

std::optional<Temperament> temperamentNamed(const QString& name)
{
    const auto found =
        std::ranges::find(temperaments, name, [](Temperament each) { return json::write(each).toString(); });
    return found == temperaments.end() ? std::nullopt : std::optional(*found);
}

council::Commander commanderNamed(const QString& typed, const QStringList& cards)
{
    using Kind = council::Commander::Kind;
    const QString name = typed.trimmed().toLower();
    if (name == "random" || name == "steady" || name == "council")
        return {name == "random" ? Kind::Random : name == "steady" ? Kind::Steady : Kind::Council};
    if (const std::optional<Temperament> temperament = temperamentNamed(name))
        return {Kind::Council, *temperament};
    if (!name.startsWith("script:"))
        throw UsageError{CouncilCommands::tr("\"%1\" is no commander.").arg(typed)};
    if (cards.isEmpty())
        throw UsageError{CouncilCommands::tr("This battle's system has no scripts.")};
    std::vector<int> script;
    for (const QString& card : name.section(u':', 1).split(u'/'))
        script.push_back(static_cast<int>(cards.indexOf(card.trimmed())));
    if (script.size() != council::scriptLength || std::ranges::min(script) < 0)
        throw UsageError{CouncilCommands::tr("\"%1\" is no script. It needs three of these, with / between them: %2.")
                             .arg(typed, cards.join(", "))};
    return {.kind = Kind::Fixed, .script = council::scriptOf(script[0], script[1], script[2])};
}

void runOdds(const Invocation& invocation)
{
    consult(invocation, [](const Counsel& counsel, const Record& record, qint64) { return counsel.odds(record); });
}

void runSimulate(const Invocation& invocation)
{
    constexpr qint64 mostBattles = 1'000'000'000'000;
    constexpr int mostThreads = 256;
    council::Run run{.battles = invocation.integer("battles", 1, mostBattles).value_or(council::forecastBattles),
                     .threads = static_cast<int>(
                         invocation.integer("threads", 1, mostThreads).value_or(QThread::idealThreadCount()))};
    const QStringList names = invocation.text("commanders").split(u',');
    if (names.size() != 2)
        throw UsageError{CouncilCommands::tr("--commanders takes two, with a comma between them.")};
    consult(invocation, [&](const Counsel& counsel, const Record& record, qint64 seed) {
        const council::Commanders commanders{commanderNamed(names[0], counsel.cards()),
                                             commanderNamed(names[1], counsel.cards())};
        run.seed = static_cast<std::uint64_t>(seed);
        QElapsedTimer timer;
        timer.start();
        const council::Tally tally = simulate(counsel.prospect(record, commanders, {}).scenario, run);
        return QJsonObject{{"wins", json::write(std::array{tally.sides[0].wins, tally.sides[1].wins})},
                           {"draws", json::write(tally.draws())},
                           {"volleys", json::write(tally.volleys())},
                           {"seconds", static_cast<double>(timer.nsecsElapsed()) / 1e9}};
    });
}

void runAdvise(const Invocation& invocation)
{
    const std::optional<qint64> side = invocation.integer("side", 0, 1);
    const std::optional<Temperament> temperament = temperamentNamed(invocation.text("temperament").toLower());
    if (!side)
        throw UsageError{CouncilCommands::tr("--side is missing.")};
    if (!temperament)
        throw UsageError{CouncilCommands::tr("\"%1\" is no temperament.").arg(invocation.text("temperament"))};
    consult(invocation, [&](const Counsel& counsel, const Record& record, qint64 seed) {
        return counsel.advice(record, static_cast<int>(*side), *temperament, seed);
    });
}

} // namespace

Command oddsCommand()
{
    return {"odds",
            "BATTLE",
            CouncilCommands::tr("Prints the exact chance of each result of a battle file's last volley, as JSON."),
            {seedOption()},
            runOdds};
}

Command simulateCommand()
{
    return {
        "simulate",
        "BATTLE",
        CouncilCommands::tr("Plays a battle on many times from where its file ends, and prints the count as JSON."),
        {{"battles", CouncilCommands::tr("How many. 10,000 unless you say."), "N"},
         {"commanders",
          CouncilCommands::tr("Two of: steady, random, council, rash, cautious, cunning, script:attack/defend/flank."),
          "A,B", "steady,steady"},
         seedOption(),
         {"threads", CouncilCommands::tr("How many cores to use. The result is the same."), "N"}},
        runSimulate};
}

Command adviseCommand()
{
    return {"advise",
            "BATTLE",
            CouncilCommands::tr("Prints the council's script for the next exchange, as JSON."),
            {{"side", CouncilCommands::tr("Whose script: 0 or 1."), "SIDE"},
             {"temperament", CouncilCommands::tr("balanced, rash, cautious or cunning."), "NAME", "balanced"},
             seedOption()},
            runAdvise};
}

} // namespace wt
