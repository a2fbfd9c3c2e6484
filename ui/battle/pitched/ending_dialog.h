#pragma once

#include "ui/battle/pitched/seat.h"

class QWidget;

namespace wt::pitched {

/// Any end that no volley brings about.
void askForEnding(const Seat& seat, QWidget* parent);

} // namespace wt::pitched
