#include "ui/shell/help_commands.h"

#include "core/systems/systems.h"
#include "ui/help/help_window.h"
#include "ui/shell/campaign_screen.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QMessageBox>

namespace wt {
namespace {

struct HelpCommands {
    Q_DECLARE_TR_FUNCTIONS(HelpCommands)
};

constexpr auto firstWar = "first-war";

/// Empty for a dialog that the page of its view explains.
QString linkForDialog(const QWidget* dialog)
{
    static const QHash<QString, QString> links{{"printWindow", "printing"},
                                               {"importDialog", "importing"},
                                               {"decision", "campaign#meetings"},
                                               {"aftermath", "campaign#aftermath"},
                                               {"advice", "council#the-computer-commander"}};
    return dialog ? links.value(dialog->objectName()) : QString();
}

const Battle* battleOnTable(MainWindow& window)
{
    if (!window.workspace() || window.campaignScreen()->currentView() != u"battles")
        return nullptr;
    return window.workspace()->campaign().battles.find({window.workspace()->recall("battle").toLongLong()});
}

/// Made anew each time, since house rules, the language and the size of text may have changed.
void openHelp(MainWindow& window, help::Book book, const QStringList& manualLinks)
{
    const Settings settings = window.workspace() ? window.workspace()->campaign().settings() : Settings();
    const Battle* battle = battleOnTable(window);
    const QString rules = help::rulesPageOf(systemOrUsual(settings, battle ? battle->system : QString()).id());

    // A modal dialog would keep the keys and the mouse from any window but its own child.
    QWidget* dialog = QApplication::activeModalWidget();
    auto* opened = new help::HelpWindow(help::allPages(settings), dialog ? dialog : &window);
    opened->resize(QSize(scaled(1180), scaled(800)).boundedTo(window.size() * 0.94));
    for (auto* old : window.findChildren<help::HelpWindow*>()) {
        if (old != opened) {
            opened->setGeometry(old->geometry());
            delete old;
        }
    }
    opened->show();
    opened->turnTo(rules);
    for (const QString& link : manualLinks) {
        if (opened->turnTo(link))
            break;
    }
    opened->turnTo(book == help::Book::Rules ? rules : linkForDialog(dialog));
}

} // namespace

void showHelp(MainWindow& window, help::Book book)
{
    // A view's page is named by its id. So is a system's, if it has one of its own.
    const Battle* battle = battleOnTable(window);
    openHelp(
        window, book,
        {battle ? battle->system : QString(), window.workspace() ? window.campaignScreen()->currentView() : firstWar});
}

void showFirstWar(MainWindow& window)
{
    openHelp(window, help::Book::Manual, {firstWar});
}

void showAbout(MainWindow& window)
{
    const QStringList paragraphs{
        HelpCommands::tr("War Table %1 runs the wars of a tabletop role-playing campaign. It is free software under "
                         "the MIT licence.")
            .arg(QApplication::applicationVersion()),
        HelpCommands::tr("Its battle systems are fan-made additions to published games. Pitched Battle and Company "
                         "Battle are for The Burning Wheel, Battalion Combat is for FS3, Phased Assault is for A Song "
                         "of Ice and Fire Roleplaying, and Challenge Clock is for any game. Company Battle follows "
                         "Battle!, Matt Weber and Jonathan White's adaptation of Firefight on the Burning Wiki."),
        HelpCommands::tr("War Table is unofficial. The makers of those games and rules have no part in it, and have "
                         "not endorsed it.")};
    auto* about = new QMessageBox(QMessageBox::NoIcon, HelpCommands::tr("About War Table"), paragraphs.join(u"\n\n"),
                                  QMessageBox::Close, &window);
    about->setObjectName("aboutBox");
    about->setAttribute(Qt::WA_DeleteOnClose);
    about->setIconPixmap(QIcon(":/icons/wartable.svg").pixmap(scaled(64)));
    about->open();
}

} // namespace wt
