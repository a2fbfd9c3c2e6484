#pragma once

#include "core/rules/common/forces.h"

#include <QStringList>

class QComboBox;

/// Combo boxes of a side's leaders and abilities.
namespace wt {

/// One that can shrink, and whose list is as wide as its entries.
QComboBox* compactCombo(const QString& name, const QString& spoken, int characters = 6);
/// Leaves the box alone if it already holds these.
void offer(QComboBox* combo, const QStringList& items, const QString& current);

QStringList leaderNames(std::span<const force::Actor> actors);
/// Those that suit, and then whatever else the leader has.
QStringList abilityNames(std::span<const force::Actor> actors, const std::string& leader,
                         const force::NameList& suited);
/// The skill that a test is of, trained or not.
QString skillOf(const bw::Test& test);

} // namespace wt
