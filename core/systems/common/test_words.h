#pragma once

#include "core/rules/common/test.h"

#include <QString>

/// A test in words.
namespace wt {

/// One part of a pool or of a total.
struct Term {
    QString text;
    QString why;
    bool hurts = false;
};

/// The ability, if its rating is known, and what its tester adds. `hasOb` tells what being untrained costs.
std::vector<Term> ownTermsOf(const bw::Test& test, const bw::OwnDice& own, bool isKnown, bool untrained, bool hasOb);
/// "Command", or "Command (untrained)".
QString abilityOf(const bw::Test& test);

} // namespace wt
