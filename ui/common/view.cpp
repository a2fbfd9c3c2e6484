#include "ui/common/view.h"

namespace wt {

View::View(Workspace& workspace, QWidget* parent) : QWidget(parent), m_workspace(workspace)
{
    connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
        if (isVisible() && !m_stale)
            m_workspace.attempt([&] { refresh(&change); });
        else
            m_stale = true;
    });
    // A refused edit leaves its typing on the screen, which must never show what the file does not hold.
    const auto restore = [this] {
        m_stale = m_stale || !isVisible();
        try {
            if (!m_stale)
                refresh(nullptr);
        } catch (const std::runtime_error&) {
            m_stale = true;
        }
    };
    connect(&workspace, &Workspace::failed, this, restore, Qt::QueuedConnection);
}

void View::reveal(qint64) {}

void View::setVisible(bool visible)
{
    // Before the first layout, so that it is done once.
    if (visible && parentWidget() && parentWidget()->isVisible())
        catchUp();
    QWidget::setVisible(visible);
}

void View::catchUp()
{
    if (std::exchange(m_stale, false))
        m_workspace.attempt([this] { refresh(nullptr); });
}

void View::showEvent(QShowEvent*)
{
    catchUp();
}

} // namespace wt
