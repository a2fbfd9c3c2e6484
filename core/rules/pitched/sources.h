#pragma once

#include "core/rules/pitched/orders.h"
#include "core/rules/pitched/request.h"

namespace wt::pitched {

/// The test behind a roll that these orders called for, with its ability filled in where the rules fix it.
bw::Test testBehind(const Setup& setup, const Orders& orders, const Request& request);

/// The test that a leader chose for that roll. A forced Steel test has none.
bw::Test& chosenTest(Setup& setup, Orders& orders, const Request& request);

/// Where the answer to that roll is kept.
bw::Throw& throwBehind(Setup& setup, Orders& orders, const Request& request);
const bw::Throw& throwBehind(const Setup& setup, const Orders& orders, const Request& request);

/// On the whole test, of which a Counterattack's two pools are one.
bool fateSpent(const Setup& setup, const Orders& orders, const Request& request);
int deedsSpent(const Setup& setup, const Orders& orders, const Request& request);

/// What a side really did in a volley.
Action actionIn(const Volley& volley, const State& before, int side);

} // namespace wt::pitched
