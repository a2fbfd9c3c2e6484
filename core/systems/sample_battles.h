#pragma once

#include "core/campaign/draft.h"

/// The battles of the sample campaign. The system that they are fought in supplies them.
namespace wt {

/// The Margrave's Van attacks the River Host at Heron Ford, and loses. It is left decided, but not closed.
BattleId fightHeronFord(Draft& draft, ArmyId van, ArmyId host, PlaceId ford);
/// Gives a new battle the terms and the muster of the storming of Kestrel Gate, with the dice still to be rolled.
void prepareKestrelGate(Draft& draft, BattleId battle);

} // namespace wt
