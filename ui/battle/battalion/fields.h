#pragma once

#include "core/systems/battalion/customs.h"
#include "ui/battle/engine/seat.h"

/// The fields of Battalion Combat's terms, and of each of its steps.
namespace wt::battalion {

class FieldView;

QString musterShape(const Seat& seat);
QLayout* musterFields(const Seat& seat, Showings& showings, QWidget* parent);
/// Assault, Skirmish, Mobility, Morale and range.
QList<QWidget*> ratingFields(const Form<Ratings>& form, const QString& suffix, bool areAdded = false);
QLayout* ruleFields(const Form<HouseRules>& form);
/// Its troops, traits and the rest of what has no room in its row.
void askForBattalion(const Seat& seat, int battalion, QWidget* parent);
void askForAmounts(const Seat& seat, QWidget* parent);

QLayout* planningFields(const Seat& seat, Showings& showings);
/// For the battalion that is chosen on the field.
QLayout* orderFields(const Seat& seat, FieldView& field, Showings& showings);

} // namespace wt::battalion
