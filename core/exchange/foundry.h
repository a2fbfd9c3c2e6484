#pragma once

#include "core/exchange/entrants.h"

#include <QJsonValue>

/// Actors of Foundry VTT's Burning Wheel system.
namespace wt {

inline constexpr int mostActors = 3000;
inline constexpr int mostActorAbilities = 1000;

/// One actor of any game, or a list of them.
bool isFoundryActor(const QJsonValue& file);
/// Throws Error if none is a Burning Wheel person.
Entrants readFoundryActors(const QJsonValue& file);

} // namespace wt
