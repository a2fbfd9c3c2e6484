#pragma once

#include "ui/shell/main_window.h"
#include "ui/shell/welcome_screen.h"

#include <QKeySequence>

namespace wt {

/// The menu bar, and the actions that other parts of the window show as buttons.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    QList<QAction*> tools() const { return {m_undo, m_redo, m_playerScreen, m_print}; }
    QList<WelcomeScreen::Way> waysToBegin() const { return m_ways; }
    QAction* firstWar() const { return m_firstWar; }

private:
    QAction* add(QMenu* menu, const QString& text, const char* name, const QKeySequence& keys,
                 const std::function<void()>& run);
    /// Enabled only while a campaign is open.
    QAction* addForCampaign(QMenu* menu, const QString& text, const char* name, const QKeySequence& keys,
                            const std::function<void(Workspace&)>& run);
    void addFileMenu();
    void addEditMenu();
    void addCampaignMenu();
    void addViewMenu();
    void addOddsMenu(QMenu* view);
    void addLanguageMenu(QMenu* view);
    void addHelpMenu();
    void followCampaign();
    void showHistory();

    MainWindow& m_window;
    QList<QAction*> m_forCampaign;
    QList<WelcomeScreen::Way> m_ways;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QAction* m_playerScreen = nullptr;
    QAction* m_print = nullptr;
    QAction* m_firstWar = nullptr;
};

} // namespace wt
