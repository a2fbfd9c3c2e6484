#pragma once

#include "ui/common/workspace.h"

#include <QMainWindow>

namespace wt {

class CampaignScreen;
class Keeper;
class Menus;
class NoticeBar;

/// Holds either the welcome screen or one campaign.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens `path`, or else the campaign that was open last, or else the welcome screen.
    void start(const QString& path = {});
    /// Throws Error, and then keeps what was open. A damaged file is answered with its backups.
    void openCampaign(const QString& path);
    void closeCampaign();
    /// Runs `work`, and shows any Error in the notice bar.
    bool attempt(const std::function<void()>& work);
    /// Builds the screen again, for a new size of text.
    void rebuild();
    /// The same with the menus too, in the language that the user has chosen.
    void retranslate();

    /// Null with no campaign open.
    CampaignScreen* campaignScreen() const;
    Workspace* workspace() const;

signals:
    /// Another campaign is open, or none.
    void campaignSwitched();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void translateIndex();
    void keepCampaign();
    void showFailure(const QString& message);
    void setScreen(QWidget* screen);
    void showTitle();

    NoticeBar* m_notice;
    Menus* m_menus;
    std::unique_ptr<Keeper> m_keeper;
};

} // namespace wt
