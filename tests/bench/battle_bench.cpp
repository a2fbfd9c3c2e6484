// The battle table, and starting up. Needs a display of 1920 x 1080.

#include "core/base/files.h"
#include "core/exchange/sample.h"
#include "core/systems/battles.h"
#include "core/systems/pitched/questions.h"
#include "tests/gui/support/battle_driver.h"
#include "tests/gui/support/measure.h"
#include "tests/support/two_armies.h"

#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QWindow>

#include <map>

using namespace wt;
using namespace wt::test;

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

void measureStart(const QString& what, Desk& desk)
{
    constexpr int runs = 21;
    desk.window().close();
    QSettings().sync();
    std::vector<double> ours;
    std::vector<double> label;
    double memory = 0;
    for (int i = 0; i < runs; ++i) {
        label.push_back(startOf(QCoreApplication::applicationDirPath() + "/one_label", {}).milliseconds);
        const Start start = startOf(WARTABLE_PROGRAM, {desk.document().path()});
        ours.push_back(start.milliseconds);
        memory = std::max(memory, start.mebibytes);
    }
    std::ranges::sort(ours);
    std::ranges::sort(label);
    report("Start to first paint, " + what, ours[runs / 2] / label[runs / 2], "x", 3,
           QString::asprintf("median %.0f ms against %.0f ms", ours[runs / 2], label[runs / 2]));
    report("Memory at start, " + what, memory, "MiB", 120);
}

void addCrowd(Draft& draft)
{
    const FactionId faction = draft.factions.begin()->id;
    for (int i = 0; i < 3000; ++i) {
        const QString name = QStringLiteral("Number %1").arg(i);
        if (i < 2000)
            draft.add(Place{.name = name, .holder = faction});
        if (i < 500)
            draft.add(
                Army{.name = name, .faction = faction, .units = {{draft.newId<Unit>(), name, Arm::Infantry, 400}}});
        draft.add(Leader{.name = name, .faction = faction});
    }
}

/// Times every key of a battle of 60 volleys, with its durable commits and its repaint.
void measureBattle(const QString& what, Desk& desk)
{
    using pitched::Moment;
    BattleDriver table(desk);
    desk.window().workspace()->reveal(desk.campaign().battles.begin()->id);
    desk.settle();
    desk.enter("adjustment0", "40");
    desk.enter("adjustment1", "40");
    desk.find("strategy0")->setFocus();
    table.answer({4, 4});

    std::map<QString, std::vector<double>> times;
    const auto timed = [&](Qt::Key key) {
        return millisecondsOf([&] {
            QTest::keyClick(desk.window().windowHandle(), key);
            QCoreApplication::processEvents();
            QGuiApplication::sync();
        });
    };
    Generator random(11);
    while (table.fight().state().volley < 60 && momentOf(table.fight()) != Moment::Over) {
        const Moment moment = momentOf(table.fight());
        const int volley = table.fight().state().volley;
        if (moment == Moment::Script && !desk.visible("next")) {
            for (int card = 0; card < 3; ++card)
                times["Placing a card"].push_back(timed(
                    std::array{Qt::Key_1, Qt::Key_2, Qt::Key_4, Qt::Key_5, Qt::Key_6, Qt::Key_8}[random.below(6)]));
            desk.press(Qt::Key_Return);
        } else if (moment != Moment::Roll) {
            times["Revealing a volley"].push_back(timed(Qt::Key_Return));
        } else {
            const QString field = QApplication::focusWidget()->objectName();
            if (field != u"resolve")
                desk.type(field.endsWith(u"Rating") ? "5"
                          : field.endsWith(u"Ones") ? "0"
                                                    : QString::number(random.below(3)));
            const double time = timed(Qt::Key_Return);
            times[table.fight().state().volley > volley ? "Resolving a volley" : "Entering a roll"].push_back(time);
        }
    }
    for (auto& [action, all] : times)
        reportTimes(action + ", " + what, 16, all);
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("WARTABLE_SIZE", "1920x1080");
    const QApplication application(argc, argv);
    prepareTest();
    {
        Desk desk(addStorming);
        measureBattle("one battle", desk);
        measureStart("at volley 60", desk);
    }
    {
        Desk desk([](Draft& draft) {
            addStorming(draft);
            addCrowd(draft);
        });
        measureBattle("3,000 leaders", desk);
    }
    Desk desk(addSample);
    measureStart("the sample", desk);
    return allTargetsMet() ? 0 : 1;
}
