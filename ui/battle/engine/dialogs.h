#pragma once

#include "ui/battle/engine/seat.h"

/// What the GM can be asked at any table. Each opens a dialog, and returns at once.
namespace wt::engine {

/// Who makes a test and with what help, and the GM's own dice for any roll.
void askToAdjust(const Seat& seat, const Roll& roll, QWidget* parent);
/// An override or a scene, and what it changes.
void askForRuling(const Seat& seat, RulingKind kind, QWidget* parent);
/// A leader shrugs off a wound, grits their teeth, or goes on though incapacitated. Throws Error if nobody has need to.
void askForAttempt(const Seat& seat, QWidget* parent);
void askForEnding(const Seat& seat, QWidget* parent);

} // namespace wt::engine
