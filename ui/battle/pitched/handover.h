#pragma once

#include "ui/battle/pitched/seat.h"

class QWidget;

namespace wt::pitched {

/// Lowers a curtain on which a player scripts their side, knowing only what they may.
void handOver(const Seat& seat, int side, QWidget* parent);

} // namespace wt::pitched
