#include "ui/shell/campaign_screen.h"

#include "ui/chronicle/chronicle_view.h"
#include "ui/shell/top_bar.h"
#include "ui/widgets/controls.h"

#include <QStackedWidget>
#include <QTabBar>

namespace wt {

CampaignScreen::CampaignScreen(std::unique_ptr<Workspace> workspace, const QList<QAction*>& tools)
    : m_workspace(std::move(workspace)), m_kinds(viewKinds()), m_views(m_kinds.size()),
      m_bar(new TopBar(*m_workspace, m_kinds, tools)), m_stack(new QStackedWidget)
{
    fill(this, column({m_bar, {m_stack, 1}}, 0));
    showView(m_workspace->recall("view").toString());
    connect(m_workspace.get(), &Workspace::chronicleRequested, this,
            [this](qint64 id, int part) { qobject_cast<ChronicleView*>(showView("chronicle"))->turnTo(id, part); });
    connect(m_bar->tabs(), &QTabBar::currentChanged, this, &CampaignScreen::showTab);
    connect(m_workspace.get(), &Workspace::revealRequested, this, [this](qint64 id, const QString& view) {
        const auto showsIt = [&](const ViewKind& kind) { return kind.shows(m_workspace->campaign(), id); };
        auto kind = std::ranges::find(m_kinds, view.isEmpty() ? currentView() : view, &ViewKind::id);
        if (kind == m_kinds.end() || !showsIt(*kind))
            kind = std::ranges::find_if(m_kinds, showsIt);
        if (kind != m_kinds.end())
            showView(kind->id)->reveal(id);
    });
}

CampaignScreen::~CampaignScreen()
{
    // The views refer to the workspace, so they go first. Hiding them commits any typing.
    hide();
    delete m_stack;
    delete m_bar;
}

View* CampaignScreen::showView(const QString& id)
{
    const auto kind = std::ranges::find(m_kinds, id, &ViewKind::id);
    return showTab(kind == m_kinds.end() ? 0 : static_cast<int>(kind - m_kinds.begin()));
}

QString CampaignScreen::currentView() const
{
    return m_kinds[m_bar->tabs()->currentIndex()].id;
}

void CampaignScreen::addBanner(QWidget* banner)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(1, banner);
}

View* CampaignScreen::showTab(int index)
{
    View*& view = m_views[index];
    if (!view) {
        view = m_kinds[index].make(*m_workspace);
        m_stack->addWidget(view);
    }
    const QSignalBlocker quiet(m_bar->tabs());
    m_bar->tabs()->setCurrentIndex(index);
    m_stack->setCurrentWidget(view);
    m_workspace->remember("view", m_kinds[index].id);
    return view;
}

} // namespace wt
