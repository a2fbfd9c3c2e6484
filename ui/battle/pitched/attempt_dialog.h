#pragma once

#include "ui/battle/pitched/seat.h"

class QWidget;

namespace wt::pitched {

/// Shrugging off a wound, gritting teeth, healing overnight, or a small spell or prayer.
void askForAttempt(const Seat& seat, QWidget* parent);

} // namespace wt::pitched
