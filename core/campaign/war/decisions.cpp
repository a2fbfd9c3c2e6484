#include "core/campaign/war/decisions.h"

#include "core/campaign/aftermath/aftermath.h"
#include "core/campaign/campaign_json.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/meetings.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/sieges.h"
#include "core/campaign/war/tidy.h"
#include "core/campaign/war/trials.h"

namespace wt {

Phrase headlineOf(const Campaign& campaign, const Decision& decision)
{
    const QString army = campaign.nameOf(decision.army);
    const QString place = campaign.nameOf(decision.place);
    switch (decision.kind) {
    case DecisionKind::Meeting:
        return {decision.place ? "meeting.at" : "meeting.near",
                {army, namesOf(campaign, encounterOf(campaign, decision.army).foes),
                 campaign.nameOf(nearestPlace(campaign.armies[decision.army]))}};
    case DecisionKind::HostilePlace:
        return {"meeting.place", {army, place}};
    case DecisionKind::Relief:
        return {"meeting.relief", {army, place}};
    case DecisionKind::Arrival:
        return {"meeting.battle", {army, campaign.nameOf(decision.battle)}};
    case DecisionKind::Yield:
        return {"siege.yielding", {place}};
    case DecisionKind::Test:
        return {"trial." + json::write(decision.trial).toString(),
                {campaign.nameOf(decision.leader), decision.trial == Trial::Forage ? army : place,
                 term("wound." + json::write(decision.severity).toString())}};
    case DecisionKind::StoresOut:
        return {"stores.out", {place}};
    case DecisionKind::SuppliesOut:
        return {"supply.out", {army}};
    case DecisionKind::Appointment:
        break;
    }
    return {"gm.entry", {decision.text}};
}

bool isNotice(DecisionKind kind)
{
    return kind >= DecisionKind::StoresOut;
}

void dismiss(Draft& draft, DecisionId id)
{
    const Decision decision = draft.decisions[id];
    draft.decisions.remove(id);
    if (const Siege* siege = siegeAt(draft, decision.place); siege && decision.kind == DecisionKind::Yield)
        announce(draft, {"siege.holds", {draft.nameOf(decision.place)}}, subjects(decision.place, siege->besiegers[0]));
    else if (draft.label.kind.isEmpty())
        draft.label = {"step.noted"};
}

void dismissNotices(Draft& draft)
{
    for (const Decision& decision : Table(draft.decisions)) {
        if (isNotice(decision.kind))
            dismiss(draft, decision.id);
    }
}

void decideByDefault(Draft& draft, DecisionId id)
{
    const Decision decision = draft.decisions[id];
    if (decision.kind == DecisionKind::Test)
        return answerTest(draft, id);
    if (const Siege* siege = siegeAt(draft, decision.place);
        decision.kind == DecisionKind::Yield && siege && !battleAt(draft, decision.place)) {
        const Result result = yieldOf(draft, siege->id);
        return applyAftermath(draft, result, proposeAftermath(draft, result));
    }
    if (!isMeeting(decision.kind))
        return dismiss(draft, id);
    const Encounter encounter = encounterOf(draft, decision.army);
    const bool hasCome = encounter.kind == DecisionKind::HostilePlace && encounter.hostilePlace && !encounter.siege &&
                         draft.armies[decision.army].way.empty();
    if (hasCome && draft.places[encounter.place].fort > 0)
        laySiege(draft, decision.army);
    else if (hasCome && encounter.garrison.empty())
        occupy(draft, id);
    else
        letPass(draft, id);
}

void decideAllByDefault(Draft& draft)
{
    while (!draft.decisions.empty()) {
        const DecisionId first = draft.decisions.begin()->id;
        decideByDefault(draft, first);
        draft.decisions.remove(first);
        tidyDay(draft);
    }
}

} // namespace wt
