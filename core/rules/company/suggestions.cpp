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

/// What needs nothing more of the GM, the most telling first.
void shop(const Standing& own, Action action, std::vector<Option>& buys)
{
    int left = own.toSpend;
    const auto buy = [&](Option option, int most = mostPoints) {
        if (std::ranges::count(menuOf(action), option) == 0)
            return;
        for (; most > 0 && left >= priceOf(option); --most) {
            buys.push_back(option);
            left -= priceOf(option);
        }
    };
    buy(Option::Loss);
    buy(Option::DigIn, own.start - own.disposition);
    buy(Option::Fortify, mostFortification - own.fortification);
    buy(Option::Steel, 1);
    buy(Option::Strike, (left + 1) / 2);
    for (const Option rest : {Option::StrikeDie, Option::Hinder, Option::ChargeDie, Option::ActionDie})
        buy(rest);
}

} // namespace

void Rules::suggest(const Setup& setup, const State& state, Orders& orders)
{
    orders.declines = false;
    orders.scene.clear();
    orders.companies.resize(state.companies.size());
    for (int i = 0; i < std::ssize(state.companies); ++i) {
        const Standing& own = state.companies[i];
        Order& order = orders.companies[i];
        order.buys.clear();
        order = {.buys = std::move(order.buys)};
        if (state.stage() == Stage::Clash && own.played[state.volley] == Action::Advance)
            order.position = bestFreePosition(setup, state);
        if (state.stage() == Stage::Spend && own.toSpend > 0 && state.isEngaged(i))
            shop(own, *own.played[state.volley], order.buys);
    }
}

void Rules::improvise(const Setup&, const State& state, Orders& orders, Generator& generator)
{
    using enum Action;
    // Mostly what can win, and never what would stop for a scene.
    constexpr std::array deck{Skirmish, Skirmish, Skirmish, Flank, Flank, Advance,
                              Advance,  Charge,   Charge,   Hold,  Rally};
    const auto draw = [&](const Standing& own, int volley) {
        const Action card = deck[generator.below(deck.size())];
        return mayScript(own, volley, card) ? card : Flank;
    };
    for (int i = 0; i < std::ssize(state.companies); ++i) {
        const Standing& own = state.companies[i];
        Order& order = orders.companies[i];
        if (state.stage() == Stage::Script)
            order.script = {draw(own, 0), draw(own, 1), draw(own, 2)};
        else if (state.stage() == Stage::Reveal && !own.script[state.volley])
            order.card = draw(own, state.volley);
    }
}

} // namespace wt::company
