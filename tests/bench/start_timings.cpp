#include "core/base/files.h"
#include "core/exchange/sample.h"
#include "tests/bench/bench.h"

#include <QProcess>
#include <QRegularExpression>
#include <QSettings>

namespace wt::test {
namespace {

struct Start {
    double milliseconds = 0;
    double mebibytes = 0;
};

/// From launching a program until Qt reports that it has put its first frame on the screen.
Start startOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "qt.widgets.painting.info=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    process.setProcessEnvironment(environment);
    process.setReadChannel(QProcess::StandardError);
    Start start;
    start.milliseconds = millisecondsOf([&] {
        process.start(program, arguments);
        for (QByteArray said; !said.contains("Flushing"); said += process.readAll()) {
            if (!process.waitForReadyRead())
                throw Error(program + " painted nothing");
        }
    });
    QTest::qSleep(100);
    const QString status = QString::fromLatin1(readFile(QStringLiteral("/proc/%1/status").arg(process.processId())));
    start.mebibytes = QRegularExpression(R"(VmHWM:\s*(\d+))").match(status).captured(1).toDouble() / 1024;
    process.kill();
    process.waitForFinished();
    return start;
}

void timeStart(Bench& bench, const QString& where, double mostTimes, double mostMebibytes)
{
    constexpr int runs = 15;
    const QString path = bench.document().path();
    bench.trigger("close");
    QSettings().sync();
    std::vector<double> ours;
    std::vector<double> label;
    double memory = 0;
    for (int i = 0; i < runs; ++i) {
        label.push_back(startOf(QCoreApplication::applicationDirPath() + "/one_label", {}).milliseconds);
        const Start start = startOf(WARTABLE_PROGRAM, {path});
        ours.push_back(start.milliseconds);
        memory = std::max(memory, start.mebibytes);
    }
    std::ranges::sort(ours);
    std::ranges::sort(label);
    bench.note("To first paint " + where + ", median", {}, {ours[runs / 2]});
    bench.note("The same against one label, " + where, {mostTimes, 0, "times"}, {ours[runs / 2] / label[runs / 2]});
    bench.note("Memory " + where, {mostMebibytes, 0, "MiB"}, {memory});
    bench.window().openCampaign(path);
}

const Timings startTimings("start", [](Bench& bench) {
    timeStart(bench, "on the map", 4, 200);
    bench.window().workspace()->reveal(std::ranges::find_if(bench.campaign().battles, &Battle::isOpen)->id);
    timeStart(bench, "in a battle", 4, 200);
    if (bench.scale() == 1) {
        bench.trigger("sample");
        timeStart(bench, "on the sample's map", 3, 120);
    }
});

} // namespace
} // namespace wt::test
