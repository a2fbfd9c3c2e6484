#pragma once

#include "core/rules/pitched/events.h"
#include "core/rules/pitched/table_dice.h"

/// These throw RuleError.
namespace wt::pitched {

/// Starting disposition, part by part. A roll that has not been made counts for nothing.
struct MusterTotal {
    int size = 0;
    int strategy = 0;
    int provisions = 0;
    int fort = 0;
    int extras = 0;
    int adjustment = 0;

    void add(Roll roll, int gain);
    int total() const;
    Standing standing() const;
};

/// What so many successes in a trial of the muster gain: disposition, or the strength of works.
int gainFrom(const Request& request, const Trial& trial, int successes);
MusterTotal unrolledMuster(const Setup& setup, int side);

/// The trial of a side's muster that a request is for.
Trial& trialFor(Muster& muster, const Request& request);
const Trial& trialFor(const Muster& muster, const Request& request);

MusterTotal musterSide(Setup& setup, int side, TableDice& dice, Report& report);
void muster(Setup& setup, State& state, TableDice& dice, Report& report);

/// Refuses lists that are too long, or that use a name twice.
void verifyForces(const Forces& forces, int side);

} // namespace wt::pitched
