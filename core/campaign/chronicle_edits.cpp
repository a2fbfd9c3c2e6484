#include "core/campaign/chronicle_edits.h"

#include "core/campaign/war/advance.h"

namespace wt {

void markGameNight(Draft& draft, const QString& evening)
{
    QStringList args{evening};
    for (const Battle& battle : draft.battles) {
        if (battle.isOpen())
            args << QStringLiteral("%1:%2").arg(battle.id.value).arg(draft.record(battle.id).size());
    }
    draft.tell({gameNightKind, args}, {}).playersKnow = true;
}

std::optional<int> partsByGameNight(const Entry& night, BattleId battle)
{
    if (battle.value > night.id.value)
        return 0;
    for (const QString& open : night.phrase.args.mid(1)) {
        if (open.section(u':', 0, 0).toLongLong() == battle.value)
            return open.section(u':', 1).toInt();
    }
    return std::nullopt;
}

bool isGmsOwn(const Entry& entry)
{
    return entry.phrase.kind == ownEntryKind || entry.phrase.kind == gameNightKind || entry.phrase.kind == recapKind;
}

void rewriteEntry(Draft& draft, const Entry& entry)
{
    writeEntry(draft, entry.day, entry.phrase.args.value(0), entry.subjects, entry.playersKnow);
    // Under its old id, it keeps its place among the entries of its day.
    if (entry.day <= draft.today() && !draft.appointments.find({entry.id.value}))
        draft.entries.back() = entry;
    else
        removeEntry(draft, entry);
    draft.label = {"step.entry-edited"};
}

void showEntry(Draft& draft, Entry entry, bool playersKnow)
{
    entry.playersKnow = playersKnow;
    if (const AppointmentId ahead{entry.id.value}; draft.appointments.find(ahead))
        draft.appointments.edit(ahead).playersKnow = playersKnow;
    else
        draft.entries.push_back(std::move(entry));
    draft.label = {playersKnow ? "step.entry-shown" : "step.entry-hidden"};
}

void rankEntry(Draft& draft, Entry entry, bool story)
{
    entry.story = story;
    draft.entries.push_back(std::move(entry));
    draft.label = {story ? "step.entry-story" : "step.entry-bookkeeping"};
}

void removeEntry(Draft& draft, const Entry& entry)
{
    draft.label = {"step.entry-removed"};
    if (const AppointmentId ahead{entry.id.value}; draft.appointments.find(ahead))
        cancelAppointment(draft, ahead);
    else
        draft.removedEntries.push_back(entry.id);
}

} // namespace wt
