#include "app/commands.h"
#include "ui/common/preferences.h"
#include "ui/shell/language.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QIcon>
#include <QLoggingCategory>

namespace {

void prepare()
{
    QCoreApplication::setOrganizationName("wartable");
    QCoreApplication::setApplicationName("wartable");
    QCoreApplication::setApplicationVersion(WARTABLE_VERSION);
    wt::applyLanguage(wt::Preferences::load().language);
}

/// On macOS, a file that is double-clicked comes as an event, and not as an argument.
class FinderRequests : public QObject {
public:
    explicit FinderRequests(wt::MainWindow& window) : QObject(&window), m_window(window) {}

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        m_window.attempt([&] { m_window.openCampaign(static_cast<QFileOpenEvent*>(event)->file()); });
        return true;
    }

private:
    wt::MainWindow& m_window;
};

int runWindow(int argc, char** argv)
{
#ifdef Q_OS_LINUX
    // Qt would abort, with advice to reinstall.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        wt::complain(QCoreApplication::translate("Commands", "There is no display to open the window on.") + u'\n' +
                     wt::usage());
        return 1;
    }
#endif
    QApplication application(argc, argv);
    prepare();
    QApplication::setApplicationDisplayName("War Table");
    QApplication::setDesktopFileName("org.wartable.WarTable");
    QApplication::setWindowIcon(QIcon(":/icons/wartable.svg"));
    wt::MainWindow window;
    application.installEventFilter(new FinderRequests(window));
    window.start(QApplication::arguments().value(1));
    window.show();
    return QApplication::exec();
}

std::unique_ptr<QCoreApplication> applicationToPaint(int& argc, char** argv)
{
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    // Qt warns of a missing desktop session, which is not needed.
    QLoggingCategory::setFilterRules("default.warning=false");
    auto application = std::make_unique<QApplication>(argc, argv);
    QLoggingCategory::setFilterRules({});
    wt::applyTheme(false);
    return application;
}

/// Everything but the window works with no display.
int runCommandLine(int argc, char** argv, bool paints)
{
    const auto application = paints ? applicationToPaint(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    prepare();
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const QString& word = arguments.first();
    for (const wt::Command& command : wt::commands()) {
        if (command.name == word)
            return wt::runCommand(command, arguments);
    }
    if (word == u"--version" || word == u"--help" || word == u"-h" || word == u"help") {
        wt::printLine(word == u"--version" ? "War Table " WARTABLE_VERSION : wt::usage());
        return 0;
    }
    wt::complain(QCoreApplication::translate("Commands", "\"%1\" is neither a command nor a campaign file.").arg(word) +
                 u'\n' + wt::usage());
    return 2;
}

} // namespace

int main(int argc, char** argv)
{
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    const std::vector<wt::Command> commands = wt::commands();
    const auto command = std::ranges::find(commands, first, &wt::Command::name);
    const bool isCommand = command != commands.end();
    const bool isCampaign = argc == 2 && !isCommand && (QFileInfo(first).isFile() || first.endsWith(u".wartable"));
    return argc == 1 || isCampaign ? runWindow(argc, argv) : runCommandLine(argc, argv, isCommand && command->paints);
}
