#pragma once

#include "core/campaign/draft.h"

/// The tests that the calendar calls for. A player's leader stops it for theirs; all others roll themselves.
namespace wt {

void callForForaging(Draft& draft, ArmyId army);
/// Bombardment, repair, siege lines or Steel.
void callForSiegeTest(Draft& draft, SiegeId siege, Trial trial);
void callForHealth(Draft& draft, LeaderId leader, bw::Severity severity);

/// What is rolled for a test, after wounds.
struct TrialDice {
    QString ability;    ///< For the untrained, the root stat.
    bool known = false; ///< False while nobody has entered the rating, and the campaign's usual dice stand in.
    bool untrained = false;
    int woundDice = 0;
    bw::Pool pool;
    int ob = 0;
};

TrialDice diceFor(const Campaign& campaign, const Decision& test);

struct TrialAnswer {
    std::optional<int> successes; ///< Nothing, for the program to roll.
    int extraDice = 0;            ///< FoRKs and help.
    int persona = 0;
    int deeds = 0;     ///< Points spent to add the exponent again.
    bool fate = false; ///< Where the program rolls, it is spent only on a failure that it could change.
};

void answerTest(Draft& draft, DecisionId test, const TrialAnswer& answer = {});

} // namespace wt
