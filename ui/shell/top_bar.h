#pragma once

#include "ui/common/view.h"
#include "ui/shell/views.h"

class QTabBar;

namespace wt {

class Label;

/// The campaign's name, the tabs, and what is wanted from every view.
class TopBar : public View {
    Q_OBJECT

public:
    TopBar(Workspace& workspace, const std::vector<ViewKind>& views, const QList<QAction*>& actions);

    QTabBar* tabs() const { return m_tabs; }

protected:
    void refresh(const Change* change) override;

private:
    Label* m_name;
    QTabBar* m_tabs;
};

} // namespace wt
