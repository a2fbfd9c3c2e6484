#pragma once

#include "ui/battle/pitched/seat.h"

class QWidget;

namespace wt::pitched {

/// The units and detachments that a side fields in the revealed volley.
void askForTroops(const Seat& seat, int side, QWidget* parent);

} // namespace wt::pitched
