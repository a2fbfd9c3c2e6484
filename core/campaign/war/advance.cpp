#include "core/campaign/war/advance.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/movement.h"
#include "core/campaign/war/recovery.h"
#include "core/campaign/war/sieges.h"
#include "core/campaign/war/supply.h"
#include "core/campaign/war/tidy.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Advance {
    Q_DECLARE_TR_FUNCTIONS(Advance)
};

void keepAppointments(Draft& draft)
{
    for (const Appointment& due : Table(draft.appointments)) {
        if (due.day > draft.today())
            continue;
        writeEntry(draft, draft.today(), due.text, due.subjects, due.playersKnow);
        draft.add(Decision{.kind = DecisionKind::Appointment, .day = draft.today(), .text = due.text});
        draft.appointments.remove(due.id);
    }
}

/// The armies whose battles have already been fought through today, and through its night.
QSet<ArmyId> embattledArmies(const Campaign& campaign)
{
    QSet<ArmyId> embattled;
    for (const Battle& battle : campaign.battles) {
        if (!battle.isOpen() || !battle.hasNights || battle.clock() < campaign.today())
            continue;
        for (const BattleSide& side : battle.sides)
            embattled.unite({side.armies.begin(), side.armies.end()});
    }
    return embattled;
}

/// Returns whether an army came to the end of its march.
bool passDay(Draft& draft, const Roads& roads)
{
    if (draft.today() >= mostDay)
        throw Error(Advance::tr("The calendar can count no further."));
    ++draft.editSettings().day;
    const bool arrived = moveArmies(draft, roads);
    keepAppointments(draft);
    pressSieges(draft);
    feedArmies(draft, roads);
    recover(draft, embattledArmies(draft));
    restPlaces(draft);
    tidyDay(draft);
    return arrived;
}

/// Returns whether it stopped for something.
bool passDays(Draft& draft, int days, bool stopsAtArrival)
{
    if (const QString why = whyTimeStands(draft); !why.isEmpty())
        throw Error(why);
    const Roads roads(draft);
    const Day start = draft.today();
    bool stopped = false;
    while (!stopped && draft.today() < start + days)
        stopped = (passDay(draft, roads) && stopsAtArrival) || !draft.decisions.empty();
    for (const Battle& battle : draft.battles) {
        if (const int rested = draft.today() - battle.clock(); battle.isOpen() && rested > 0)
            draft.battles.edit(battle.id).daysRested += rested;
    }
    draft.label = {"step.advance", {}, draft.today() - start};
    return stopped;
}

} // namespace

bool isOnMap(const Campaign& campaign, const Battle& battle)
{
    const auto stands = [&](ArmyId army) { return isOnMap(campaign.armies[army]); };
    return std::ranges::any_of(battle.sides,
                               [&](const BattleSide& side) { return std::ranges::any_of(side.armies, stands); });
}

const Battle* battleInMidExchange(const Campaign& campaign)
{
    const auto found = std::ranges::find_if(campaign.battles, [&](const Battle& battle) {
        return battle.stage == Stage::Fighting && battle.midExchange && isOnMap(campaign, battle);
    });
    return found == campaign.battles.end() ? nullptr : &*found;
}

QString whyTimeStands(const Campaign& campaign)
{
    if (const Battle* battle = battleInMidExchange(campaign))
        return Advance::tr("“%1” is in the middle of an exchange. Fight that out, and it can rest while days pass.")
            .arg(battle->name);
    if (const auto pending = static_cast<int>(campaign.decisions.size()); pending > 0)
        return Advance::tr("The calendar waits for you to settle %n matter(s).", nullptr, pending);
    return {};
}

int advance(Draft& draft, int days)
{
    if (days < 1 || days > mostDaysAtOnce)
        throw Error(Advance::tr("Time only goes forward, by 1 to %1 days at once. Undo takes it back.")
                        .arg(number(mostDaysAtOnce)));
    const Day start = draft.today();
    passDays(draft, days, false);
    return draft.today() - start;
}

int advanceToNextEvent(Draft& draft)
{
    constexpr int horizon = 730;
    const Day start = draft.today();
    if (!passDays(draft, horizon, true))
        throw Error(
            Advance::tr("Nothing will need you in the next %n day(s). Give an army its orders, or advance to a date.",
                        nullptr, horizon));
    return draft.today() - start;
}

void passBattleDays(Draft& draft)
{
    Day reached = draft.today();
    for (const Battle& each : draft.battles) {
        if (!each.isOpen() || !isOnMap(draft, each))
            continue;
        const BattleId id = each.id;
        // Days that are fought again after a retake have passed already.
        if (const int days = each.days; days > each.daysCounted)
            draft.battles.edit(id).daysCounted = days;
        reached = std::max(reached, draft.battles[id].clock());
    }
    if (reached == draft.today())
        return;
    const Roads roads(draft);
    reached = std::min(reached, draft.today() + mostDaysAtOnce);
    while (draft.today() < reached && std::ranges::count(draft.decisions, DecisionKind::Arrival, &Decision::kind) == 0)
        passDay(draft, roads);
}

void writeEntry(Draft& draft, Day day, const QString& text, std::vector<qint64> subjects, bool playersKnow)
{
    if (text.trimmed().isEmpty())
        throw Error(Advance::tr("An entry needs some words."));
    if (day > draft.today()) {
        draft.add(Appointment{.day = day, .text = text, .subjects = std::move(subjects), .playersKnow = playersKnow});
        draft.label = {"step.appointment", {text}};
        return;
    }
    Entry& entry = draft.tell({"gm.entry", {text}}, std::move(subjects));
    entry.day = day;
    entry.playersKnow = playersKnow;
}

void cancelAppointment(Draft& draft, AppointmentId appointment)
{
    draft.label = {"step.no-appointment", {draft.appointments[appointment].text}};
    draft.appointments.remove(appointment);
}

} // namespace wt
