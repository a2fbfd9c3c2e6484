#pragma once

#include "ui/battle/pitched/seat.h"

class QComboBox;

/// Combo boxes of a side's leaders and abilities.
namespace wt::pitched {

/// One that can shrink, and whose list is as wide as its entries.
QComboBox* compactCombo(const QString& name, const QString& spoken, int characters = 6);
/// Leaves the box alone if it already holds these.
void offer(QComboBox* combo, const QStringList& items, const QString& current);

QStringList leaderNames(const Seat& seat, int side);
/// Those that suit, and then whatever else the leader has.
QStringList abilityNames(const Seat& seat, int side, const std::string& leader, const NameList& suited);
/// The skill that a test is of, trained or not.
QString skillOf(const bw::Test& test);

} // namespace wt::pitched
