#include "core/systems/pitched/forces.h"

#include "core/rules/common/names.h"
#include "core/rules/pitched/muster.h"
#include "core/systems/pitched/faults.h"
#include "core/systems/pitched/questions.h"
#include "core/systems/pitched/war_ties.h"

namespace wt::pitched {
namespace {

/// Keeps an order pointing at the same units and leaders when they are renamed, and drops those that are gone.
class Renaming {
public:
    Renaming(const Forces& before, const Forces& after) : m_before(before), m_after(after) {}

    void leader(std::string& name) const { name = follow(m_before.leaders, m_after.leaders, name); }

    void troops(Troops& troops) const
    {
        for (Detachment& part : troops.parts) {
            part.name = follow(m_before.units, m_after.units, part.name);
            if (!part.name.empty() && part.soldiers >= m_after.units[indexOfName(m_after.units, part.name)].soldiers)
                part.soldiers.reset();
        }
        std::erase_if(troops.parts, [](const Detachment& part) { return part.name.empty(); });
    }

private:
    template <class Item>
    static std::string follow(const std::vector<Item>& before, const std::vector<Item>& after, const std::string& name)
    {
        const int was = indexOfName(before, name);
        if (was < 0 || before[was].source == 0)
            return was < 0 ? std::string() : name;
        const auto now = std::ranges::find(after, before[was].source, &Item::source);
        return now == after.end() ? std::string() : now->name;
    }

    const Forces& m_before;
    const Forces& m_after;
};

std::optional<int> wallsOf(const Campaign& campaign, const Battle& battle, int side)
{
    const Place* place = campaign.places.find(battle.place);
    return place && battle.wallsHeldBy == side ? std::optional(place->fort) : std::nullopt;
}

void followBeforeMuster(const Campaign& campaign, const Battle& battle, Fight& fight)
{
    Setup setup = fight.opening();
    for (const int s : bothSides) {
        Side& side = setup.sides[s];
        const Forces before = std::exchange(side.forces, forcesFrom(campaign, {.armies = side.forces.armies}));
        explainingFaults(setup, [&] { verifyForces(side.forces, s); });
        side.fort = wallsOf(campaign, battle, s).value_or(side.fort);
        takeHardships(campaign, side);

        const Renaming renaming(before, side.forces);
        Muster& muster = side.muster;
        renaming.leader(muster.strategy.test.leader);
        if (muster.strategy == Trial() && !side.forces.leaders.empty()) {
            if (const bw::Test test = testOf(side.forces.leaders.front(), "Strategy"); test.untrained)
                muster.strategy.test = test;
        }
        for (Trial& extra : muster.extras)
            renaming.leader(extra.test.leader);
        if (muster.works)
            renaming.leader(muster.works->test.leader);
        if (muster.provisions) {
            renaming.leader(muster.provisions->test.leader);
            muster.provisions->amount = std::clamp(muster.provisions->amount, 1, std::max(1, setup.armySize(s)));
        }
    }
    if (setup == fight.opening())
        return;
    Table table = fight.table();
    renameOnTable(table, fight.opening(), setup);
    fight.setTable(table);
    fight.setOpening(setup);
}

/// A rating that was asked for was true all along, so it goes into the setup without a step.
void learn(Fight& fight, int side, const Forces& now)
{
    const auto teach = [&](std::vector<Leader>& leaders) {
        const std::vector<Leader> before = leaders;
        for (Leader& leader : leaders) {
            const auto current = std::ranges::find(now.leaders, leader.source, &Leader::source);
            if (leader.source == 0 || current == now.leaders.end())
                continue;
            for (const bw::Ability& ability : current->abilities.all()) {
                if (!leader.abilities.find(ability.name))
                    leader.abilities.set(ability.name, ability.rating);
            }
            if (!hesitationOf(leader.hesitation, leader.abilities))
                leader.hesitation = current->hesitation;
        }
        return leaders != before;
    };
    for (int i = fight.stepCount() - 1; i >= 0; --i) {
        const Ruling* ruling = std::get_if<Ruling>(&fight.step(i).orders);
        if (!ruling || !ruling->forces[side])
            continue;
        const bool listsEveryone = ruling->kind != RulingKind::Reinforcements;
        if (Step step = fight.step(i); teach(std::get<Ruling>(step.orders).forces[side]->leaders))
            fight.setStep(i, step);
        if (listsEveryone)
            return;
    }
    if (Setup opening = fight.opening(); teach(opening.sides[side].forces.leaders))
        fight.setOpening(opening);
}

Presence presenceOf(const wt::Leader* leader, const Forces& forces)
{
    if (leader && leader->status == LeaderStatus::Dead)
        return Presence::Dead;
    const bool isWithThem = leader && std::ranges::count(forces.armies, leader->army.value) > 0;
    return isWithThem && leader->status == LeaderStatus::Active ? Presence::Present : Presence::Away;
}

void addDifferences(const Campaign& campaign, const Forces& forces, const SideState& state, int side,
                    std::vector<Setting>& settings)
{
    for (std::size_t i = 0; i < state.leaders.size(); ++i) {
        const Leader& leader = forces.leaders[i];
        if (leader.source == 0)
            continue;
        const wt::Leader* real = campaign.leaders.find({leader.source});
        const Presence presence = presenceOf(real, forces);
        if (presence != state.leaders[i].presence)
            settings.push_back({Target::Presence, side, static_cast<int>(presence), leader.name});
        if (presence != Presence::Present)
            continue;
        const bw::Wounds wounds = tally(real->wounds);
        for (const bw::Severity severity : bw::severities) {
            if (wounds[severity] != state.leaders[i].wounds[severity])
                settings.push_back({Target::Wounds, side, wounds[severity], leader.name, severity});
        }
    }
}

void followInBattle(const Campaign& campaign, const Battle& battle, Fight& fight)
{
    Ruling ruling{.kind = RulingKind::Campaign};
    for (const int s : bothSides) {
        const Forces now = forcesFrom(campaign, fight.setup().sides[s].forces);
        if (now != fight.setup().sides[s].forces)
            learn(fight, s, now);
        const Forces& before = fight.setup().sides[s].forces;
        const SideState& state = fight.state().sides[s];
        if (now != before)
            ruling.forces[s] = now;
        addDifferences(campaign, now, state, s, ruling.settings);
        if (const int commander = indexOfName(now.leaders, now.commander);
            commander >= 0 && commander != state.commander &&
            commander != indexOfName(before.leaders, before.commander))
            ruling.settings.push_back({Target::Commander, s, 0, now.commander});
        if (const std::optional<int> walls = wallsOf(campaign, battle, s);
            walls && walls != state.walls && !state.fieldWorks)
            ruling.settings.push_back({Target::Walls, s, *walls});
    }
    if (ruling == Ruling{.kind = RulingKind::Campaign})
        return;
    const Setup before = fight.setup();
    TableDice dice;
    explainingFaults(before, [&] { fight.advance(ruling, dice); });
    Table table = fight.table();
    renameOnTable(table, before, fight.setup());
    fight.setTable(table);
}

} // namespace

void renameOnTable(Table& table, const Setup& before, const Setup& after)
{
    for (const int s : bothSides) {
        const Renaming renaming(before.sides[s].forces, after.sides[s].forces);
        for (std::array<Script, 2>& scripts : table.scripts) {
            for (Card& card : scripts[s].cards)
                renaming.leader(card.leader);
        }
        if (table.revealed) {
            renaming.leader((*table.revealed)[s].test.leader);
            renaming.troops((*table.revealed)[s].troops);
        }
    }
}

void followCampaign(const Campaign& campaign, const Battle& battle, Fight& fight)
{
    if (battle.standsAlone())
        return;
    const Fight before = fight;
    (fight.state().mustered ? followInBattle : followBeforeMuster)(campaign, battle, fight);
    dropStaleThrows(before, fight);
}

} // namespace wt::pitched
