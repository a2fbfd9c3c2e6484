#pragma once

#include "core/campaign/draft.h"

namespace wt {

/// Takes a leader out of their army, and lists them. `held` says by whom, where and from which battle.
void captureLeader(Draft& draft, LeaderId leader, Prisoners held);
/// Lists soldiers who have been taken out of an army.
void captureSoldiers(Draft& draft, const Army& from, std::vector<Unit> units, Prisoners held);

/// Their captor, place, ransom and notes.
void revise(Draft& draft, const Prisoners& prisoners);
/// Makes a group of their own of so many soldiers, drawn evenly, so that they can meet another fate than the rest.
PrisonersId setApart(Draft& draft, PrisonersId prisoners, int soldiers);
/// Ends their captivity. A ransom moves its Funds. Those who live join an army: by default their old one, and if that
/// is gone they gather at a place of their faction.
void settlePrisoners(Draft& draft, PrisonersId prisoners, Fate fate, ArmyId joins = {});
void exchangePrisoners(Draft& draft, PrisonersId one, PrisonersId other);

/// "Lady Thorne", "120 soldiers of the Van"
QString describe(const Prisoners& prisoners);
QString nameOf(Fate fate);

} // namespace wt
