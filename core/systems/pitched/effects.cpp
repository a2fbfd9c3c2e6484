#include "core/systems/pitched/effects.h"

namespace wt::pitched {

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
            constexpr std::array statuses{LeaderStatus::Active, LeaderStatus::Captive, LeaderStatus::Dead};
            if (now.leaders[i].presence != was.leaders[i].presence)
                landing.fate(id, statuses[static_cast<std::size_t>(now.leaders[i].presence)]);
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

void save(Draft& draft, BattleId battle, const Fight& fight)
{
    const State& state = fight.state();
    Battle& head = draft.battles.edit(battle);
    if (head.isOpen())
        head.stage = state.outcome ? Stage::Decided : state.mustered ? Stage::Fighting : Stage::Muster;
    head.winner = state.outcome ? state.outcome->winner : std::nullopt;
    head.days = fight.setup().clock.daysTakenBy(state.volley);
    head.hasNights = true;
    head.midExchange = !state.outcome && (state.slot() > 0 || fight.table().revealed);
    for (const int s : bothSides) {
        head.sides[s].armies.clear();
        for (const Source army : fight.setup().sides[s].forces.armies)
            head.sides[s].armies.push_back({army});
    }
    draft.setRecord(battle, fight.record());
}

} // namespace wt::pitched
