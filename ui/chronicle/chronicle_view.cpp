#include "ui/chronicle/chronicle_view.h"

#include "ui/chronicle/pages.h"
#include "ui/chronicle/timeline_page.h"
#include "ui/widgets/controls.h"

#include <QShortcut>
#include <QStackedLayout>

namespace wt {

QWidget* ChroniclePage::backButton()
{
    QPushButton* back = button(tr("‹ Chronicle"), "backToTimeline");
    connect(back, &QPushButton::clicked, this, &ChroniclePage::closed);
    new QShortcut(QKeySequence::Cancel, this, this, [this] { emit closed(); }, Qt::WidgetWithChildrenShortcut);
    return back;
}

ChronicleView::ChronicleView(Workspace& workspace)
    : View(workspace), m_pages(new QStackedLayout(this)), m_timeline(new TimelinePage(workspace))
{
    m_pages->addWidget(m_timeline);
    connect(m_timeline, &TimelinePage::recapRequested, this, [this] { open(recapPage(this->workspace())); });
}

void ChronicleView::turnTo(qint64 id, int part)
{
    m_isNew = false;
    workspace().attempt([&] {
        if (campaign().battles.find({id})) {
            open(replayPage(workspace(), {id}, part), id);
        } else if (campaign().leaders.find({id})) {
            open(careerPage(workspace(), {id}), id);
        } else {
            open(nullptr);
            m_timeline->reveal(id);
        }
    });
}

void ChronicleView::refresh(const Change*)
{
    const qint64 left = std::exchange(m_isNew, false) ? workspace().recall("chronicle/subject").toLongLong() : 0;
    if (campaign().battles.find({left}) || campaign().leaders.find({left}))
        turnTo(left, 0);
}

void ChronicleView::open(ChroniclePage* page, qint64 subject)
{
    ChroniclePage* old = std::exchange(m_over, page);
    if (page) {
        m_pages->addWidget(page);
        // A page may close itself while it is being shown.
        connect(page, &ChroniclePage::closed, this, [this] { open(nullptr); }, Qt::QueuedConnection);
    }
    m_pages->setCurrentWidget(page ? static_cast<QWidget*>(page) : m_timeline);
    m_pages->currentWidget()->setFocus();
    if (old) {
        m_pages->removeWidget(old);
        old->deleteLater();
    }
    workspace().remember("chronicle/subject", subject);
}

} // namespace wt
