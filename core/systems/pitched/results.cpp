#include "core/rules/pitched/outcome.h"
#include "core/rules/pitched/sources.h"
#include "core/systems/pitched/file.h"
#include "core/systems/pitched/pitched_json.h"

namespace wt::pitched {
namespace {

QJsonObject rollsOf(const Step& step, int side)
{
    QJsonObject rolls;
    for (const auto& [request, successes, earned] : step.report.rolls) {
        // A Steel test is listed with the Coerce that forced it.
        if ((request.roll == Roll::Steel ? enemyOf(request.side) : request.side) != side)
            continue;
        QJsonObject roll{{"dice", request.terms.total()}, {"successes", successes}};
        roll.insert(request.baseOb ? "ob" : "penalty", request.baseOb ? request.ob() : request.penalty.total());
        if (const auto& faces = throwFor(std::get<Volley>(step.orders), request).details.faces; !faces.empty())
            roll.insert("faces", json::write(faces));
        rolls.insert(json::write(request.roll).toString(), roll);
    }
    return rolls;
}

QJsonObject entryOf(const State& before, const Step& step, int s)
{
    const SideState& side = step.state.sides[s];
    std::optional<bw::Severity> wound;
    for (const Event& event : step.report.events) {
        if (event.what == Happening::Wounded && event.side == s && event.amount < std::ssize(bw::severities))
            wound = bw::severities[event.amount];
    }
    return {{"action", json::write(actionIn(std::get<Volley>(step.orders), before, s))},
            {"rolls", rollsOf(step, s)},
            {"disposition", side.disposition},
            {"fort", side.fort()},
            {"carried_dice", side.carriedDice},
            {"carried_ob", side.carriedOb},
            {"hesitates", side.hesitates},
            {"wound", json::write(wound)}};
}

QJsonValue spoilsJson(const std::optional<Spoils>& spoils)
{
    if (!spoils)
        return {};
    QJsonObject shares{{"land", spoils->land}};
    if (spoils->intent >= Intent::Capture) {
        shares.insert("funds", spoils->funds);
        shares.insert("cash", spoils->cash);
    }
    if (spoils->intent == Intent::Kill) {
        shares.insert("hurt", spoils->hurt);
        shares.insert("dead", spoils->dead);
    }
    return shares;
}

} // namespace

QJsonObject resultsOf(const Fight& fight)
{
    QJsonValue start;
    QJsonArray volleys;
    for (int i = 0; i < fight.stepCount(); ++i) {
        const Step& step = fight.step(i);
        if (std::holds_alternative<MusterCall>(step.orders))
            start = QJsonArray{step.state.sides[0].start, step.state.sides[1].start};
        if (std::holds_alternative<Volley>(step.orders))
            volleys.append(QJsonArray{entryOf(fight.stateBefore(i), step, 0), entryOf(fight.stateBefore(i), step, 1)});
    }
    QJsonValue outcome;
    if (const std::optional<Outcome>& ended = fight.state().outcome) {
        outcome = QJsonObject{{"ended_by", json::write(ended->cause)},
                              {"winner", json::write(ended->winner)},
                              {"spoils", spoilsJson(spoilsOf(fight.setup(), fight.state()))}};
    }
    return {{"start", start}, {"volleys", volleys}, {"outcome", outcome}};
}

} // namespace wt::pitched
