#pragma once

#include "core/rules/pitched/state.h"

#include <algorithm>

namespace wt::pitched {

/// What each side has just done that could end the battle.
struct Departures {
    std::array<bool, 2> conceded{};
    std::array<bool, 2> escaped{};
};

/// For an end that names no loser: the side that has lost fewer points wins.
inline std::optional<int> lessHurt(const Standing& first, const Standing& second)
{
    const int difference = first.loss() - second.loss();
    return difference == 0 ? std::nullopt : std::optional(difference < 0 ? 0 : 1);
}

inline std::optional<int> lessHurt(const State& state)
{
    return lessHurt(state.sides[0], state.sides[1]);
}

inline std::optional<Outcome> judge(const Standing& first, const Standing& second, const Departures& left = {})
{
    const std::array fallen{first.disposition == 0, second.disposition == 0};
    Outcome outcome;
    if (fallen[0] || fallen[1])
        outcome = {Cause::Disposition, fallen[0] == fallen[1] ? std::nullopt : std::optional(fallen[0] ? 1 : 0)};
    else if (left.conceded[0] != left.conceded[1])
        outcome = {Cause::Concession, left.conceded[0] ? 1 : 0};
    else if (left.conceded[0] || left.escaped[0] || left.escaped[1])
        outcome = {left.conceded[0] ? Cause::Concession : Cause::Escape, lessHurt(first, second)};
    else
        return std::nullopt;
    outcome.hasSpoils = outcome.winner && !(outcome.winner == 0 ? left.escaped[0] : left.escaped[1]);
    return outcome;
}

/// Shares are fractions of 1. Which of these the winner takes depends on its intent.
struct Spoils {
    Intent intent = Intent::DriveOff;
    double land = 0;
    int funds = 0;
    int cash = 0;
    double hurt = 0; ///< Of the winner's own troops. The compromise that it owes grows with this share.
    double dead = 0;
};

inline std::optional<Spoils> spoilsOf(const Setup& setup, const State& state)
{
    if (!state.outcome || !state.outcome->hasSpoils || !state.outcome->winner || !state.mustered)
        return std::nullopt;
    const int side = *state.outcome->winner;
    const SideState& winner = state.sides[side];
    const SideState& loser = state.sides[enemyOf(side)];
    const double start = winner.start;
    return Spoils{.intent = setup.sides[side].intent,
                  .land = std::clamp((winner.disposition - loser.disposition) / start, 0.0, 1.0),
                  .funds = loser.loss() / 2,
                  .cash = loser.loss() / 4,
                  .hurt = winner.loss() / start,
                  .dead = winner.loss() / start / 4};
}

} // namespace wt::pitched
