#pragma once

#include "core/campaign/things.h"
#include "core/rules/common/test.h"

/// The game's terms, in the user's language.
namespace wt {

/// "Battalion, cohort"
QString sizeName(const SizeTable& table, int size);
/// "II"
QString sizeSymbol(const SizeTable& table, int size);
/// "II Battalion"
QString sizeLabel(const SizeTable& table, int size);
/// "Palisades, stockades"
QString fortName(int strength);
/// "Palisades"
QString shortFortName(int strength);

QString nameOf(Arm arm);
QString nameOf(Sight sight);
QString nameOf(LeaderStatus status);
QString nameOf(Temperament temperament);
QString nameOf(bw::Severity severity);
QString nameOf(bw::Difficulty difficulty);
/// The standard trainings are translated; the GM's own stay as typed.
QString trainingName(const QString& training);

/// "light ×2, superficial", worst first. Empty for the unhurt.
QString describe(const bw::Wounds& wounds);
/// "−2D, +1 Ob". Empty when the wounds cost nothing.
QString describePenalty(const bw::Wounds& wounds);

} // namespace wt
