#include "core/rules/battalion/lineup.h"

namespace wt::battalion {
namespace {

/// The first of the choices that cost least, found with no branch for the processor to guess.
class Cheapest {
public:
    void offer(int choice, int cost, bool isOpen = true)
    {
        m_best = std::min(m_best, isOpen ? cost * choices + choice : none);
    }
    int choice() const { return m_best == none ? nobody : m_best & (choices - 1); }

private:
    static constexpr int choices = 32;
    static constexpr int none = 1 << 30;
    int m_best = none;
};

/// Plain generalship: form a line, close with the nearest enemy, fight in the way that suits, and pursue.
class Staff {
public:
    Staff(const Terms& terms, const State& state, Orders& orders)
        : m_terms(terms), m_field(terms.rules.field), m_state(state), m_orders(orders)
    {
        for (int i = 0; i < count(); ++i) {
            const Standing& own = state.battalions[i];
            if (own.hex)
                occupy(m_stands[i] = *own.hex);
            m_sides[terms.battalions[i].side].add(i);
            m_fighting.add(i, own.fights());
            m_steady.add(i, own.status <= Status::FallingBack);
            m_quarries.add(i, own.isQuarry());
            orders.battalions[i].ticks = state.stage() == Stage::Turn ? own.ticks : Ticks();
        }
        for (const Engagement& each : state.engagements) {
            m_engaged[each.between[0]].add(each.between[1]);
            m_engaged[each.between[1]].add(each.between[0]);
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

    void command(int side, Temperament temperament)
    {
        for (const int i : m_sides[side] & m_fighting)
            commandBattalion(i, m_sides[enemyOf(side)], temperament);
    }

    bool despairs(int side, Temperament temperament) const
    {
        return wt::despairs(temperament, m_sides[side].size(), (m_sides[side] & m_steady).size(),
                            (m_sides[enemyOf(side)] & m_steady).size());
    }

    void leave(int side)
    {
        for (const int i : m_sides[side] & m_fighting)
            m_orders.battalions[i].wants = Want::Leave;
    }

    /// Once all have moved, each takes on whoever it can reach.
    void aim()
    {
        if (!m_terms.rules.usesField)
            return;
        for (const int i : m_aiming) {
            const Battalion& own = m_terms.battalions[i];
            int& target = m_orders.battalions[i].target;
            if (distance(m_stands[i], m_stands[target]) <= reachOf(own))
                continue;
            Group near;
            for (const int enemy : m_sides[enemyOf(own.side)] & (m_fighting | m_quarries))
                near.add(enemy, distance(m_stands[i], m_stands[enemy]) <= reachOf(own));
            target = near.isEmpty() ? nobody : near.first();
        }
    }

private:
    int count() const { return static_cast<int>(m_state.battalions.size()); }
    void occupy(Hex hex) { m_taken[hex.column] |= 1U << hex.row; }
    bool isFree(Hex hex) const { return m_field.holds(hex) && (m_taken[hex.column] >> hex.row & 1) == 0; }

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

    void commandBattalion(int i, Group enemies, Temperament temperament)
    {
        const int enemy = chooseEnemy(i, enemies, temperament);
        if (enemy == nobody)
            return;
        const Battalion& own = m_terms.battalions[i];
        const int edge = own.rating(&Ratings::assault) - own.rating(&Ratings::skirmish);
        const bool assaults = temperament == Temperament::Cautious
                                  ? edge > 1
                                  : edge > (temperament == Temperament::Rash ? -2 : 0) || reachOf(own) == 1;
        const int stopAt = assaults ? 1 : reachOf(own);
        if (m_terms.rules.usesField && distance(m_stands[i], m_stands[enemy]) > stopAt && !isHeld(m_state, i))
            approach(i, m_stands[enemy], stopAt);
        Order& order = m_orders.battalions[i];
        order.wants = assaults ? Want::Assault : Want::Skirmish;
        order.target = enemy;
        m_aiming.add(i);
        ++m_aimedAt[enemy];
    }

    /// The cautious do not give chase, and the cunning gang up where others would spread out.
    int chooseEnemy(int i, Group enemies, Temperament temperament) const
    {
        if (const Group engaged = m_engaged[i] & m_fighting; !engaged.isEmpty())
            return engaged.first();
        for (const int quarry : m_engaged[i] & m_quarries) {
            if (m_aimedAt[quarry] == 0 && temperament != Temperament::Cautious)
                return quarry;
        }
        const int crowding = temperament == Temperament::Cunning ? -2 : 2;
        Cheapest best;
        for (const int enemy : enemies& m_fighting) {
            const int way = m_terms.rules.usesField ? distance(m_stands[i], m_stands[enemy]) : 0;
            best.offer(enemy, 2 * way + crowding * m_aimedAt[enemy] - (m_orders.battalions[enemy].target == i ? 3 : 0));
        }
        return best.choice();
    }

    void approach(int i, Hex goal, int stopAt)
    {
        const Hex from = *m_state.battalions[i].hex;
        Hex at = from;
        for (int left = m_terms.battalions[i].rating(&Ratings::mobility); left > 0 && distance(at, goal) > stopAt;
             --left) {
            // A step to the side gets round a friend who is in the way.
            const std::array<Hex, 6> around = neighboursOf(at);
            Cheapest best;
            for (int step = 0; step < std::ssize(around); ++step) {
                const int way = distance(around[step], goal);
                best.offer(step, way, way <= distance(at, goal) && isFree(around[step]));
            }
            if (best.choice() == nobody)
                break;
            at = around[best.choice()];
        }
        if (at != from) {
            m_orders.battalions[i].to = m_stands[i] = at;
            occupy(at);
        }
    }

    const Terms& m_terms;
    const Field& m_field;
    const State& m_state;
    Orders& m_orders;
    std::array<Group, 2> m_sides;
    Group m_fighting;
    Group m_steady; ///< Not yet broken.
    Group m_quarries;
    Group m_aiming;
    std::array<Group, mostBattalions> m_engaged; ///< With whom, in the last turn.
    std::array<Hex, mostBattalions> m_stands;    ///< After the moves ordered so far.
    std::array<std::uint32_t, mostColumns> m_taken{};
    std::array<int, mostBattalions> m_aimedAt{};
};

/// With no `tempers`, it is for the GM to say when a side leaves.
void giveOrders(const Setup& setup, const State& state, const Tempers* tempers, Orders& orders)
{
    orders.battalions.assign(state.battalions.size(), {});
    orders.ticks = orders.waived = {};
    if (state.stage() < Stage::Deploy)
        return;
    Staff staff(setup.terms, state, orders);
    for (const int turn : bothSides) {
        // The sides take it in turns to move second, which is the better place.
        const int side = (turn + state.progress.turn) % 2;
        if (state.stage() == Stage::Deploy) {
            if (deploys(setup.terms, state, side))
                staff.deploy(side);
        } else if (tempers && staff.despairs(side, (*tempers)[side])) {
            staff.leave(side);
        } else {
            staff.command(side, tempers ? (*tempers)[side] : Temperament::Balanced);
        }
    }
    staff.aim();
}

} // namespace

void Rules::suggest(const Setup& setup, const State& state, Orders& orders)
{
    giveOrders(setup, state, nullptr, orders);
}

void Rules::improvise(const Setup& setup, const State& state, Tempers tempers, Orders& orders, Generator&)
{
    giveOrders(setup, state, &tempers, orders);
}

} // namespace wt::battalion
