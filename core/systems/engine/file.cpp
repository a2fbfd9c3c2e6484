#include "core/systems/engine/file.h"

#include "core/base/text.h"
#include "core/rules/common/names.h"
#include "core/systems/engine/words.h"

#include <QCoreApplication>

namespace wt::engine {
namespace {

struct FiledStep {
    QString stage;
    Boxed orders;
    std::vector<Answer> rolls;
    std::optional<Ruling> ruling;
    std::optional<Step> result;

    bool operator==(const FiledStep&) const = default;
};

struct File {
    Footing footing;
    std::vector<FiledStep> steps;
    bool playsOn = false;
    std::optional<Table> table;
};

const json::Fields& schema(json::Tag<FiledStep>)
{
    using json::field;
    static const json::Fields all{field<&FiledStep::stage>("step"), field<&FiledStep::orders>("orders"),
                                  field<&FiledStep::rolls>("rolls"), field<&FiledStep::ruling>("ruling"),
                                  field<&FiledStep::result>("result")};
    return all;
}

const json::Fields& schema(json::Tag<File>)
{
    using json::field;
    static const json::Fields all{field<&File::footing, &Footing::sides>("sides").required(),
                                  field<&File::footing, &Footing::terms>("terms"), field<&File::steps>("steps"),
                                  field<&File::playsOn>("play_on"), field<&File::table>("table")};
    return all;
}

class FileReader {
    Q_DECLARE_TR_FUNCTIONS(FileReader)

public:
    FileReader(const Rulebook& rulebook, const File& file, qint64 seed)
        : fight(rulebook, completed(rulebook, file.footing), file.table.value_or(Table{.seed = seed})),
          m_rulebook(rulebook)
    {
        const json::At steps{.key = "steps"};
        for (qsizetype i = 0; i < std::ssize(file.steps); ++i) {
            try {
                explaining(rulebook, [&] { read(file.steps[i]); });
            } catch (const Error& error) {
                steps.item(i).fail(error.message());
            }
        }
        if (file.playsOn)
            explaining(rulebook, [&] { playOn([&] { return fight.progress(); }, [&] { improvise(); }); });
        if (file.table && !file.playsOn)
            fight.lay(*file.table);
        else
            fight.layAnew();
    }

    Fight fight;

private:
    static Footing completed(const Rulebook& rulebook, Footing footing)
    {
        const json::At sides{.key = "sides"};
        for (const int side : bothSides) {
            const force::Forces& forces = footing.sides[side].forces;
            if (std::ssize(forces.units) > force::mostUnits || std::ssize(forces.leaders) > force::mostLeaders)
                sides.item(side).fail(tr("a side can have at most %1 units and %2 leaders")
                                          .arg(force::mostUnits)
                                          .arg(force::mostLeaders));
            for (int i = 0; i < std::ssize(forces.leaders); ++i) {
                if (indexOfName(forces.leaders, forces.leaders[i].name) != i)
                    sides.item(side).fail(tr("two leaders are named “%1”").arg(qs(forces.leaders[i].name)));
            }
        }
        rulebook.complete(footing);
        return footing;
    }

    const StageSpec& due() const { return m_rulebook.stages()[fight.progress().stage]; }

    void read(const FiledStep& filed)
    {
        if (filed.result) {
            require(fight.stepCount() < mostSteps, "engine.too-long", mostSteps);
            Step step = *filed.result;
            step.orders = filed.orders;
            step.ruling = filed.ruling;
            fight.append(step);
            return;
        }
        if (filed.ruling)
            return fight.rule(*filed.ruling);
        json::Names stages;
        std::ranges::transform(m_rulebook.stages(), std::back_inserter(stages), &StageSpec::id);
        const int stage =
            filed.stage.isEmpty() ? fight.progress().stage : json::readName(filed.stage, stages, {.key = "step"});
        while (!fight.progress().outcome && fight.progress().stage != stage && due().isRoutine)
            improvise();
        // With the program's dice, nobody could know when the battle would end.
        if (fight.progress().outcome && filed.rolls.empty())
            return;
        require(!fight.progress().outcome, "engine.over");
        if (fight.progress().stage != stage)
            throw Error(tr("the battle is waiting for a step \"%1\", not \"%2\"").arg(due().id, filed.stage));
        play(m_rulebook.suggest(fight.now(), filed.orders.json(), {.key = "orders"}), filed.rolls, false);
    }

    void improvise()
    {
        Generator whim = fight.generatorFor({"orders"});
        play(m_rulebook.improvise(fight.now(), whim, {}), {}, true);
    }

    void play(const Boxed& orders, const std::vector<Answer>& answers, bool assumes)
    {
        Referee referee(answers, [&](const Roll& roll) {
            return assumes || roll.lack == Lack::Nothing ? std::optional(fight.generatorFor(roll.answer.call))
                                                         : std::nullopt;
        });
        if (!fight.advance(orders, referee)) {
            const Roll& lacking = *std::ranges::find_if_not(referee.report.rolls, &Roll::isAnswered);
            throw Error(tr("%1 The file does not say.").arg(describeLack(lacking)));
        }
        const std::vector<Roll>& made = fight.step(fight.stepCount() - 1).report.rolls;
        for (const Answer& answer : answers) {
            const auto roll = std::ranges::find_if(
                made, [&](const Roll& each) { return each.answer == answer || each.answer.call == answer.call; });
            if (roll == made.end())
                throw Error(tr("this step calls for no roll \"%1\" of side %2 with index %3")
                                .arg(qs(answer.call.id), number(answer.call.side), number(answer.call.index)));
            if (roll->score() < 0 && !std::holds_alternative<sifrp::Pool>(roll->pool))
                throw Error(tr("the score of \"%1\" is below 0").arg(qs(answer.call.id)));
        }
    }

    const Rulebook& m_rulebook;
};

} // namespace

Fight readFight(const Rulebook& rulebook, const QJsonObject& body, qint64 seed, ReadTo stop)
{
    auto file = json::read<File>(body);
    file.playsOn = file.playsOn && stop == ReadTo::End;
    return FileReader(rulebook, file, seed).fight;
}

QJsonObject writeFight(const Fight& fight)
{
    File file{.footing = fight.opening(), .table = fight.table()};
    for (int i = 0; i < fight.stepCount(); ++i) {
        Step step = fight.step(i);
        FiledStep& filed = file.steps.emplace_back();
        filed.orders = std::exchange(step.orders, {});
        filed.ruling = std::exchange(step.ruling, {});
        if (!filed.ruling)
            filed.stage = fight.rulebook().stages()[fight.progressBefore(i).stage].id;
        std::ranges::transform(step.report.rolls, std::back_inserter(filed.rolls), &Roll::answer);
        filed.result = std::move(step);
    }
    return json::write(file).toObject();
}

QJsonObject resultsOf(const Fight& fight)
{
    QJsonArray log;
    for (int i = 0; i < fight.stepCount(); ++i) {
        for (const LogLine& line : linesOf(fight.rulebook(), fight.step(i).report))
            log.append(line.text);
    }
    QJsonObject results = fight.rulebook().results(fight.now());
    results.insert(u"strength", json::write(fight.history()));
    results.insert(u"outcome", json::write(fight.progress().outcome));
    results.insert(u"log", log);
    return results;
}

} // namespace wt::engine
