#include "core/council/pitched/odds.h"

#include "core/council/pitched/dice_sources.h"
#include "core/council/pitched/sand_table.h"
#include "core/rules/pitched/volley.h"

namespace wt::pitched {
namespace {

/// Reads from a volley's events whose action did what it is for.
struct Witness {
    std::array<bool, 2> succeeded{};
    std::optional<Request>& lacking;

    void add(const Event& event)
    {
        using enum Happening;
        if (event.what == Struck || event.what == Coerced)
            succeeded[enemyOf(event.side)] = true;
        for (const Happening success : {Held, Repaired, Escaped, FellBack, RitualPassed, SpellPassed})
            succeeded[event.side] |= event.what == success;
    }
    void rolled(const Request& request, int, std::optional<int> = {})
    {
        if (request.lack != Lack::Nothing && !lacking)
            lacking = request;
    }
};

council::Trade tradeOf(SandTable& table, int side, int own, int enemy)
{
    // What this leaves out moves no figure by a hundredth.
    constexpr double rarest = 3e-6;
    const SandTable::State& before = table.present();
    council::Trade sums;
    double total = 0;
    table.forEachResult(before, SandTable::plain(side == 0 ? own : enemy), SandTable::plain(side == 0 ? enemy : own),
                        rarest, [&](const SandTable::State& after, double chance) {
                            const auto loss = [&](int s) {
                                return before.armies[s].standing.disposition - after.armies[s].standing.disposition;
                            };
                            total += chance;
                            sums.dealt += chance * loss(enemyOf(side));
                            sums.taken += chance * loss(side);
                        });
    return total > 0 ? council::Trade{sums.dealt / total, sums.taken / total} : sums;
}

} // namespace

council::RollOdds VolleyOdds::of(const Request& request) const
{
    council::RollOdds odds = oddsOf(request);
    if (!odds.pass && !(lacking && lacking->roll != Roll::Steel))
        odds.pass = (request.roll == Roll::Defence ? holds : succeeds)[request.side];
    return odds;
}

VolleyOdds oddsOf(const Setup& setup, const State& state, const Volley& volley)
{
    const std::array plays{playFor(setup, state, 0, volley[0]), playFor(setup, state, 1, volley[1])};
    VolleyOdds odds;
    council::Branches branches(1e-14);
    do {
        std::array<Standing, 2> after{state.sides[0], state.sides[1]};
        RestOfDice dice{volley, {.branches = &branches}};
        Witness witness{.lacking = odds.lacking};
        Clash(setup.rules, {&after[0], &after[1]}, {&plays[0], &plays[1]}, dice, witness).fight();
        odds.dispositions[{after[0].disposition, after[1].disposition}] += branches.chance();
        for (const int s : bothSides)
            (witness.succeeded[s] ? odds.succeeds[s] : odds.holds[enemyOf(s)]) += branches.chance();
    } while (branches.next());
    return odds;
}

council::RollOdds oddsOf(const Request& request)
{
    const Chances& scores = bw::spreadOf(request.pool());
    return request.baseOb ? council::RollOdds::against(scores, request.ob()) : council::RollOdds{scores};
}

std::vector<std::pair<Roll, Chances>> musterGains(const Setup& setup, int side)
{
    Setup asked = setup;
    TableDice dice;
    Report report;
    musterSide(asked, side, dice, report);
    std::vector<std::pair<Roll, Chances>> gains;
    for (const TableDice::Asked& each : dice.asked()) {
        const Request& request = each.request;
        const Trial& trial = trialFor(setup.sides[side].muster, request);
        const Chances scores = each.answered ? Chances(*trial.thrown.successes, {1}) : bw::chancesOf(request.pool());
        gains.emplace_back(request.roll, scores.mapped([&](int score) { return gainFrom(request, trial, score); }));
    }
    return gains;
}

std::vector<Chances> gainsByAmount(const Setup& setup, const Request& request, int most)
{
    Setup tried = setup;
    Muster& muster = tried.sides[request.side].muster;
    const Trial trial = trialFor(muster, request);
    muster = {};
    std::vector<Chances> gains;
    for (int amount = 1; amount <= most; ++amount) {
        (request.roll == Roll::Works ? muster.works : muster.provisions) =
            Trial{trial.test, amount == trial.amount ? trial.ob : 0, amount};
        gains.push_back(musterGains(tried, request.side).back().second);
    }
    return gains;
}

council::TradeTable tradesOf(const Opening& opening, int side, int slot)
{
    State state = opening.state;
    for (SideState& each : state.sides) {
        each.hesitates = false;
        if (slot != state.slot())
            each.carriedDice = each.carriedOb = 0;
    }
    state.volley += slot - state.slot();
    SandTable table({opening.setup, state});
    council::TradeTable trades;
    for (int own = 0; own < council::cardCount; ++own) {
        for (int enemy = 0; enemy < council::cardCount; ++enemy)
            trades[own][enemy] = tradeOf(table, side, own, enemy);
    }
    return trades;
}

} // namespace wt::pitched
