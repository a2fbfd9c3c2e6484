#pragma once

#include "ui/battle/pitched/seat.h"

class QWidget;

namespace wt::pitched {

/// A side's test in the revealed volley, with the GM's changes to its dice and Ob.
void askForOrder(const Seat& seat, int side, QWidget* parent);
/// The Steel test that a Coerce has forced on that side.
void askForSteel(const Seat& seat, int side, QWidget* parent);
void askForMusterTest(const Seat& seat, const Request& request, const QString& title, const NameList& suited,
                      QWidget* parent);

} // namespace wt::pitched
