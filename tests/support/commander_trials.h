#pragma once

#include "core/council/commander.h"
#include "core/council/pitched/opening.h"

/// How well the council plays Pitched Battle.
namespace wt::test {

/// The score of `commander` on that side, over so many battles.
double scoreOf(const pitched::Opening& opening, int side, const council::Commander& commander,
               const council::Commander& enemy, int battles, std::uint64_t seed = 0);

/// The council's mean score on twelve pairs of armies, three of each quirk, which it plays from both sides.
double scoreOnRandomArmies(const council::Commander& enemy);

/// The script that does best against the council when the second side repeats it. All are screened in two cheap
/// ways, and the best of those then play the council itself, in heats that halve the field.
council::Script hardestScript(const pitched::Opening& opening);

} // namespace wt::test
