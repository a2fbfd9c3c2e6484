#pragma once

#include "core/systems/pitched/fight.h"

/// The body of a Pitched Battle's file.
namespace wt::pitched {

/// Throws an Error that names the key and the cause.
Fight readFight(const QJsonObject& body, qint64 seed);
QJsonObject writeFight(const Fight& fight);

/// What `wartable resolve` prints.
QJsonObject resultsOf(const Fight& fight);

} // namespace wt::pitched
