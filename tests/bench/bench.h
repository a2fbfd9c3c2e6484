#pragma once

#include "tests/bench/long_war.h"
#include "tests/gui/support/desk.h"
#include "tests/gui/support/measure.h"

namespace wt::test {

/// What a figure is held to.
struct Target {
    double most = 0;       ///< At either size. 0 for no bound.
    double mostGrowth = 0; ///< Of its median, from the usual campaign to the tenfold. 0 for no bound.
    const char* unit = "ms";
};

inline constexpr Target ordinary{16, 2};
inline constexpr Target frame{16};
inline constexpr Target firstOpening{50};
inline constexpr Target longStep{1000};
/// No faster than the data, with a margin for noise.
inline constexpr Target wholeCampaign{0, 12};

/// The real window, on a fresh copy of the usual or the tenfold campaign, and a stopwatch.
class Bench : public Desk {
public:
    Bench(const QString& campaign, int scale);

    /// 1 or 10.
    int scale() const { return m_scale; }
    /// Of `run`, and of all that follows until the screen shows it.
    double timeOf(const std::function<void()>& run);
    /// The 95th percentile is held to the target.
    void note(const QString& what, Target target, std::vector<double> values);
    void time(const QString& what, Target target, int runs, const std::function<void(int)>& run);
    /// An ordinary edit with its commit and repaint, and then the undoing of each.
    void timeEdit(const QString& what, const std::function<void(Draft&, int)>& edit);
    /// Opening the dialog of a menu's action.
    void timeDialog(const QString& what, const QString& action, Target target = firstOpening);

private:
    int m_scale;
};

/// A file in this folder adds its timings with `const Timings added("name", run)`. They run once at each size.
struct Timings {
    Timings(const char* name, void (*run)(Bench&));
};

/// The same for timings that need no campaign. They run once, and print through `report` or `measure`.
struct PlainTimings {
    PlainTimings(const char* name, void (*run)());
};

/// The whole of a process, in milliseconds. Throws Error if it fails.
double timeOfCommand(const QStringList& arguments);

} // namespace wt::test
