#pragma once

#include "core/council/branches.h"
#include "core/council/game.h"
#include "core/dice/burning_wheel_odds.h"
#include "core/rules/pitched/table_dice.h"

namespace wt::pitched {

/// Every way that the dice can fall, but for the 1s on wall dice, which never change a disposition.
[[gnu::noinline]] inline bw::Score nextBranch(council::Branches& branches, bw::Pool pool)
{
    return {branches.take([&]() -> const Chances& { return bw::spreadOf(pool); })};
}

/// One look-up for each pool, or with `branches` the next way that it can fall.
/// No side makes more than two rolls in a volley, and each of them has half of that side's luck.
struct SandDice {
    council::Luck luck{};
    council::Branches* branches = nullptr;

    bw::Score roll(const Request& request) const
    {
        if (branches)
            return nextBranch(*branches, request.pool());
        const bool isSecond = request.roll == Roll::Defence || request.roll == Roll::Steel;
        return bw::ScoreSpread(request.pool())
            .scoreAt(static_cast<std::uint32_t>(luck[request.side] >> (isSecond ? 0 : 32)));
    }
    static bool waiting() { return false; }
};

/// What has been rolled for a volley stands, and the rest is left to other dice.
struct RestOfDice {
    const Volley& volley;
    SandDice rest;

    bw::Score roll(const Request& request) const
    {
        const bw::Throw& thrown = throwFor(volley, request);
        return thrown.successes ? bw::Score{*thrown.successes, thrown.ones} : rest.roll(request);
    }
    static bool waiting() { return false; }
};

} // namespace wt::pitched
