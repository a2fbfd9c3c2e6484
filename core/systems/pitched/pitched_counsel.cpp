#include "core/base/error.h"
#include "core/council/pitched/counsel.h"
#include "core/council/pitched/odds.h"
#include "core/rules/pitched/sources.h"
#include "core/systems/pitched/computer.h"
#include "core/systems/pitched/faults.h"
#include "core/systems/pitched/pitched_json.h"
#include "core/systems/pitched/umpire.h"
#include "core/systems/pitched/words.h"

namespace wt::pitched {
namespace {

/// The volley that lies face up, or else the last one fought, without the rolls that the program made for it.
Opening lastVolleyOf(Fight fight)
{
    Opening opening = openingOf(fight);
    const std::optional<int> last = fight.stepOfVolley(fight.state().volley - 1);
    if (opening.revealed || !last)
        return opening;
    Volley volley = std::get<Volley>(fight.step(*last).orders);
    for (Order& order : volley) {
        for (bw::Throw* thrown : {&order.rolled.test, &order.rolled.attack, &order.rolled.defence, &order.rolled.steel})
            *thrown = thrown->byProgram() ? bw::Throw() : *thrown;
    }
    fight.truncate(*last);
    return {fight.setup(), fight.state(), volley};
}

class PitchedCounsel : public Counsel {
    Q_DECLARE_TR_FUNCTIONS(PitchedCounsel)

public:
    QStringList cards() const override
    {
        QStringList ids;
        for (const Action action : pitched::cards)
            ids << json::write(action).toString();
        return ids;
    }

    Prospect prospect(const Record& record, const council::Commanders& commanders,
                      std::optional<int> moment) const override
    {
        Fight fight(record);
        if (const std::optional<int> next = moment ? fight.stepOfVolley(*moment) : std::nullopt) {
            fight.truncate(*next);
            fight.setTable({});
        }
        const Opening opening = openingOf(fight);
        Prospect prospect{explained(opening.setup, [&] { return scenarioOf(opening, commanders); }),
                          {.title = tr("Risk of wounds"),
                           .reading = tr("%1, badly %2"),
                           .hint = tr("The chance of any wound, and of one that is worse than superficial.")}};
        for (const int s : bothSides) {
            for (const Leader& leader : opening.setup.sides[s].forces.leaders)
                prospect.perils.whom[s] << QString::fromStdString(leader.name);
        }
        for (const Action action : pitched::cards)
            prospect.cardNames << nameOf(action);
        prospect.steps = tr("Volleys");
        prospect.assumption = tr("Each side mixes the scripts that suit its army, and flees when the day is lost. "
                                 "Hidden cards are not used, and nobody spends artha.");
        if (needsStandIns(opening))
            prospect.assumption += u' ' + describeStandIns();
        return prospect;
    }

    void playOut(Draft& draft, BattleId battle, Tempers tempers) const override
    {
        Umpire(draft, battle).playOut(tempers);
    }

    QJsonObject odds(const Record& record) const override
    {
        constexpr double rarest = 1e-12;
        const Opening opening = lastVolleyOf(Fight(record));
        if (!opening.revealed)
            throw Error("volleys: " + tr("There is no volley to give the odds of."));
        const VolleyOdds odds =
            explained(opening.setup, [&] { return oddsOf(opening.setup, opening.state, *opening.revealed); });
        if (odds.lacking)
            throw Error(
                QStringLiteral("volleys[%1]: ").arg(opening.state.volley) +
                explainLack(opening.setup, *odds.lacking, testBehind(opening.setup, *opening.revealed, *odds.lacking)));
        QJsonArray outcomes;
        for (const auto& [pair, chance] : odds.dispositions) {
            if (chance >= rarest)
                outcomes << QJsonObject{{"disposition", json::write(pair)}, {"p", chance}};
        }
        return {{"outcomes", outcomes}};
    }

    QJsonObject advice(const Record& record, int side, Temperament temperament, qint64 seed) const override
    {
        const Opening opening = openingOf(Fight(record));
        const State& state = opening.state;
        if (state.outcome || !state.mustered || state.slot() != 0 || opening.revealed)
            throw Error("volleys: " + (state.outcome ? tr("The battle is over.")
                                                     : tr("Advice is given between exchanges, after the muster.")));
        Generator generator(seed, {state.volley, side});
        return {{"script", json::write(explained(opening.setup, [&] {
                     return ordersOf(opening, side, councilMix(opening, side, temperament).draw(generator));
                 }))}};
    }
};

} // namespace

const Counsel& counsel()
{
    static const PitchedCounsel instance;
    return instance;
}

} // namespace wt::pitched
