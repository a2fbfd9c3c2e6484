#pragma once

#include "core/rules/battalion/battalion.h"

/// The GM's changes to a turn's orders, each of which leaves them whole.
namespace wt::battalion {

bool mayGoTo(const Terms& terms, const State& state, const Orders& orders, int battalion, Hex hex);
/// These throw Refusal. Fights that a move puts out of reach are called off.
void send(const Terms& terms, const State& state, Orders& orders, int battalion, Hex hex);
/// It closes with the enemy, if it must and can. With `nobody` it takes on no one.
void setOn(const Terms& terms, const State& state, Orders& orders, int battalion, int enemy);
void askFor(const Terms& terms, const State& state, Orders& orders, int battalion, Want want);

} // namespace wt::battalion
