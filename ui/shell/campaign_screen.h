#pragma once

#include "ui/shell/views.h"

class QStackedWidget;

namespace wt {

class TopBar;

/// An open campaign: the top bar, and the view under it.
class CampaignScreen : public QWidget {
    Q_OBJECT

public:
    CampaignScreen(std::unique_ptr<Workspace> workspace, const QList<QAction*>& tools);
    ~CampaignScreen() override;

    Workspace& workspace() { return *m_workspace; }
    View* showView(const QString& id);
    QString currentView() const;
    /// Between the top bar and the view.
    void addBanner(QWidget* banner);

private:
    View* showTab(int index);

    std::unique_ptr<Workspace> m_workspace;
    std::vector<ViewKind> m_kinds;
    std::vector<View*> m_views;
    TopBar* m_bar;
    QStackedWidget* m_stack;
};

} // namespace wt
