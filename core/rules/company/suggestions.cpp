#include "core/rules/company/company.h"

namespace wt::company {
namespace {

int bestFreePosition(const Setup& setup, const State& state)
{
    int best = nobody;
    for (int i = 0; i < std::ssize(setup.terms.positions); ++i) {
        if (state.isFree(i) && (best == nobody || setup.valueOf(i) > setup.valueOf(best)))
            best = i;
    }
    return best;
}

/// The most telling first. But for the shot, it needs nothing more of the GM.
void shop(const Standing& own, Action action, bool shoots, std::vector<Option>& buys)
{
    Flags<Option> menu;
    for (const Option option : menuOf(action))
        menu.set(option);
    int left = own.toSpend;
    const auto buy = [&](Option option, int most = mostPoints) {
        for (; menu.has(option) && most > 0 && left >= priceOf(option); --most) {
            buys.push_back(option);
            left -= priceOf(option);
        }
    };
    buy(Option::Shot, shoots ? 1 : 0);
    buy(Option::Loss);
    buy(Option::DigIn, own.start - own.disposition);
    buy(Option::Fortify, mostFortification - own.fortification);
    buy(Option::Steel, 1);
    buy(Option::Strike, (left + 1) / 2);
    for (const Option rest : {Option::StrikeDie, Option::Hinder, Option::ChargeDie, Option::ActionDie})
        buy(rest);
}

/// A shot that is as likely to hit as not, unless the successes would finish the enemy. The cunning take longer odds.
bool wantsShot(const Setup& setup, const State& state, int company, Temperament temperament)
{
    const Standing& own = state.companies[company];
    const Standing& enemy = state.companies[own.enemy];
    const Tester& shot = setup.testers[company]->shot;
    return own.toSpend >= priceOf(Option::Shot) && temperament != Temperament::Rash &&
           own.toSpend < priceOf(Option::Loss) * enemy.total() &&
           force::expectedNet(shot.skill, shot.wounds) + (temperament == Temperament::Cunning ? 1 : 0) >=
               shotOb(enemy.fortification);
}

/// Mostly what can win, and never what would stop for a scene.
Action drawCard(const Standing& own, int volley, Temperament temperament, Generator& generator)
{
    using enum Action;
    constexpr int size = 11;
    static constexpr std::array<std::array<Action, size>, temperaments.size()> decks{{
        {Skirmish, Skirmish, Skirmish, Flank, Flank, Advance, Advance, Charge, Charge, Hold, Rally},
        {Skirmish, Skirmish, Flank, Advance, Advance, Advance, Advance, Charge, Charge, Charge, Charge},
        {Skirmish, Skirmish, Skirmish, Flank, Advance, Charge, Hold, Hold, Rally, Rally, Withdraw},
        {Skirmish, Skirmish, Skirmish, Skirmish, Flank, Flank, Flank, Flank, Advance, Charge, Rally},
    }};
    const Action card = decks[static_cast<std::size_t>(temperament)][generator.below(size)];
    return mayScript(own, volley, card) ? card : Flank;
}

/// `shoots` says whether a company that has successes to spend begins with a shot.
template <class Shoots>
void giveOrders(const Setup& setup, const State& state, Orders& orders, const Shoots& shoots)
{
    orders.declines = false;
    orders.scene.clear();
    orders.companies.resize(state.companies.size());
    for (int i = 0; i < std::ssize(state.companies); ++i) {
        const Standing& own = state.companies[i];
        Order& order = orders.companies[i];
        order.clear();
        if (state.stage() == Stage::Clash && own.played[state.volley] == Action::Advance)
            order.position = bestFreePosition(setup, state);
        if (state.stage() == Stage::Spend && own.toSpend > 0 && state.isEngaged(i)) {
            shop(own, *own.played[state.volley], shoots(i), order.buys);
            if (!order.buys.empty() && order.buys.front() == Option::Shot)
                order.hits.push_back({.wound = assumedWound});
        }
    }
}

} // namespace

void Rules::suggest(const Setup& setup, const State& state, Orders& orders)
{
    giveOrders(setup, state, orders, [](int) { return false; });
}

void Rules::improvise(const Setup& setup, const State& state, Tempers tempers, Orders& orders, Generator& generator)
{
    const auto temperOf = [&](int company) { return tempers[setup.terms.companies[company].side]; };
    giveOrders(setup, state, orders, [&](int company) { return wantsShot(setup, state, company, temperOf(company)); });
    for (int i = 0; i < std::ssize(state.companies); ++i) {
        const Standing& own = state.companies[i];
        const auto draw = [&](int volley) { return drawCard(own, volley, temperOf(i), generator); };
        if (state.stage() == Stage::Script)
            orders.companies[i].script = {draw(0), draw(1), draw(2)};
        else if (state.stage() == Stage::Reveal && !own.script[state.volley])
            orders.companies[i].card = draw(state.volley);
    }
}

} // namespace wt::company
