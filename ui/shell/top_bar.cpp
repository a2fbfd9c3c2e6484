#include "ui/shell/top_bar.h"

#include "ui/chronicle/search_box.h"
#include "ui/war/time_bar.h"
#include "ui/widgets/controls.h"

#include <QTabBar>
#include <QToolButton>

namespace wt {

TopBar::TopBar(Workspace& workspace, const std::vector<ViewKind>& views, const QList<QAction*>& actions)
    : View(workspace), m_name(Label::heading({}, 1.55)), m_tabs(named(new QTabBar, "views", tr("Views")))
{
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    setFixedHeight(scaled(40));
    m_name->setMaximumWidth(scaled(320));
    m_tabs->setFont(bodyFont(1.08, QFont::DemiBold));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const ViewKind& view : views)
        m_tabs->addTab(view.title);

    QBoxLayout* tools = row({new TimeBar(workspace), new SearchBox(workspace)}, 6);
    for (QAction* action : actions) {
        auto* tool = new QToolButton;
        tool->setDefaultAction(action);
        tool->setFocusPolicy(Qt::TabFocus);
        tool->setMinimumWidth(std::max(scaled(60), tool->sizeHint().width()));
        tools->addWidget(tool);
    }
    fill(this, row({m_name, column({stretch, m_tabs}), stretch, tools}, 20), 14, 0);
}

void TopBar::refresh(const Change* change)
{
    if (!change || change->touches<Settings>())
        m_name->setText(campaign().settings().name);
}

} // namespace wt
