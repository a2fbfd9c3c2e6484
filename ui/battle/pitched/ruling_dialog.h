#pragma once

#include "ui/battle/pitched/seat.h"

class QWidget;

namespace wt::pitched {

/// Words for the log and, once the sides have mustered, any change to their numbers.
void askForRuling(const Seat& seat, RulingKind kind, QWidget* parent);

} // namespace wt::pitched
