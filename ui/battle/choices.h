#pragma once

#include "core/rules/common/forces.h"

#include <QStringList>

#include <functional>

class QComboBox;
class QWidget;

/// Combo boxes of a side's leaders and abilities.
namespace wt {

/// Leaves the box alone if it already holds these.
void offer(QComboBox* combo, const QStringList& items, const QString& current);

/// Uses the root of a skill, or asks for it in a menu under `button`.
void offerRoots(QWidget* button, const std::string& skill, const std::function<void(const std::string&)>& use);

QStringList leaderNames(std::span<const force::Actor> actors);
/// Those that suit, and then whatever else the leader has.
QStringList abilityNames(std::span<const force::Actor> actors, const std::string& leader,
                         const force::NameList& suited);
/// The skill that a test is of, trained or not.
QString skillOf(const bw::Test& test);

} // namespace wt
