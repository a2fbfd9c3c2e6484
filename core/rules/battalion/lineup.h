#pragma once

#include "core/rules/battalion/battalion.h"

#include <bit>

namespace wt::battalion {

/// Some of the battalions. Going through them costs nothing for those that are left out.
struct Group {
    std::uint32_t bits = 0;

    bool has(int battalion) const { return (bits >> battalion & 1) != 0; }
    void add(int battalion, bool belongs = true) { bits |= std::uint32_t{belongs} << battalion; }
    bool isEmpty() const { return bits == 0; }
    bool hasSeveral() const { return (bits & (bits - 1)) != 0; }
    int size() const { return std::popcount(bits); }
    int first() const { return std::countr_zero(bits); }
    Group without(int battalion) const { return {bits & ~(1U << battalion)}; }
    Group operator&(Group other) const { return {bits & other.bits}; }
    Group operator|(Group other) const { return {bits | other.bits}; }
    Group operator-(Group other) const { return {bits & ~other.bits}; }

    // It is its own iterator.
    Group begin() const { return *this; }
    static Group end() { return {}; }
    int operator*() const { return first(); }
    void operator++() { bits &= bits - 1; }
    bool operator==(const Group&) const = default;
};

/// Who stands where, and who can fight, under a turn's orders.
class Lineup {
public:
    Lineup(const Terms& terms, const State& state, const Orders& orders)
        : m_terms(terms), m_state(state), m_orders(orders)
    {
        for (int i = 0; i < std::ssize(state.battalions); ++i) {
            const Standing& own = state.battalions[i];
            const Order& order = orders.battalions[i];
            const std::optional<Hex>& stands = standpointOf(state, orders, i);
            m_stands[i] = stands.value_or(Hex());
            m_placed.add(i, stands.has_value());
            sides[terms.battalions[i].side].add(i);
            fighting.add(i, own.fights());
            quarries.add(i, own.isQuarry());
            staying.add(i, order.wants <= Want::Assault);
            m_assaulting.add(i, order.wants == Want::Assault);
        }
    }

    std::optional<Hex> standpoint(int i) const { return m_placed.has(i) ? std::optional(m_stands[i]) : std::nullopt; }
    bool areClose(int i, int other) const { return areWithin(i, other, 1); }
    bool reaches(int i, int enemy) const { return areWithin(i, enemy, reachOf(m_terms.battalions[i])); }

    /// What the battle's own record ticks for a battalion, against `enemy` if it has one.
    Ticks ticks(int i, int enemy) const
    {
        const int side = m_terms.battalions[i].side;
        const Group allies = sides[side].without(i);
        Ticks ticks;
        if (enemy != nobody) {
            ticks.set(Circumstance::Larger, isMuchMore(strengthOf(i), strengthOf(enemy)));
            Group joining;
            for (const int ally : allies & fighting & m_assaulting)
                joining.add(ally, m_orders.battalions[ally].target == enemy && areClose(ally, enemy));
            ticks.set(Circumstance::Flanking, !joining.isEmpty());
        }
        ticks.set(Circumstance::TacticsWon, m_state.victors[static_cast<int>(Contest::Tactics)] == side);
        ticks.set(Circumstance::LeadershipWon, m_state.victors[static_cast<int>(Contest::Leadership)] == side);
        ticks.set(Circumstance::AlliesBroken, (allies - (fighting & staying)).hasSeveral());
        return ticks;
    }

    std::array<Group, 2> sides;
    Group fighting; ///< Whoever changes a battalion's status must keep this true.
    Group quarries; ///< As the turn began.
    Group staying;  ///< Under no order to retreat or leave.

private:
    bool areWithin(int i, int other, int hexes) const
    {
        return !m_terms.rules.usesField ||
               (m_placed.has(i) && m_placed.has(other) && distance(m_stands[i], m_stands[other]) <= hexes);
    }

    int strengthOf(int i) const
    {
        const int soldiers = m_terms.battalions[i].soldiers;
        return soldiers - percentOf(soldiers, m_state.battalions[i].lost);
    }

    const Terms& m_terms;
    const State& m_state;
    const Orders& m_orders;
    std::array<Hex, mostBattalions> m_stands;
    Group m_placed;
    Group m_assaulting;
};

} // namespace wt::battalion
