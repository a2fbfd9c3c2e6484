#pragma once

#include "core/council/advice.h"
#include "core/dice/spread.h"
#include "core/rules/company/company.h"

/// What the council does for a Company Battle. Each pair of companies is a game of its own.
namespace wt::company {

/// Takes out every card that has not been played.
void conceal(State& state);

// These are for a company that is to script against `enemy`. They throw Refusal.
Spread councilMix(const Setup& setup, const State& state, int company, int enemy, Temperament temperament);
std::vector<council::Advice> adviceFor(const Setup& setup, const State& state, int company, int enemy,
                                       std::size_t most);

/// Replaces the scripts of automatic play with the commanders' own. A steady commander's are left as they are.
void command(const Setup& setup, const State& state, const council::Commanders& commanders, Orders& orders,
             Generator& generator);

} // namespace wt::company
