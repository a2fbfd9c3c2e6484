#pragma once

#include "core/systems/engine/fight.h"

/// docs/battle-files.md gives the format.
namespace wt::engine {

/// Rolls what the file leaves to the program. Throws an Error that names the key and the cause.
Fight readFight(const Rulebook& rulebook, const QJsonObject& body, qint64 seed, ReadTo stop);
QJsonObject writeFight(const Fight& fight);
QJsonObject resultsOf(const Fight& fight);

} // namespace wt::engine
