#include "ui/shell/menus.h"

#include "core/report/phrases.h"
#include "core/systems/systems.h"
#include "core/systems/war_council.h"
#include "ui/backups/backups_dialog.h"
#include "ui/backups/file_care.h"
#include "ui/battle/battle_table.h"
#include "ui/battle/new_battle.h"
#include "ui/chronicle/search_box.h"
#include "ui/common/preferences.h"
#include "ui/import/importing.h"
#include "ui/player/player_feed.h"
#include "ui/print/print_window.h"
#include "ui/shell/campaign_screen.h"
#include "ui/shell/file_commands.h"
#include "ui/shell/help_commands.h"
#include "ui/shell/language.h"
#include "ui/shell/looks.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/curtain.h"
#include "ui/widgets/fields.h"

#include <QActionGroup>
#include <QApplication>
#include <QFileInfo>
#include <QMenuBar>

namespace wt {
namespace {

/// The buttons take no focus. Typing that they left in a field would later be applied to what the step has removed.
void travel(Workspace& workspace, Direction direction)
{
    if (auto* field = qobject_cast<TextField*>(QApplication::focusWidget()))
        field->commit();
    workspace.document().travel(direction);
}

void changePreferences(const QWidget& window, const std::function<void(Preferences&)>& change)
{
    Preferences preferences = Preferences::load();
    change(preferences);
    preferences.save();
    applyLooks(preferences, *window.screen());
}

} // namespace

Menus::Menus(MainWindow& window) : QObject(&window), m_window(window)
{
    addFileMenu();
    addEditMenu();
    addCampaignMenu();
    addViewMenu();
    addHelpMenu();
    connect(&window, &MainWindow::campaignSwitched, this, &Menus::followCampaign);
}

QAction* Menus::add(QMenu* menu, const QString& text, const char* name, const QKeySequence& keys,
                    const std::function<void()>& run)
{
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, [this, run] { m_window.attempt(run); });
    return action;
}

QAction* Menus::addForCampaign(QMenu* menu, const QString& text, const char* name, const QKeySequence& keys,
                               const std::function<void(Workspace&)>& run)
{
    m_forCampaign << add(menu, text, name, keys, [this, run] { run(*m_window.workspace()); });
    return m_forCampaign.last();
}

void Menus::addFileMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    QAction* create =
        add(menu, tr("&New campaign…"), "newCampaign", QKeySequence::New, [this] { askForNewCampaign(m_window); });
    QAction* open = add(menu, tr("&Open…"), "open", QKeySequence::Open, [this] { askToOpenCampaign(m_window); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : Preferences::load().recentFiles)
            add(recent, noMnemonic(QFileInfo(path).completeBaseName()), "recent", {},
                [this, path] { m_window.openCampaign(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QAction* sample = add(menu, tr("&Sample campaign"), "sample", {}, [this] { openSample(m_window); });
    QAction* quick =
        add(menu, tr("&Quick battle…"), "quickBattle", tr("Ctrl+Shift+B"), [this] { beginQuickBattle(m_window); });
    menu->addSeparator();
    QAction* bring = add(menu, tr("&Import…"), "import", tr("Ctrl+I"), [this] { askToImport(m_window); });
    const auto addExports = [&](const QString& title, const QByteArray& name, Reader reader) {
        QMenu* exports = menu->addMenu(title);
        addForCampaign(exports, tr("The whole &campaign…"), name + "Campaign", {},
                       [=, this](Workspace& at) { askToExportCampaign(at, &m_window, reader); });
        addForCampaign(exports, tr("The &roster as CSV…"), name + "Roster", {},
                       [=, this](Workspace& at) { askToExportRoster(at, &m_window, reader); });
        addForCampaign(exports, tr("A &battle as a battle file…"), name + "Battle", {},
                       [=, this](Workspace& at) { askForBattleToExport(at, &m_window, reader); });
    };
    addExports(tr("&Export"), "export", Reader::Gm);
    addExports(tr("Export what the p&layers know"), "exportKnown", Reader::Players);
    acceptDroppedFiles(m_window);
    m_print = add(menu, tr("&Print…"), "print", QKeySequence::Print, [this] {
        connect(&m_window, &MainWindow::campaignSwitched, askToPrint(m_window.workspace(), &m_window),
                &QDialog::reject);
    });
    menu->addSeparator();
    addForCampaign(menu, tr("Save a cop&y…"), "saveCopy", QKeySequence::SaveAs,
                   [this](Workspace&) { askToSaveCopy(m_window); });
    addForCampaign(menu, tr("&Backups…"), "backups", {},
                   [this](Workspace& at) { showBackups(m_window, at.document().path()); });
    addForCampaign(menu, tr("Chec&k the campaign"), "checkCampaign", {},
                   [this](Workspace&) { checkCampaign(m_window); });
    menu->addSeparator();
    addForCampaign(menu, tr("&Close campaign"), "close", QKeySequence::Close,
                   [this](Workspace&) { m_window.closeCampaign(); });
    add(menu, tr("Q&uit"), "quit", QKeySequence::Quit, [this] { m_window.close(); })->setMenuRole(QAction::QuitRole);

    for (QAction* action : {create, open, quick, bring, m_print})
        action->setIconText(action->iconText().remove(u'…'));
    m_ways = {{sample, "icons/castle",
               tr("A war in mid-course: a siege, relief on the road, and an assault about to begin.")},
              {quick, "icons/swords", tr("Two names, two head counts, and straight to the table.")},
              {create, "icons/banner", tr("An empty campaign for your own war.")},
              {bring, "icons/quill", tr("A roster, a generated world or characters. Or just drop the files here.")},
              {open, "icons/chest", tr("A campaign file that you have already.")}};
}

void Menus::addEditMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    m_undo = addForCampaign(menu, {}, "undo", {}, [](Workspace& at) { travel(at, Direction::Undo); });
    m_redo = addForCampaign(menu, {}, "redo", {}, [](Workspace& at) { travel(at, Direction::Redo); });
    m_undo->setShortcuts(QKeySequence::Undo);
    m_redo->setShortcuts(QKeySequence::Redo);
    m_undo->setIconText(tr("Undo"));
    m_redo->setIconText(tr("Redo"));
    menu->addSeparator();
    add(menu, tr("&Paste cells from a spreadsheet…"), "pasteCells", QKeySequence::Paste,
        [this] { importClipboard(m_window); });
    addForCampaign(menu, tr("&Search…"), "searchCampaign", tr("Ctrl+K"),
                   [this](Workspace&) { m_window.campaignScreen()->findChild<SearchBox*>()->begin(); });
}

void Menus::addCampaignMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Campaign"));
    const auto addSpan = [&](const QString& text, const char* name, const QKeySequence& keys, Span span) {
        addForCampaign(menu, text, name, keys, [this, span](Workspace& at) { askToAdvance(at, &m_window, span); });
    };
    addSpan(tr("Advance a &day…"), "advanceDay", tr("F5"), Span::Day);
    addSpan(tr("Advance a &week…"), "advanceWeek", tr("F6"), Span::Week);
    addSpan(tr("Advance to the next &event…"), "advanceToEvent", tr("F7"), Span::NextEvent);
    addSpan(tr("Advance &to a date…"), "advanceToDate", tr("F8"), Span::Date);
    addForCampaign(menu, tr("Date an entry &ahead…"), "dateAhead", {},
                   [this](Workspace& at) { askForAppointment(at, &m_window); });
    menu->addSeparator();
    addForCampaign(menu, tr("New &battle…"), "newBattle", tr("Ctrl+B"),
                   [this](Workspace& at) { askForBattle(at, &m_window); });
    menu->addSeparator();
    addForCampaign(menu, tr("&Calendar…"), "calendar", {}, [this](Workspace& at) { askForCalendar(at, &m_window); });
    addForCampaign(menu, tr("The numbers of the wa&r…"), "warRules", {},
                   [this](Workspace& at) { askForWarRules(at, &m_window); });
    for (const System* system : allSystems()) {
        if (!screensOf(system->id()).askForHouseRules)
            continue;
        addForCampaign(menu, tr("%1: house rules and tables…").arg(system->name()), qPrintable(system->id() + "Rules"),
                       {}, [this, system](Workspace& at) { screensOf(system->id()).askForHouseRules(at, &m_window); });
    }
    addForCampaign(menu, tr("Re&name…"), "renameCampaign", {}, [this](Workspace&) { askToRenameCampaign(m_window); });
}

void Menus::addViewMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    int number = 0;
    for (const ViewKind& kind : viewKinds()) {
        addForCampaign(menu, kind.title, qPrintable(kind.id + "View"),
                       QKeySequence(QStringLiteral("Ctrl+%1").arg(++number)),
                       [this, id = kind.id](Workspace&) { m_window.campaignScreen()->showView(id); });
    }
    m_playerScreen =
        addForCampaign(menu, tr("&Player screen"), "showPlayerScreen", tr("Ctrl+Shift+P"), [this](Workspace& at) {
            if (auto* open = at.findChild<PlayerFeed*>())
                delete open;
            else
                connect(new PlayerFeed(at, m_window), &QObject::destroyed, this,
                        [this] { m_playerScreen->setChecked(false); });
        });
    m_playerScreen->setCheckable(true);
    addOddsMenu(menu);
    menu->addSeparator();
    const Preferences now = Preferences::load();
    const auto addSwitch = [&](const QString& text, const char* name, bool Preferences::* member) {
        QAction* action = add(menu, text, name, {}, [this, member] {
            changePreferences(m_window, [&](Preferences& p) { p.*member = !(p.*member); });
        });
        action->setCheckable(true);
        action->setChecked(now.*member);
    };
    addSwitch(tr("&Dark theme"), "darkTheme", &Preferences::dark);
    addSwitch(tr("A&nimations"), "animations", &Preferences::animations);
    QMenu* sizes = menu->addMenu(tr("&Text size"));
    auto* oneSize = new QActionGroup(sizes);
    for (const int percent : {100, 115, 130, 150}) {
        QAction* action =
            add(sizes, tr("%1%").arg(percent), qPrintable(QStringLiteral("text%1").arg(percent)), {}, [this, percent] {
                changePreferences(m_window, [&](Preferences& p) { p.textPercent = percent; });
                m_window.rebuild();
                const int most = mostTextPercent(*m_window.screen());
                if (Workspace* open = m_window.workspace(); open && percent > most)
                    emit open->noticed(tr("This screen has room for text of %1% at most.").arg(most));
            });
        oneSize->addAction(action)->setCheckable(true);
        action->setChecked(percent == now.textPercent);
    }
    addLanguageMenu(menu);
    add(menu, tr("&Full screen"), "fullScreen", QKeySequence::FullScreen,
        [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); });
}

void Menus::addOddsMenu(QMenu* view)
{
    QMenu* menu = view->addMenu(tr("&Odds and forecasts"));
    auto* choices = new QActionGroup(menu);
    const auto offer = [&](const QString& text, const char* name, OddsShown shown) {
        choices
            ->addAction(
                addForCampaign(menu, text, name, {},
                               [=](Workspace& at) { at.edit([=](Draft& draft) { setOddsShown(draft, shown); }); }))
            ->setCheckable(true);
    };
    offer(tr("For the &GM alone"), "oddsForGm", OddsShown::Gm);
    offer(tr("For the &players too"), "oddsForEveryone", OddsShown::Everyone);
    offer(tr("&Off"), "oddsOff", OddsShown::Nobody);
    connect(menu, &QMenu::aboutToShow, this, [this, choices] {
        if (const Workspace* at = m_window.workspace())
            choices->actions().at(static_cast<int>(at->campaign().settings().oddsShown))->setChecked(true);
    });
}

void Menus::addLanguageMenu(QMenu* view)
{
    QMenu* menu = view->addMenu(tr("&Language"));
    auto* one = new QActionGroup(menu);
    const QString chosen = Preferences::load().language;
    for (const QString& code : QStringList{QString()} + languages()) {
        const QString text = code.isEmpty()  ? tr("As the system")
                             : code == u"en" ? nameOfLanguage(code)
                                             : tr("%1 (model-translated)").arg(nameOfLanguage(code));
        QAction* action = add(menu, text, qPrintable("language-" + code), {}, [this, code] {
            changePreferences(m_window, [&](Preferences& p) { p.language = code; });
            // Later, since this very menu is replaced.
            QMetaObject::invokeMethod(&m_window, &MainWindow::retranslate, Qt::QueuedConnection);
        });
        one->addAction(action)->setCheckable(true);
        action->setChecked(code == chosen);
    }
}

void Menus::addHelpMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    QAction* manual = add(menu, tr("&Help for this view"), "manual", QKeySequence::HelpContents,
                          [this] { showHelp(m_window, help::Book::Manual); });
    QAction* rules =
        add(menu, tr("&Rules"), "rules", tr("Shift+F1"), [this] { showHelp(m_window, help::Book::Rules); });
    m_firstWar = add(menu, tr("A &first war in ten minutes"), "firstWar", {}, [this] { showFirstWar(m_window); });
    menu->addSeparator();
    add(menu, tr("&About War Table"), "about", {}, [this] { showAbout(m_window); })->setMenuRole(QAction::AboutRole);
    // A modal dialog keeps the menu's keys from working, unless it has the actions too.
    connect(qApp, &QApplication::focusChanged, this, [manual, rules] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog && !qobject_cast<Curtain*>(dialog) && !dialog->actions().contains(manual))
            dialog->addActions({manual, rules});
    });
}

void Menus::followCampaign()
{
    Workspace* workspace = m_window.workspace();
    for (QAction* action : std::as_const(m_forCampaign))
        action->setEnabled(workspace);
    if (workspace)
        connect(&workspace->document(), &Document::changed, this, &Menus::showHistory);
    showHistory();
}

void Menus::showHistory()
{
    constexpr int mostLetters = 70;
    for (const Direction direction : {Direction::Undo, Direction::Redo}) {
        std::optional<Phrase> step;
        if (Workspace* workspace = m_window.workspace())
            m_window.attempt([&] { step = workspace->document().store().nextStep(direction); });
        QAction* action = direction == Direction::Undo ? m_undo : m_redo;
        const QString what =
            step ? tr("%1: %2").arg(action->iconText(), words(*step).simplified()) : action->iconText();
        action->setText(noMnemonic(what.size() > mostLetters ? what.left(mostLetters) + u'…' : what));
        action->setToolTip(plainTip(what));
        action->setEnabled(step.has_value());
    }
}

} // namespace wt
