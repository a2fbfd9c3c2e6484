#include "core/systems/battalion/orders.h"

namespace wt::battalion {
namespace {

void callOffLostFights(const Terms& terms, const State& state, Orders& orders)
{
    for (int i = 0; i < std::ssize(orders.battalions); ++i) {
        if (int& enemy = orders.battalions[i].target;
            enemy != nobody && !reaches(terms, state, orders, i, enemy) && !reaches(terms, state, orders, enemy, i))
            enemy = nobody;
    }
}

bool isWithin(const Terms& terms, const State& state, const Orders& orders, int battalion, Hex hex)
{
    const Battalion& own = terms.battalions[battalion];
    const Standing& standing = state.battalions[battalion];
    if (state.stage() == Stage::Deploy)
        return !standing.hex && deploys(terms, state, own.side) && terms.rules.field.mayDeploy(own.side, hex);
    const bool isStuck = isHeld(state, battalion) && orders.battalions[battalion].wants <= Want::Assault;
    return state.stage() == Stage::Turn && standing.fights() && standing.hex && terms.rules.field.holds(hex) &&
           distance(hex, *standing.hex) <= (isStuck ? 0 : own.rating(&Ratings::mobility));
}

int holderOf(const State& state, const Orders& orders, Hex hex, int except)
{
    for (int i = 0; i < std::ssize(state.battalions); ++i) {
        if (i != except && (standpointOf(state, orders, i) == hex || orders.battalions[i].to == hex))
            return i;
    }
    return nobody;
}

} // namespace

bool mayGoTo(const Terms& terms, const State& state, const Orders& orders, int battalion, Hex hex)
{
    return isWithin(terms, state, orders, battalion, hex) && holderOf(state, orders, hex, battalion) == nobody;
}

void send(const Terms& terms, const State& state, Orders& orders, int battalion, Hex hex)
{
    const Battalion& own = terms.battalions[battalion];
    std::optional<Hex>& to = orders.battalions[battalion].to;
    if (!isWithin(terms, state, orders, battalion, hex)) {
        require(state.stage() != Stage::Deploy, "outside-zone", own.name);
        require(!isHeld(state, battalion) || orders.battalions[battalion].wants > Want::Assault, "held", own.name);
        require(false, "too-far", own.name, state.battalions[battalion].fights() ? own.rating(&Ratings::mobility) : 0);
    }
    // As they deploy, two friends change places.
    if (const int holder = holderOf(state, orders, hex, battalion); holder != nobody) {
        require(state.stage() == Stage::Deploy && orders.battalions[holder].to == hex, "hex-taken", own.name);
        orders.battalions[holder].to = to;
    }
    to = hex == state.battalions[battalion].hex ? std::nullopt : std::optional(hex);
    callOffLostFights(terms, state, orders);
}

void setOn(const Terms& terms, const State& state, Orders& orders, int battalion, int enemy)
{
    const Battalion& own = terms.battalions[battalion];
    orders.battalions[battalion].target = enemy;
    if (enemy == nobody)
        return;
    require(state.battalions[battalion].fights() && terms.battalions[enemy].side != own.side &&
                state.battalions[enemy].status < Status::Escaped,
            "no-such-enemy", own.name);
    if (reaches(terms, state, orders, battalion, enemy))
        return;
    const Hex from = *state.battalions[battalion].hex;
    const Hex goal = *standpointOf(state, orders, enemy);
    std::optional<Hex> best;
    for (int column = 0; column < terms.rules.field.columns; ++column) {
        for (int row = 0; row < terms.rules.field.rows; ++row) {
            const Hex hex{column, row};
            if (distance(hex, goal) <= std::max(1, own.rating(&Ratings::range)) &&
                mayGoTo(terms, state, orders, battalion, hex) && (!best || distance(hex, from) < distance(*best, from)))
                best = hex;
        }
    }
    require(best || reaches(terms, state, orders, enemy, battalion), "out-of-reach", own.name,
            terms.battalions[enemy].name);
    if (best)
        send(terms, state, orders, battalion, *best);
}

void askFor(const Terms& terms, const State& state, Orders& orders, int battalion, Want want)
{
    Order& order = orders.battalions[battalion];
    const bool turnsRound = (std::exchange(order.wants, want) > Want::Assault) != (want > Want::Assault);
    if (!turnsRound)
        return;
    // It stays where it is, and so does whoever was to take its place.
    std::optional<Hex> wanted = state.battalions[battalion].hex;
    order.to.reset();
    for (int staying = battalion, next = 0;
         wanted && (next = holderOf(state, orders, *wanted, staying)) != nobody && orders.battalions[next].to;
         staying = next) {
        orders.battalions[next].to.reset();
        wanted = state.battalions[next].hex;
    }
    callOffLostFights(terms, state, orders);
}

} // namespace wt::battalion
