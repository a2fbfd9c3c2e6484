#pragma once

#include <QString>

namespace wt {

/// In whole points. Only what is certain or impossible reads "100%" or "0%".
QString chanceText(double chance);
/// To one decimal: "2.4".
QString tenths(double value);

} // namespace wt
