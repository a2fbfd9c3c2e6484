#pragma once

#include <QString>

#include <functional>
#include <vector>

/// For benchmarks: figures beside their targets.
namespace wt::test {

double millisecondsOf(const std::function<void()>& run);
void report(const QString& what, double value, const char* unit, double target, const QString& more = {});
/// Holds all but the slowest twentieth of the runs to the target. On a busy machine, read the processor's time.
void measure(const QString& what, double target, int runs, const std::function<void(int)>& run);
/// The same, for runs that have been timed already.
void reportTimes(const QString& what, double target, std::vector<double> times, const QString& more = {});
bool allTargetsMet();

} // namespace wt::test
