// Times every action on the usual campaign and on one ten times its size. Needs a display of 1920 x 1080.

#include "tests/bench/bench.h"

#include "core/store/backups.h"

#include <QCommandLineParser>
#include <QDir>

#include <cstdio>
#include <ctime>

namespace wt::test {
namespace {

struct Figure {
    QString what;
    Target target;
    std::map<int, std::vector<double>> valuesAt; ///< Sorted, for each scale.
};

struct Group {
    void (*atEachSize)(Bench&) = nullptr;
    void (*once)() = nullptr;
};

std::map<QString, Group>& groups()
{
    static std::map<QString, Group> all;
    return all;
}

std::vector<Figure> figures;
bool countsProcessorTime = false;

/// As a row of a Markdown table. False if it misses its target.
bool printFigure(const Figure& figure)
{
    QStringList cells{figure.what};
    QStringList bounds;
    if (figure.target.most > 0)
        bounds << QStringLiteral("%1 %2").arg(figure.target.most).arg(figure.target.unit);
    if (figure.target.mostGrowth > 0)
        bounds << QStringLiteral("%1x").arg(figure.target.mostGrowth);
    cells << bounds.join(", ");
    bool isMet = true;
    const auto add = [&](double value, double most, const QString& more) {
        const bool misses = most > 0 && value > most;
        isMet = isMet && !misses;
        const QString text = QString::number(value, 'f', value < 100 ? 1 : 0) + more;
        cells << (misses ? "**" + text + "**" : text);
    };
    std::vector<double> medians;
    for (const int scale : {1, 10}) {
        const auto found = figure.valuesAt.find(scale);
        if (found == figure.valuesAt.end()) {
            cells << QString();
            continue;
        }
        const std::vector<double>& values = found->second;
        medians.push_back(values[values.size() / 2]);
        add(values[(values.size() - 1) * 95 / 100], figure.target.most, {});
    }
    if (medians.size() == 2)
        add(medians[1] / medians[0], figure.target.mostGrowth, "x");
    else
        cells << QString::asprintf("median %.1f", medians[0]);
    std::printf("| %s |\n", qPrintable(cells.join(" | ")));
    return isMet;
}

QString campaignOf(const QDir& folder, int scale)
{
    const QString path = folder.filePath(QStringLiteral("Scale %1.wartable").arg(scale));
    if (!QFile::exists(path))
        Document::create(path, [&](Draft& draft) { addLongWar(draft, scale); });
    return path;
}

bool runGroup(const QString& name, const Group& group, const QDir& folder, const QList<int>& scales)
{
    std::printf("\n### %s\n\n", qPrintable(name));
    if (group.once) {
        group.once();
        return allTargetsMet();
    }
    figures.clear();
    for (const int scale : scales) {
        Bench bench(campaignOf(folder, scale), scale);
        group.atEachSize(bench);
    }
    std::printf("| | Target | Usual | Tenfold | Growth |\n|---|---|---|---|---|\n");
    const bool isMet = std::ranges::count(figures, false, printFigure) == 0;
    std::fflush(stdout);
    return isMet;
}

} // namespace

Timings::Timings(const char* name, void (*run)(Bench&))
{
    groups()[name].atEachSize = run;
}

PlainTimings::PlainTimings(const char* name, void (*run)())
{
    groups()[name].once = run;
}

Bench::Bench(const QString& campaign, int scale) : m_scale(scale)
{
    const QString path = pathBeside("War.wartable");
    if (!QFile::copy(campaign, path))
        throw Error("Cannot copy " + campaign);
    // So that none is due. The backups' own timings make theirs.
    QDir().mkdir(backupsFolderOf(path));
    const QString now = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).replace(u':', u'.');
    QFile::link(QFileInfo(campaign).absoluteFilePath(), backupsFolderOf(path) + u'/' + now + " request.wartable");
    window().openCampaign(path);
    document().store().requireSound();
    settle();
}

double Bench::timeOf(const std::function<void()>& run)
{
    const std::clock_t before = std::clock();
    const double passed = millisecondsOf([&] {
        run();
        // A layout that is asked for in one round is painted in the next.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        QGuiApplication::sync();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    });
    return countsProcessorTime ? 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC : passed;
}

void Bench::note(const QString& what, Target target, std::vector<double> values)
{
    auto figure = std::ranges::find(figures, what, &Figure::what);
    if (figure == figures.end())
        figure = figures.insert(figure, {what, target, {}});
    std::vector<double>& all = figure->valuesAt[m_scale];
    all.insert(all.end(), values.begin(), values.end());
    std::ranges::sort(all);
}

void Bench::time(const QString& what, Target target, int runs, const std::function<void(int)>& run)
{
    for (int i = 0; i < runs; ++i)
        note(what, target, {timeOf([&] { run(i); })});
}

void Bench::timeEdit(const QString& what, const std::function<void(Draft&, int)>& edit)
{
    constexpr int runs = 21;
    int steps = 0;
    const QMetaObject::Connection counting = QObject::connect(&document(), &Document::changed, [&] { ++steps; });
    time(what, ordinary, runs, [&](int i) { document().edit([&](Draft& draft) { edit(draft, i); }); });
    QObject::disconnect(counting);
    if (steps < runs - 2)
        throw Error(what + " changes nothing");
    time("Undoing any of these", ordinary, steps, [&](int) { document().travel(Direction::Undo); });
}

void Bench::timeDialog(const QString& what, const QString& action, Target target)
{
    for (int i = 0; i < 5; ++i) {
        note(what, target, {timeOf([&] { trigger(action); })});
        QApplication::activeModalWidget()->close();
        settle();
    }
}

double timeOfCommand(const QStringList& arguments)
{
    Run run;
    const double passed = millisecondsOf([&] { run = wartable(arguments); });
    if (run.status != 0)
        throw Error(run.err);
    return passed;
}

} // namespace wt::test

int main(int argc, char** argv)
{
    using namespace wt::test;
    qputenv("WARTABLE_SIZE", "1920x1080");
    const QApplication application(argc, argv);
    prepareTest();
    QStringList names;
    for (const auto& [name, group] : groups())
        names << name;
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("groups", "Any of: " + names.join(", "));
    parser.addOptions({{"campaigns", "Keeps the generated campaigns there, or uses those that are.", "FOLDER"},
                       {"scale", "Only 1 or only 10.", "N"},
                       {"processor", "Counts this process's time rather than the clock's, for a busy machine."}});
    parser.process(application);
    countsProcessorTime = parser.isSet("processor");
    const QTemporaryDir scratch;
    const QDir folder(parser.isSet("campaigns") ? parser.value("campaigns") : scratch.path());
    const QList<int> scales = parser.isSet("scale") ? QList{parser.value("scale").toInt()} : QList{1, 10};
    bool isMet = folder.mkpath(".");
    for (const QString& name : parser.positionalArguments().isEmpty() ? names : parser.positionalArguments()) {
        if (!names.contains(name))
            parser.showHelp(2);
        try {
            isMet = runGroup(name, groups()[name], folder, scales) && isMet;
        } catch (const wt::Error& error) {
            std::printf("Failed: %s\n", error.what());
            isMet = false;
        }
    }
    return isMet ? 0 : 1;
}
