#include "core/rules/clock/clock.h"

namespace wt::clock {
namespace {

constexpr int overwhelming = 3;

template <class AnyReferee>
void endIfDue(const Setup& setup, State& state, AnyReferee& referee)
{
    const bool canFight = std::ranges::count(state.parties, false, &Party::out) > 0;
    if (state.progress.outcome || !state.progress.begun || (canFight && state.left() > 0 && !state.fled))
        return;
    const int heroes = setup.terms.heroes;
    referee.tell(heroes, "result", state.result(), state.filled(), state.segments);
    state.progress.outcome = Outcome{state.result() <= Result::PyrrhicVictory ? heroes : enemyOf(heroes)};
}

template <class AnyReferee>
void fight(const Setup& setup, State& state, const Orders& orders, AnyReferee& referee)
{
    const int side = setup.terms.heroes;
    Party& party = state.parties[orders.party];
    require(!party.out, "party-out", party.name);
    referee.tell(nobody, "encounter", state.progress.turn + 1, state.segments);
    if (!orders.text.empty())
        referee.tell(side, "told", orders.text);
    bool filled = orders.deed == Deed::Fill;
    if (orders.deed == Deed::Roll) {
        auto ask = referee.ask("encounter", side);
        ask.title(party.name);
        const int target = targetFor(ask.add(party.advantage, "advantage-term") + ask.add(setup.ground(), "ground"));
        const int face = referee.roll(ask, sifrp::Pool{1}, target);
        if (referee.waiting())
            return;
        require(face >= 1 && face <= 6, "one-die");
        filled = face >= target;
    }
    state.played.push_back({orders.party, filled});
    ++state.progress.turn;
    party.out = !filled;
    referee.tell(side,
                 filled            ? "filled"
                 : party.hirelings ? "hirelings-fail"
                                   : "party-falls",
                 party.name, state.filled(), state.segments);
}

template <class AnyReferee>
void turnTide(const Setup& setup, State& state, const Orders& orders, AnyReferee& referee)
{
    const int side = setup.terms.heroes;
    require(!orders.text.empty(), "no-deed");
    require(canGain(orders.deed, orders.gain), "no-such-gain", orders.deed, orders.gain);
    referee.tell(side, "tide", orders.deed, orders.text);
    if (orders.gain == Gain::FewerSegments) {
        state.segments = std::max({state.segments - orders.amount, 1, state.progress.turn});
        referee.tell(side, "cut", state.segments);
    } else if (orders.gain == Gain::Reward) {
        state.rewards = std::min(99, state.rewards + orders.amount);
        referee.tell(side, "rewarded", Signed{orders.amount});
    } else if (orders.gain == Gain::Hirelings) {
        require(std::ssize(state.parties) < mostParties, "too-many-parties", mostParties);
        state.parties.push_back({.name = orders.text, .hirelings = true});
        referee.tell(side, "hired");
    } else {
        for (Party& party : state.parties)
            party.advantage = std::min(mostAdvantage, party.advantage + (party.hirelings ? orders.amount : 0));
        referee.tell(side, "eased", Signed{orders.amount});
    }
}

} // namespace

bool State::areHeroesDown() const
{
    const auto isHeroes = [](const Party& party) { return !party.hirelings; };
    return std::ranges::any_of(parties, isHeroes) &&
           std::ranges::all_of(parties, [](const Party& party) { return party.hirelings || party.out; });
}

std::int64_t Setup::enemies() const
{
    return terms.enemies ? *terms.enemies : soldiersOf(sides[enemyOf(terms.heroes)].forces.units);
}

int Setup::odds() const
{
    const std::int64_t friends = soldiersOf(sides[terms.heroes].forces.units);
    return friends == 0 || enemies() == 0        ? 0
           : enemies() >= overwhelming * friends ? 1
           : friends >= overwhelming * enemies() ? -1
                                                 : 0;
}

int Setup::ground() const
{
    const auto favour = [](const Host& host) { return (host.walls > 0 ? 1 : 0) - (host.hardship > 0 ? 1 : 0); };
    return favour(sides[terms.heroes]) - favour(sides[enemyOf(terms.heroes)]);
}

int suggestedFoes(const Setup& setup, const Party& party)
{
    return std::max(1, party.size + setup.odds() * std::max(1, party.size / 2));
}

void Rules::verify(const Hosts&, const Terms& terms)
{
    require(!terms.parties.empty(), "no-party");
    require(std::ssize(terms.parties) <= mostParties, "too-many-parties", mostParties);
}

bool Rules::fits(const Terms&, const State& state)
{
    const auto isKnown = [&](const Segment& segment) { return segment.party < std::ssize(state.parties); };
    return state.left() >= 0 && state.progress.turn == std::ssize(state.played) && !state.parties.empty() &&
           std::ssize(state.parties) <= mostParties && std::ranges::all_of(state.played, isKnown) &&
           state.progress.begun == (state.progress.stage == static_cast<int>(Stage::Encounter));
}

bool Rules::fits(const Terms&, const State& state, const Orders& orders)
{
    return orders.party < std::ssize(state.parties);
}

State Rules::opening(const Setup& setup)
{
    return {.segments = segmentsFor(setup.enemies()), .parties = setup.terms.parties};
}

void Rules::suggest(const Setup&, const State& state, Orders& orders)
{
    // The characters first, and then the likeliest hirelings.
    const auto rank = [](const Party& party) {
        return std::tuple(!party.out, !party.hirelings, party.hirelings ? party.advantage : 0);
    };
    const auto party = std::ranges::max_element(state.parties, {}, rank);
    orders = {party->hirelings && state.progress.begun ? Deed::Roll : Deed::Fill,
              static_cast<int>(party - state.parties.begin())};
}

void Rules::improvise(const Setup& setup, const State& state, Tempers tempers, Orders& orders, Generator&)
{
    suggest(setup, state, orders);
    const Temperament temperament = tempers[setup.terms.heroes];
    const bool isContent = temperament == Temperament::Cautious && state.result() <= Result::PyrrhicVictory;
    orders.deed = (state.isLost() && temperament != Temperament::Rash) || isContent ? Deed::Flee : Deed::Roll;
    if (temperament == Temperament::Cunning) {
        const auto rank = [](const Party& party) { return std::tuple(!party.out, party.hirelings, party.advantage); };
        orders.party = static_cast<int>(std::ranges::max_element(state.parties, {}, rank) - state.parties.begin());
    }
}

template <class AnyReferee>
void Rules::step(const Setup& setup, State& state, const Orders& orders, AnyReferee& referee)
{
    const int side = setup.terms.heroes;
    const bool wasDire = state.isDire();
    if (!state.progress.begun) {
        state.progress.begun = true;
        state.progress.goTo(Stage::Encounter);
        referee.tell(nobody, "muster");
        referee.tell(side, "set", setup.sides[side].name, setup.sides[enemyOf(side)].name, state.segments);
    } else if (orders.deed == Deed::Flee) {
        state.fled = true;
        referee.tell(side, "flees");
    } else if (orders.deed >= Deed::Subvert) {
        turnTide(setup, state, orders, referee);
    } else {
        fight(setup, state, orders, referee);
    }
    if (referee.waiting())
        return;
    endIfDue(setup, state, referee);
    if (!state.progress.outcome && !wasDire && state.isDire())
        referee.tell(side, state.isLost() ? "warn-lost" : "warn-down");
}

void Rules::settle(const Setup& setup, State& state, Referee& referee)
{
    endIfDue(setup, state, referee);
}

template void Rules::step(const Setup&, State&, const Orders&, Referee&);
template void Rules::step(const Setup&, State&, const Orders&, QuickReferee&);

} // namespace wt::clock
