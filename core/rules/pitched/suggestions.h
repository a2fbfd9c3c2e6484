#pragma once

#include "core/rules/pitched/orders.h"

/// What a commander would pick without thinking twice. The GM can change any of it.
namespace wt::pitched {

/// The best of these abilities after wounds, among all leaders present or for the one named.
/// Where nobody has any of them, it is the first, and its rating will have to be asked for.
bw::Test bestTest(const Setup& setup, const State& state, int side, const NameList& abilities,
                  const std::string& leader = {});

/// The troops that roll best now and, among equals, leave the most soldiers fresh. A Retreat takes everyone.
Troops bestTroops(const Setup& setup, const State& state, int side, Action action);

Order suggestedOrder(const Setup& setup, const State& state, int side, Action action, const std::string& leader = {});

/// The Ob for an extra at the muster: the most common among the side's leaders, or else an ordinary soldier's.
int commonHesitation(const Forces& forces);

} // namespace wt::pitched
