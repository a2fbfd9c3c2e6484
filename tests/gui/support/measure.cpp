#include "tests/gui/support/measure.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <vector>

namespace wt::test {
namespace {

bool allMet = true;

} // namespace

double millisecondsOf(const std::function<void()>& run)
{
    QElapsedTimer timer;
    timer.start();
    run();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void report(const QString& what, double value, const char* unit, double target, const QString& more)
{
    allMet = allMet && value <= target;
    std::printf("%-44s %7.1f %-3s (at most %g) %s%s\n", qPrintable(what), value, unit, target, qPrintable(more),
                value <= target ? "" : "  MISSED");
}

void measure(const QString& what, double target, int runs, const std::function<void(int)>& run)
{
    std::vector<double> times;
    std::vector<double> work;
    for (int i = 0; i < runs; ++i) {
        const std::clock_t before = std::clock();
        times.push_back(millisecondsOf([&] { run(i); }));
        work.push_back(1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(work);
    reportTimes(what, target, times,
                QString::asprintf("; processor %.1f, median %.1f", work[runs * 95 / 100], work[runs / 2]));
}

void reportTimes(const QString& what, double target, std::vector<double> times, const QString& more)
{
    std::ranges::sort(times);
    report(what, times[times.size() * 95 / 100], "ms", target,
           QString::asprintf("median %.1f", times[times.size() / 2]) + more);
}

bool allTargetsMet()
{
    return allMet;
}

} // namespace wt::test
