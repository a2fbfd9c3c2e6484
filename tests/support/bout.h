#pragma once

#include "core/systems/pitched/fight.h"

namespace wt::test {

/// A Pitched Battle outside any campaign, for trying one rule at a time.
///
/// Red and Blue each have 1,000 "Foot" with no training and a "Chief" with B4 in everything, and muster 7 + 13 = 20.
/// A volley takes days, so that light costs nothing.
class Bout {
public:
    explicit Bout(const std::function<void(pitched::Setup&)>& change = {});

    /// With the whole army. `second` is a Counterattack's defence, or the Steel test that a Coerce forces.
    static pitched::Order order(pitched::Action action, int successes = 0, int second = 0);

    /// These throw RuleError, or Error where the dice are left waiting.
    void play(const pitched::Order& red, const pitched::Order& blue) { take(pitched::Volley{red, blue}); }
    void set(pitched::Target target, int side, int value);
    void take(const pitched::Orders& orders);

    const pitched::Fight& fight() const { return m_fight; }
    const pitched::SideState& side(int side) const { return m_fight.state().sides[side]; }
    const bw::Wounds& wounds(int s) const { return side(s).leaders[0].wounds; }
    /// Of the last step. Nothing where that roll was not made.
    std::optional<pitched::Request> roll(int side, pitched::Roll roll = pitched::Roll::Test) const;

private:
    pitched::Fight m_fight;
};

} // namespace wt::test
