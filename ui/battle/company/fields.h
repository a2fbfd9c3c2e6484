#pragma once

#include "core/systems/company/company_system.h"
#include "ui/battle/engine/seat.h"

/// The fields of a Company Battle's terms, and of each of its steps.
namespace wt::company {

QString musterShape(const Seat& seat);
QLayout* musterFields(const Seat& seat, Showings& showings);

/// Empty for a step with nothing to choose.
QString stepShape(const Seat& seat);
QLayout* stepFields(const Seat& seat, Showings& showings);

} // namespace wt::company
