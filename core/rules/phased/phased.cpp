#include "core/rules/phased/phased.h"

namespace wt::phased {
namespace {

/// As many as the points will buy, the most wanted first.
Flags<Boon> boonsFor(const State& state, Temperament temperament)
{
    using enum Boon;
    static constexpr std::array<std::array<Boon, 8>, temperaments.size()> wanted{{
        {Momentum1, Shield2, Shock1, Shield1, Momentum2, Shock3, Momentum3, Shock2},
        {Shock3, Shock2, Shock1, Momentum1, Momentum2, Momentum3, Shield2, Shield1},
        {Shield2, Shield1, Shield4, Shield3, Momentum1, Momentum2, Shock1, Momentum3},
        {Momentum1, Momentum2, Momentum3, Shield2, Shock1, Shield1, Shock3, Shock2},
    }};
    Flags<Boon> boons;
    int left = state.points;
    for (const Boon boon : wanted[static_cast<std::size_t>(temperament)]) {
        if (!state.armies[state.buyer].boons.has(boon) && priceOf(boon) <= left) {
            boons.set(boon);
            left -= priceOf(boon);
        }
    }
    return boons;
}

/// The steps that an army is from a rout.
int heartOf(const Army& army)
{
    return static_cast<int>(Condition::Routed) - static_cast<int>(army.condition);
}

} // namespace

bool holds(const When& when, const Terms& terms, const State& state, int side)
{
    const auto within = [](int value, int first, int last) { return value >= first && (last == 0 || value <= last); };
    const Condition own = state.armies[side].condition;
    const Condition enemy = state.armies[enemyOf(side)].condition;
    const bool hasLuck = when.luck == Luck::Any || when.luck == state.luck ||
                         (when.luck == Luck::NotCritical && state.luck != Luck::Critical) ||
                         (when.luck == Luck::Failed && state.luck == Luck::Critical);
    // The tests that end a phase belong to its last round.
    const int round = state.stage() > Stage::Round ? state.progress.turn : state.round();
    return within(round, when.firstRound, when.lastRound) && within(state.phase, when.firstPhase, when.lastPhase) &&
           own >= when.from && own <= when.to && enemy >= when.enemyFrom && enemy <= when.enemyTo &&
           (when.approach == nobody || when.approach == terms.approach) && hasLuck &&
           (!when.heroInFront || state.heroInFront);
}

std::optional<int> moraleTn(const Block& block, const Army& army)
{
    const auto beyond = static_cast<int>(
        std::min<std::int64_t>(std::max(0, army.damage - block.health) * std::int64_t{100} / block.health, 10'000));
    if (army.condition == Condition::Bloodied)
        return 6 + 3 * (beyond / 10) + 3 * army.failures;
    if (army.condition == Condition::Disorganized)
        return 3 * (beyond / 20) + 3 * army.failures;
    return std::nullopt;
}

int standTn(const Army& army, Stand stand)
{
    return (stand == Stand::Push ? warfareTn : 3 * static_cast<int>(army.condition)) + 3 * army.pushes;
}

bool facesAnnihilation(const Block& block, const Army& army)
{
    return !army.spared && army.exit == Exit::Stays && army.damage >= 3 * block.health;
}

bool isEarned(const Terms& terms, const State& state, int reward)
{
    const Reward& it = terms.scenario.rewards[reward];
    const int side = it.role ^ terms.attacker;
    const Exit enemy = state.armies[enemyOf(side)].exit;
    const bool won = state.progress.outcome ? state.progress.outcome->winner == side
                                            : state.armies[side].exit == Exit::Stays && enemy != Exit::Stays;
    switch (it.trigger) {
    case Trigger::Won:
        return won;
    case Trigger::NotWon:
        return !won;
    case Trigger::WonWithHero:
        return won && state.heroLed;
    case Trigger::EnemySurrendered:
        return won && enemy == Exit::Surrendered;
    case Trigger::ByGm:
        break;
    }
    return state.rewards.has(reward);
}

int casualtiesOf(const Terms& terms, const Army& army)
{
    return army.exit == Exit::Annihilated ? 100 : terms.casualties[static_cast<std::size_t>(army.condition)];
}

void Rules::verify(const Hosts&, const Terms& terms)
{
    const Scenario& scenario = terms.scenario;
    require(std::ssize(scenario.modifiers) <= mostModifiers, "too-many", mostModifiers);
    for (const std::size_t count : {scenario.approaches.size(), scenario.reminders.size(), scenario.rewards.size(),
                                    terms.sides[0].helpers.size(), terms.sides[1].helpers.size()})
        require(count <= mostEntries, "too-many", mostEntries);
    require(terms.approach == 0 || terms.chosen(), "no-such-approach");
}

bool Rules::fits(const Terms&, const State& state)
{
    return state.progress.begun == (state.stage() != Stage::Muster);
}

bool Rules::fits(const Terms&, const State&, const Orders&)
{
    return true;
}

State Rules::opening(const Setup& setup)
{
    State state{.heroInFront = setup.terms.heroLeads && setup.terms.heroSide() != nobody};
    for (const int side : bothSides)
        state.armies[side].boons = momentumOf(setup.terms.sides[side].momentum);
    return state;
}

void Rules::suggest(const Setup& setup, const State& state, Orders& orders)
{
    orders = {.heroFights = state.heroInFront};
    for (const int side : bothSides) {
        const Army& army = state.armies[side];
        Order& order = orders.sides[side];
        const std::vector<Helper>& helpers = setup.terms.sides[side].helpers;
        for (int i = 0; state.stage() == Stage::Leaders && i < std::ssize(helpers); ++i) {
            order.assistCommand.set(i, helpers[i].rank > 0 && !army.busy.has(i));
            order.assistTactics.set(i, helpers[i].rank > 0 && state.phase == 1);
        }
        order.annihilated = state.stage() == Stage::Annihilation;
        if (state.stage() == Stage::Stand && army.mustStand()) {
            // Worth trying only against an enemy that is about to break too.
            const bool hasHope = state.armies[enemyOf(side)].condition >= Condition::Disorganized && army.pushes == 0;
            order.stand = hasHope ? Stand::Push : Stand::Withdraw;
        }
    }
    if (state.stage() == Stage::Boons)
        orders.boons = boonsFor(state, Temperament::Balanced);
}

void Rules::improvise(const Setup& setup, const State& state, Tempers tempers, Orders& orders, Generator&)
{
    suggest(setup, state, orders);
    if (state.stage() == Stage::Boons)
        orders.boons = boonsFor(state, tempers[state.buyer]);
    for (const int side : bothSides) {
        Stand& stand = orders.sides[side].stand;
        const bool isRouted = stand != Stand::Fight;
        const bool givesUp =
            state.stage() == Stage::Leaders && state.armies[side].pushedFor == 0 &&
            despairs(tempers[side], heartOf({}), heartOf(state.armies[side]), heartOf(state.armies[enemyOf(side)]));
        if (isRouted && tempers[side] == Temperament::Rash)
            stand = Stand::Push;
        else if (givesUp || (isRouted && tempers[side] == Temperament::Cautious))
            stand = Stand::Withdraw;
    }
}

} // namespace wt::phased
