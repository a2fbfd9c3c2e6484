#include "core/campaign/roster.h"
#include "core/document/keeper.h"
#include "core/store/backups.h"
#include "tests/bench/bench.h"

#include <QDir>
#include <QElapsedTimer>
#include <QTimer>

namespace wt::test {
namespace {

/// Each edit comes at another point of a backup, which gives way to it and begins again.
void timeEditsDuringBackup(Bench& bench)
{
    const QString path = bench.document().path();
    bench.trigger("ledgerView");
    const auto edit = [&](int i) {
        bench.document().edit([&](Draft& draft) { addUnit(draft, nth(draft.armies, i)); });
    };
    bench.time("An edit, with no backup due", ordinary, 21, edit);
    QDir(backupsFolderOf(path)).removeRecursively();
    for (int i = 0; i < 21; ++i) {
        std::optional<Keeper> eager(std::in_place, bench.document(), std::chrono::milliseconds(5));
        QTest::qWait(15 + 2 * i * bench.scale());
        bench.time("An edit during a backup", ordinary, 1, [&](int) { edit(i); });
        eager.reset();
        QDir(backupsFolderOf(path)).removeRecursively();
    }
}

/// The longest that the window goes without handling events while a menu's action runs.
double longestFreezeOf(Bench& bench, const QString& action)
{
    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    QTimer heart;
    heart.callOnTimeout([&] { longest = std::max(longest, sinceBeat.restart()); });
    heart.start(1);
    sinceBeat.start();
    bench.trigger(action);
    return static_cast<double>(std::max(longest, sinceBeat.elapsed()));
}

const Timings fileTimings("file", [](Bench& bench) {
    bench.note("The size of the file", {0, 0, "MB"},
               {static_cast<double>(QFileInfo(bench.document().path()).size()) / 1e6});
    bench.note("The longest pause of the window during a check", {150}, {longestFreezeOf(bench, "checkCampaign")});
    timeEditsDuringBackup(bench);
});

const Timings commandTimings("commands", [](Bench& bench) {
    const QString path = bench.document().path();
    bench.trigger("close");
    int serial = 0;
    const auto timeRuns = [&](Target target, const QString& line) {
        for (int i = 0; i < 3; ++i) {
            QStringList arguments = line.split(u' ');
            arguments.insert(1, path);
            arguments.replaceInStrings("FILE", bench.pathBeside(QString::number(++serial)));
            bench.note(u'`' + line + u'`', target, {timeOfCommand(arguments)});
        }
    };
    timeRuns(longStep, "advance --days 7 --decide");
    timeRuns(longStep, "undo");
    timeRuns(longStep, "redo");
    timeRuns(longStep, "search ashford --limit 20");
    timeRuns(longStep, "print --what map -o FILE");
    timeRuns(longStep, "export --what battle -o FILE");
    timeRuns(wholeCampaign, "export --what chronicle -o FILE");
    timeRuns(wholeCampaign, "export --what campaign -o FILE");
    timeRuns(wholeCampaign, "export --what roster -o FILE");
    timeRuns(wholeCampaign, "check");
    timeRuns(wholeCampaign, "backup");
    timeRuns(wholeCampaign, "restore -o FILE");
});

} // namespace
} // namespace wt::test
