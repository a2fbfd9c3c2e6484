#pragma once

#include "core/systems/phased/phased_system.h"
#include "ui/battle/engine/seat.h"

/// The fields of a Phased Assault's terms, and of each of its steps.
namespace wt::phased {

/// `suffix` tells the two blocks' fields apart.
QLayout* blockFields(const Form<Block>& block, const QString& suffix);

QString musterShape(const Seat& seat);
QLayout* musterFields(const Seat& seat, Showings& showings, QWidget* parent);

/// Empty for a step with nothing to choose.
QString stepShape(const Seat& seat);
QLayout* stepFields(const Seat& seat, Showings& showings);

} // namespace wt::phased
