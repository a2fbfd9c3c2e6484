#pragma once

#include "core/systems/pitched/fight.h"
#include "ui/battle/script_row.h"
#include "ui/widgets/chips.h"

/// What is shown of a side, wherever it is shown.
namespace wt::pitched {

/// "Isaude Varr · III Regiment"
QString describeArmy(const Fight& fight, int side);
QList<Chip> chipsOf(const Fight& fight, int side);
ScriptRow::Slots slotsOf(const Fight& fight, int side, int exchange, const QColor& colour);
/// The exchange of the last volley that was fought, until the next is being scripted.
int exchangeOnTable(const Fight& fight);
std::vector<std::array<int, 2>> historyOf(const Fight& fight);

} // namespace wt::pitched
