#include "core/systems/pitched/effects.h"

#include "core/campaign/war/news.h"
#include "core/systems/pitched/pitched_json.h"

namespace wt::pitched {
namespace {

class Landing {
public:
    Landing(Draft& draft, BattleId battle) : m_draft(draft), m_battle(battle) {}

    void wounds(LeaderId id, const bw::Wounds& before, const bw::Wounds& after)
    {
        for (const bw::Severity severity : bw::severities) {
            const QString word = term("wound." + json::write(severity).toString());
            for (int n = before[severity]; n < after[severity]; ++n) {
                const Wound wound{.severity = severity, .day = m_draft.today(), .battle = m_battle};
                m_draft.leaders.edit(id).wounds.push_back(wound);
                effects.taken.push_back({id, wound});
                record({"battle.leader-wounded", {m_draft.nameOf(id), word, m_draft.nameOf(m_battle)}}, id,
                       severity > bw::Severity::Superficial);
            }
            for (int n = after[severity]; n < before[severity]; ++n) {
                std::vector<Wound>& wounds = m_draft.leaders.edit(id).wounds;
                const auto oldest = std::ranges::find(wounds, severity, &Wound::severity);
                if (oldest == wounds.end())
                    break;
                effects.healed.push_back({id, *oldest});
                wounds.erase(oldest);
                record({"battle.leader-healed", {m_draft.nameOf(id), word}}, id, false);
            }
        }
    }

    void presence(LeaderId id, Presence now)
    {
        const LeaderStatus status =
            std::array{LeaderStatus::Active, LeaderStatus::Captive, LeaderStatus::Dead}[static_cast<std::size_t>(now)];
        effects.fates.push_back({id, std::exchange(m_draft.leaders.edit(id).status, status)});
        const char* kind = now == Presence::Dead   ? "battle.leader-killed"
                           : now == Presence::Away ? "battle.leader-taken"
                                                   : "battle.leader-returned";
        record({kind, {m_draft.nameOf(id), m_draft.nameOf(m_battle)}}, id, true);
    }

    void walls(PlaceId id, int strength)
    {
        Place& place = m_draft.places.edit(id);
        effects.walls = strength - std::exchange(place.fort, strength);
        place.fortBuilt = std::max(place.fortBuilt, strength);
        record({"battle.walls-changed", {place.name, QString::number(strength)}}, id, false);
    }

    Effects effects;

private:
    template <class T>
    void record(const Phrase& phrase, Id<T> subject, bool story)
    {
        Entry& entry = m_draft.log(phrase, subjects(subject, m_battle));
        entry.story = story;
        entry.playersKnow = playersSee(m_draft, entry.subjects);
        effects.entries.push_back(entry.id);
    }

    Draft& m_draft;
    BattleId m_battle;
};

} // namespace

void landLastStep(Draft& draft, BattleId battle, Fight& fight)
{
    const int last = fight.stepCount() - 1;
    const State& before = fight.stateBefore(last);
    if (!before.mustered)
        return;
    const Battle head = draft.battles[battle];
    Landing landing(draft, battle);
    for (const int s : bothSides) {
        const SideState& was = before.sides[s];
        const SideState& now = fight.state().sides[s];
        for (std::size_t i = 0; i < was.leaders.size(); ++i) {
            const LeaderId id{fight.setup().sides[s].forces.leaders[i].source};
            if (!draft.leaders.find(id))
                continue;
            if (was.leaders[i].presence == Presence::Present || now.leaders[i].presence == Presence::Present)
                landing.wounds(id, was.leaders[i].wounds, now.leaders[i].wounds);
            if (now.leaders[i].presence != was.leaders[i].presence)
                landing.presence(id, now.leaders[i].presence);
        }
        if (now.walls != was.walls && head.wallsHeldBy == s && !now.fieldWorks && draft.places.find(head.place))
            landing.walls(head.place, now.walls);
    }
    if (landing.effects == Effects())
        return;
    Step step = fight.step(last);
    step.effects = landing.effects;
    fight.setStep(last, step);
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

void save(Draft& draft, BattleId battle, const Fight& fight)
{
    const State& state = fight.state();
    Battle& head = draft.battles.edit(battle);
    if (head.isOpen())
        head.stage = state.outcome ? Stage::Decided : state.mustered ? Stage::Fighting : Stage::Muster;
    head.winner = state.outcome ? state.outcome->winner : std::nullopt;
    head.days = fight.setup().clock.daysTakenBy(state.volley);
    head.midExchange = !state.outcome && (state.slot() > 0 || fight.table().revealed);
    for (const int s : bothSides) {
        head.sides[s].armies.clear();
        for (const Source army : fight.setup().sides[s].forces.armies)
            head.sides[s].armies.push_back({army});
    }
    draft.setRecord(battle, fight.record());
}

} // namespace wt::pitched
