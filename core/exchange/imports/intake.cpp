#include "core/exchange/imports/intake.h"

namespace wt {

Intake::Intake(Draft& into, ImportReport& reportTo, QString source, bool overwrite)
    : draft(into), report(reportTo), overwrites(overwrite), m_source(std::move(source)), m_lastIdBefore(into.lastId)
{
    if (const auto origin = std::ranges::find(draft.origins, m_source, &Origin::source);
        origin != draft.origins.end()) {
        for (auto thing = origin->things.begin(); thing != origin->things.end(); ++thing)
            m_memory.insert(thing.key(), thing.value());
    }
}

bool Intake::overrules(const QString& sentence)
{
    report.edited << sentence;
    return overwrites;
}

bool Intake::isLeftDeleted(const QString& name)
{
    return !overrules(tr("%1 was imported before, and is gone.").arg(name));
}

void Intake::seatCommander(ArmyId army, LeaderId leader)
{
    if (army && leader && !draft.armies[army].commander && draft.leaders[leader].army == army &&
        draft.leaders[leader].status == LeaderStatus::Active)
        draft.armies.edit(army).commander = leader;
}

void Intake::noteMap()
{
    const auto isPlaced = [](const Place& place) { return place.position.has_value(); };
    report.bringsAnotherMap |= m_memory.isEmpty() && std::ranges::any_of(draft.places, isPlaced);
}

void Intake::finish()
{
    if (!report.changesAnything())
        return;
    QJsonObject things;
    for (auto thing = m_memory.cbegin(); thing != m_memory.cend(); ++thing)
        things.insert(thing.key(), thing.value());
    const auto origin = std::ranges::find(draft.origins, m_source, &Origin::source);
    draft.origins.put({origin == draft.origins.end() ? draft.newId<Origin>() : origin->id, m_source, things});
}

QJsonValue Intake::merged(const QJsonValue& present, const QJsonValue& wanted, const QJsonValue& before, bool& differs)
{
    if (present == wanted || present == before)
        return wanted;
    if (!present.isObject() || !wanted.isObject()) {
        differs = true;
        return present;
    }
    QStringList keys = present.toObject().keys() + wanted.toObject().keys();
    keys.removeDuplicates();
    QJsonObject result;
    for (const QString& key : keys)
        result.insert(key, merged(present[key], wanted[key], before[key], differs));
    return result;
}

} // namespace wt
