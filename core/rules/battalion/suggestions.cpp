#include "core/rules/battalion/battalion.h"

namespace wt::battalion {
namespace {

/// Plain generalship: form a line, close with the nearest enemy, fight in the way that suits, and pursue.
class Staff {
public:
    Staff(const Terms& terms, const State& state, Orders& orders)
        : m_terms(terms), m_field(terms.rules.field), m_state(state), m_orders(orders)
    {
        for (const Standing& each : state.battalions) {
            if (each.hex)
                occupy(*each.hex);
        }
    }

    void deploy(int side)
    {
        const int back = side == 0 ? -1 : 1;
        const int front = m_state.progress.turn > 0 ? side * (m_field.columns - 1) : m_field.frontOf(side);
        const int middle = m_field.rows / 2;
        int placed = 0;
        int riders = 0;
        for (int i = 0; i < count(); ++i) {
            if (m_terms.battalions[i].side != side || m_state.battalions[i].hex ||
                m_state.battalions[i].status == Status::Gone)
                continue;
            // Horse take the far wings, and the rest form a centre, two wings and a reserve.
            constexpr std::array<Hex, 5> line{{{0, 0}, {0, -2}, {0, 2}, {2, 0}, {1, 1}}};
            const bool rides = m_terms.battalions[i].arm == Arm::Cavalry;
            const int place = (rides ? riders : placed)++;
            const Hex post = rides ? Hex{place / 2, place % 2 == 0 ? 3 : -3} : line[place % line.size()];
            const Hex wanted{front + back * (post.column + place / 5), middle - back * post.row};
            m_orders.battalions[i].to = nearestFree(side, wanted);
        }
    }

    void command(int i)
    {
        const Battalion& own = m_terms.battalions[i];
        Order& order = m_orders.battalions[i];
        order.ticks = m_state.battalions[i].ticks;
        if (!m_state.battalions[i].fights())
            return;
        const int enemy = chooseEnemy(i);
        if (enemy == nobody)
            return;
        const int range = std::max(1, own.rating(&Ratings::range));
        order.wants = own.rating(&Ratings::assault) > own.rating(&Ratings::skirmish) || range == 1 ? Want::Assault
                                                                                                   : Want::Skirmish;
        if (m_terms.rules.usesField && !isHeld(m_state, i))
            approach(i, *standpointOf(m_state, m_orders, enemy), order.wants == Want::Assault ? 1 : range);
        order.target = enemy;
        ++m_aimedAt[enemy];
    }

    /// Once all have moved, each takes on whoever it can reach.
    void aim(int i)
    {
        Order& order = m_orders.battalions[i];
        if (order.target == nobody || reaches(m_terms, m_state, m_orders, i, order.target))
            return;
        order.target = nobody;
        for (int enemy = 0; enemy < count() && order.target == nobody; ++enemy) {
            if (isFoe(i, enemy) && reaches(m_terms, m_state, m_orders, i, enemy))
                order.target = enemy;
        }
    }

private:
    int count() const { return static_cast<int>(m_state.battalions.size()); }
    void occupy(Hex hex) { m_taken[hex.column] |= std::uint64_t{1} << hex.row; }
    bool isFree(Hex hex) const { return m_field.holds(hex) && (m_taken[hex.column] >> hex.row & 1) == 0; }
    bool isFoe(int i, int other) const
    {
        return m_terms.battalions[other].side != m_terms.battalions[i].side &&
               m_state.battalions[other].status < Status::Escaped;
    }

    std::optional<Hex> nearestFree(int side, Hex wanted)
    {
        std::optional<Hex> best;
        if (m_field.mayDeploy(side, wanted) && isFree(wanted))
            best = wanted;
        for (int column = 0; column < m_field.columns && best != wanted; ++column) {
            for (int row = 0; row < m_field.rows; ++row) {
                const Hex hex{column, row};
                if (m_field.mayDeploy(side, hex) && isFree(hex) &&
                    (!best || distance(hex, wanted) < distance(*best, wanted)))
                    best = hex;
            }
        }
        if (best)
            occupy(*best);
        return best;
    }

    int chooseEnemy(int i) const
    {
        const int side = m_terms.battalions[i].side;
        int quarry = nobody;
        for (const Engagement& each : m_state.engagements) {
            const int enemy = each.between[enemyOf(side)];
            if (each.between[side] == i && m_state.battalions[enemy].fights())
                return enemy;
            if (each.between[side] == i && m_state.battalions[enemy].isQuarry() && m_aimedAt[enemy] == 0)
                quarry = enemy;
        }
        int best = quarry;
        int bestCost = 0;
        for (int enemy = 0; enemy < count() && quarry == nobody; ++enemy) {
            if (!isFoe(i, enemy) || !m_state.battalions[enemy].fights())
                continue;
            const int way = m_terms.rules.usesField
                                ? distance(*m_state.battalions[i].hex, *standpointOf(m_state, m_orders, enemy))
                                : 0;
            const int cost = 2 * way + 2 * m_aimedAt[enemy] - (m_orders.battalions[enemy].target == i ? 3 : 0);
            if (best == nobody || cost < bestCost) {
                best = enemy;
                bestCost = cost;
            }
        }
        return best;
    }

    void approach(int i, Hex goal, int stopAt)
    {
        const Hex from = *m_state.battalions[i].hex;
        Hex at = from;
        for (int left = m_terms.battalions[i].rating(&Ratings::mobility); left > 0 && distance(at, goal) > stopAt;
             --left) {
            // A step to the side gets round a friend who is in the way.
            Hex next = at;
            int nearest = distance(at, goal) + 1;
            for (const Hex hex : neighboursOf(at)) {
                if (const int way = distance(hex, goal); way < nearest && isFree(hex)) {
                    next = hex;
                    nearest = way;
                }
            }
            if (next == at)
                break;
            at = next;
        }
        if (at != from) {
            m_orders.battalions[i].to = at;
            occupy(at);
        }
    }

    const Terms& m_terms;
    const Field& m_field;
    const State& m_state;
    Orders& m_orders;
    std::array<std::uint64_t, mostColumns> m_taken{};
    std::array<int, mostBattalions> m_aimedAt{};
};

} // namespace

void Rules::suggest(const Setup& setup, const State& state, Orders& orders)
{
    const int count = static_cast<int>(state.battalions.size());
    orders.battalions.assign(count, {});
    orders.ticks = orders.waived = {};
    Staff staff(setup.terms, state, orders);
    for (const int side : bothSides) {
        if (state.stage() == Stage::Deploy && deploys(setup.terms, state, side))
            staff.deploy(side);
    }
    if (state.stage() != Stage::Turn)
        return;
    // The sides take it in turns to move second, which is the better place.
    for (const int turn : bothSides) {
        for (int i = 0; i < count; ++i) {
            if (setup.terms.battalions[i].side == (turn + state.progress.turn) % 2)
                staff.command(i);
        }
    }
    for (int i = 0; i < count; ++i)
        staff.aim(i);
}

void Rules::improvise(const Setup&, const State&, Orders&, Generator&) {}

} // namespace wt::battalion
