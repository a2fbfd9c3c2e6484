#include "core/systems/engine/engine_counsel.h"

#include "core/base/text.h"
#include "core/council/engine/odds.h"
#include "core/systems/engine/umpire.h"
#include "core/systems/engine/words.h"

namespace wt::engine {
namespace {

/// The rolls that the table is waiting for, or else those of the last step that had any, as they were before it.
std::vector<Roll> latestRolls(const Fight& fight)
{
    std::vector<Roll> rolls = fight.table().rolls;
    for (int i = fight.stepCount() - 1; i >= 0 && rolls.empty(); --i)
        rolls = fight.step(i).report.rolls;
    for (Roll& roll : rolls)
        roll.answer.thrown = {};
    return rolls;
}

class EngineCounsel : public Counsel {
    Q_DECLARE_TR_FUNCTIONS(EngineCounsel)

public:
    explicit EngineCounsel(const Rulebook& rulebook) : m_rulebook(rulebook) {}

    QStringList cards() const override { return m_rulebook.cards(); }

    Prospect prospect(const Record& record, const council::Commanders& commanders,
                      std::optional<int> moment) const override
    {
        const Fight fight(m_rulebook, record);
        const Position position = moment ? fight.before(fight.stepsBy(*moment)) : fight.now();
        // A refusal is put into words wherever it comes.
        Prospect prospect = m_rulebook.outlook(position);
        prospect.scenario = [&book = m_rulebook, silent = m_rulebook.scenario(position, commanders)] {
            return council::Playout([&book, playout = silent()](Generator& generator, council::Tally& tally) {
                try {
                    playout(generator, tally);
                } catch (const Refusal& refusal) {
                    throw Error(words(book, refusal.why));
                }
            });
        };
        prospect.steps = m_rulebook.turnsName();
        prospect.assumption.prepend(tr("It is played on from the last step that was resolved.") + u' ');
        if (m_rulebook.needs().abilities)
            prospect.assumption += u' ' + tr("A rating that was never given counts as B%1.").arg(assumedExponent);
        return prospect;
    }

    void playOut(Draft& draft, BattleId battle, Tempers tempers) const override
    {
        Umpire(m_rulebook, draft, battle).playOut(tempers);
    }

    QJsonObject odds(const Record& record) const override
    {
        constexpr double rarest = 1e-12;
        const std::vector<Roll> rolls = latestRolls(Fight(m_rulebook, record));
        if (rolls.empty())
            throw Error("steps: " + tr("There is no roll to give the odds of."));
        QJsonArray all;
        for (std::size_t i = 0; i < rolls.size(); ++i) {
            const std::optional<council::RollOdds> odds = oddsOf(m_rulebook, rolls, i);
            if (!odds)
                throw Error("steps: " + describeLack(rolls[i]));
            QJsonArray scores;
            for (int score = odds->scores.least(); score <= odds->scores.most(); ++score) {
                if (const double chance = odds->scores.chanceOf(score); chance >= rarest)
                    scores << QJsonObject{{"score", score}, {"p", chance}};
            }
            all << QJsonObject{{"roll", qs(rolls[i].answer.call.id)},
                               {"side", rolls[i].answer.call.side},
                               {"title", words(m_rulebook, rolls[i].title)},
                               {"pass", json::write(odds->pass)},
                               {"scores", scores}};
        }
        return {{"rolls", all}};
    }

    QJsonObject advice(const Record& record, int side, Temperament temperament, qint64 seed) const override
    {
        if (cards().isEmpty())
            throw Error(tr("%1 has no scripts to advise on.").arg(m_rulebook.name()));
        Generator generator(seed, {side});
        return m_rulebook.advice(Fight(m_rulebook, record).now(), side, temperament, generator);
    }

private:
    const Rulebook& m_rulebook;
};

} // namespace

std::optional<council::RollOdds> oddsOf(const Rulebook& rulebook, std::span<const Roll> rolls, std::size_t index)
{
    const Roll& roll = rolls[index];
    if (roll.score() || roll.veiled || roll.lack != Lack::Nothing)
        return std::nullopt;
    return oddsOf(roll, rulebook.mayBeContested(roll.answer.call) ? rivalOf(rolls, index) : nullptr);
}

std::unique_ptr<Counsel> counselFor(const Rulebook& rulebook)
{
    return std::make_unique<EngineCounsel>(rulebook);
}

} // namespace wt::engine
