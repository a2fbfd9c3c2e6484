#include "core/rules/pitched/sources.h"

#include "core/rules/pitched/muster.h"

#include <algorithm>

namespace wt::pitched {
namespace {

template <class AnySetup, class AnyOrders>
auto& trialBehind(AnySetup& setup, AnyOrders& orders, const Request& request)
{
    return request.roll == Roll::Attempt ? std::get<Attempt>(orders).trial
                                         : trialFor(setup.sides[request.side].muster, request);
}

template <class AnySetup, class AnyOrders>
auto& throwIn(AnySetup& setup, AnyOrders& orders, const Request& request)
{
    return request.roll <= Roll::Steel ? throwFor(std::get<Volley>(orders), request)
                                       : trialBehind(setup, orders, request).thrown;
}

std::vector<const bw::Details*> poolsOf(const Setup& setup, const Orders& orders, const Request& request)
{
    if (request.roll != Roll::Attack && request.roll != Roll::Defence)
        return {&throwIn(setup, orders, request).details};
    const Throws& rolled = std::get<Volley>(orders)[request.side].rolled;
    return {&rolled.attack.details, &rolled.defence.details};
}

} // namespace

bw::Test testBehind(const Setup& setup, const Orders& orders, const Request& request)
{
    if (request.roll == Roll::Steel)
        return steelTestOf(std::get<Volley>(orders)[request.side]);
    if (request.roll < Roll::Steel)
        return std::get<Volley>(orders)[request.side].test;
    bw::Test test = trialBehind(setup, orders, request).test;
    if (request.roll == Roll::Strategy && test.ability.empty())
        test.ability = "Strategy";
    if (request.roll == Roll::Attempt && std::get<Attempt>(orders).purpose != Purpose::Prayer)
        test.ability = "Health";
    return test;
}

bw::Test& chosenTest(Setup& setup, Orders& orders, const Request& request)
{
    return request.roll <= Roll::Steel ? std::get<Volley>(orders)[request.side].test
                                       : trialBehind(setup, orders, request).test;
}

bw::Throw& throwBehind(Setup& setup, Orders& orders, const Request& request)
{
    return throwIn(setup, orders, request);
}

const bw::Throw& throwBehind(const Setup& setup, const Orders& orders, const Request& request)
{
    return throwIn(setup, orders, request);
}

bool fateSpent(const Setup& setup, const Orders& orders, const Request& request)
{
    return std::ranges::any_of(poolsOf(setup, orders, request), &bw::Details::fate);
}

int deedsSpent(const Setup& setup, const Orders& orders, const Request& request)
{
    int points = testBehind(setup, orders, request).deeds;
    for (const bw::Details* pool : poolsOf(setup, orders, request))
        points += pool->deedsRerolls;
    return points;
}

Action actionIn(const Volley& volley, const State& before, int side)
{
    return before.sides[side].hesitates ? Action::Hesitate : volley[side].action.value_or(Action::Hesitate);
}

} // namespace wt::pitched
