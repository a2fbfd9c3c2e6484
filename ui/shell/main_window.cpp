#include "ui/shell/main_window.h"

#include "core/document/keeper.h"
#include "ui/backups/backups_dialog.h"
#include "ui/backups/trouble_bar.h"
#include "ui/common/preferences.h"
#include "ui/shell/campaign_screen.h"
#include "ui/shell/language.h"
#include "ui/shell/looks.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/welcome_screen.h"
#include "ui/widgets/waiting.h"

#include <QApplication>
#include <QFileInfo>
#include <QMenuBar>
#include <QSettings>

namespace wt {
namespace {

void commitTyping()
{
    if (QWidget* focus = QApplication::focusWidget())
        focus->clearFocus();
}

} // namespace

MainWindow::MainWindow()
{
    applyLooks(Preferences::load(), *screen());
    m_notice = new NoticeBar(this);
    m_menus = new Menus(*this);
    // The margin is for the frame, whose size is not known until the window is shown.
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(16, 48)));
}

MainWindow::~MainWindow()
{
    m_keeper.reset();
    delete takeCentralWidget();
}

void MainWindow::start(const QString& path)
{
    const QString wanted = path.isEmpty() ? QSettings().value("openFile").toString() : path;
    if (wanted.isEmpty() || !attempt([&] { openCampaign(wanted); }))
        closeCampaign();
}

void MainWindow::openCampaign(const QString& path)
{
    commitTyping();
    const QString file = QFileInfo(path).absoluteFilePath();
    std::unique_ptr<Workspace> opened;
    try {
        opened = std::make_unique<Workspace>(file);
    } catch (const FileError& error) {
        // Later, since the window may not be on the screen yet.
        QTimer::singleShot(0, this, [this, error] { offerBackups(*this, error); });
        throw;
    }
    m_notice->hide();
    connect(opened.get(), &Workspace::failed, this, &MainWindow::showFailure);
    connect(opened.get(), &Workspace::noticed, m_notice, &NoticeBar::showNews);
    // First of all who follow the document, so that news of this very change stays up.
    connect(&opened->document(), &Document::changed, this, [this](const Change& change) {
        m_notice->hide();
        if (change.touches<Settings>())
            showTitle();
    });
    setScreen(new CampaignScreen(std::move(opened), m_menus->tools()));
    keepCampaign();
    QTimer::singleShot(0, this, &MainWindow::translateIndex);

    Preferences preferences = Preferences::load();
    if (preferences.recentFiles.value(0) != file) {
        preferences.recentFiles.removeAll(file);
        preferences.recentFiles = (QStringList{file} + preferences.recentFiles).mid(0, 8);
        preferences.save();
    }
    if (QSettings().value("openFile") != file)
        QSettings().setValue("openFile", file);
}

void MainWindow::closeCampaign()
{
    commitTyping();
    setScreen(new WelcomeScreen(m_menus->waysToBegin(), m_menus->firstWar()));
    centralWidget()->setFocus();
    QSettings().remove("openFile");
}

bool MainWindow::attempt(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Error& error) {
        showFailure(error.message());
        return false;
    }
}

void MainWindow::retranslate()
{
    applyLanguage(Preferences::load().language);
    commitTyping();
    const QString path = workspace() ? workspace()->document().path() : QString();
    closeCampaign();
    delete m_menus;
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_menus = new Menus(*this);
    start(path);
}

void MainWindow::translateIndex()
{
    if (workspace() && !workspace()->document().store().isIndexedInOurLanguage())
        workInSteps(this, tr("Translating the search index"),
                    [this](const Progress& progress) { workspace()->document().translateIndex(progress); });
}

void MainWindow::rebuild()
{
    start(workspace() ? workspace()->document().path() : QString());
}

CampaignScreen* MainWindow::campaignScreen() const
{
    return qobject_cast<CampaignScreen*>(centralWidget());
}

Workspace* MainWindow::workspace() const
{
    return campaignScreen() ? &campaignScreen()->workspace() : nullptr;
}

void MainWindow::closeEvent(QCloseEvent*)
{
    commitTyping();
    m_keeper.reset();
    QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::keepCampaign()
{
    m_keeper = std::make_unique<Keeper>(workspace()->document());
    connect(m_keeper.get(), &Keeper::troubled, this, [this](const Trouble& trouble) {
        auto* bar = campaignScreen()->findChild<TroubleBar*>({}, Qt::FindDirectChildrenOnly);
        if (!bar) {
            bar = new TroubleBar(*this, *m_keeper);
            campaignScreen()->addBanner(bar);
        }
        bar->present(trouble);
    });
}

void MainWindow::showFailure(const QString& message)
{
    const auto* bar = findChild<TroubleBar*>();
    if (!bar || !bar->isShowing(message))
        m_notice->showFailure(message);
}

void MainWindow::setScreen(QWidget* screen)
{
    m_keeper.reset();
    if (QWidget* old = takeCentralWidget())
        old->deleteLater();
    setCentralWidget(screen);
    screen->show();
    m_notice->raise();
    showTitle();
    emit campaignSwitched();
}

void MainWindow::showTitle()
{
    // "[*]" would be taken for the mark of unsaved changes.
    QString name = workspace() ? workspace()->campaign().settings().name : QString();
    setWindowTitle(name.replace(QLatin1String("[*]"), QLatin1String("[*][*]")));
}

} // namespace wt
