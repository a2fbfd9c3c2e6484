#include "core/systems/common/landing.h"

#include "core/campaign/common_json.h"
#include "core/campaign/war/news.h"

namespace wt {

void Landing::wounds(LeaderId id, const bw::Wounds& before, const bw::Wounds& after)
{
    for (const bw::Severity severity : bw::severities) {
        const QString word = term("wound." + json::write(severity).toString());
        for (int n = before[severity]; n < after[severity]; ++n) {
            const Wound wound{.severity = severity, .day = m_draft.today(), .battle = m_battle};
            m_draft.leaders.edit(id).wounds.push_back(wound);
            effects.taken.push_back({id, wound});
            record({"battle.leader-wounded", {m_draft.nameOf(id), word, m_draft.nameOf(m_battle)}}, id.value,
                   severity > bw::Severity::Superficial);
        }
        for (int n = after[severity]; n < before[severity]; ++n) {
            std::vector<Wound>& wounds = m_draft.leaders.edit(id).wounds;
            const auto oldest = std::ranges::find(wounds, severity, &Wound::severity);
            if (oldest == wounds.end())
                break;
            effects.healed.push_back({id, *oldest});
            wounds.erase(oldest);
            record({"battle.leader-healed", {m_draft.nameOf(id), word}}, id.value, false);
        }
    }
}

void Landing::fate(LeaderId id, LeaderStatus status)
{
    effects.fates.push_back({id, std::exchange(m_draft.leaders.edit(id).status, status)});
    const char* kind = status == LeaderStatus::Dead      ? "battle.leader-killed"
                       : status == LeaderStatus::Captive ? "battle.leader-taken"
                                                         : "battle.leader-returned";
    record({kind, {m_draft.nameOf(id), m_draft.nameOf(m_battle)}}, id.value, true);
}

void Landing::walls(PlaceId id, int strength)
{
    Place& place = m_draft.places.edit(id);
    effects.walls = strength - std::exchange(place.fort, strength);
    place.fortBuilt = std::max(place.fortBuilt, strength);
    record({"battle.walls-changed", {place.name, QString::number(strength)}}, id.value, false);
}

void Landing::record(const Phrase& phrase, qint64 subject, bool story)
{
    Entry& entry = m_draft.log(phrase, {subject, m_battle.value});
    entry.story = story;
    entry.playersKnow = playersSee(m_draft, entry.subjects);
    effects.entries.push_back(entry.id);
}

void takeBack(Draft& draft, BattleId battle, const Effects& effects)
{
    for (const auto& [leader, wound] : effects.healed) {
        if (draft.leaders.find(leader))
            draft.leaders.edit(leader).wounds.push_back(wound);
    }
    for (const LeaderWound& taken : effects.taken) {
        if (!draft.leaders.find(taken.leader))
            continue;
        std::vector<Wound>& wounds = draft.leaders.edit(taken.leader).wounds;
        const auto isIt = [&](const Wound& wound) {
            return wound.battle == battle && wound.severity == taken.wound.severity;
        };
        if (const auto newest = std::find_if(wounds.rbegin(), wounds.rend(), isIt); newest != wounds.rend())
            wounds.erase(std::next(newest).base());
    }
    for (const auto& [leader, before] : effects.fates) {
        if (draft.leaders.find(leader))
            draft.leaders.edit(leader).status = before;
    }
    if (const PlaceId id = draft.battles[battle].place; effects.walls != 0 && draft.places.find(id)) {
        Place& place = draft.places.edit(id);
        place.fort = std::clamp(place.fort - effects.walls, 0, place.fortBuilt);
    }
    draft.removedEntries.insert(draft.removedEntries.end(), effects.entries.begin(), effects.entries.end());
}

} // namespace wt
