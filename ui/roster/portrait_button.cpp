#include "ui/roster/portrait_button.h"

#include "ui/widgets/pictures.h"
#include "ui/widgets/portrait.h"
#include "ui/widgets/style.h"

#include <QDropEvent>
#include <QMenu>
#include <QPainter>

namespace wt {

PortraitButton::PortraitButton(Binding<Leader>& binding) : m_binding(binding)
{
    named(this, "portrait", tr("Portrait"));
    setToolTip(tr("Choose a picture, or drop one here."));
    setFixedSize(scaled(88), scaled(88));
    setCursor(Qt::PointingHandCursor);
    setAcceptDrops(true);
    setMenu(new QMenu(this));
    menu()->addAction(tr("Choose a picture…"), this, [this] { take(askForPicture(this, tr("Choose a portrait"))); });
    QAction* clear =
        menu()->addAction(tr("Remove the picture"), this, [this] { m_binding.set(&Leader::portrait, {}); });
    clear->setObjectName("removePortrait");
    binding.onDisplay([=, this](const Leader& leader) {
        clear->setEnabled(!leader.portrait.isEmpty());
        update();
    });
}

void PortraitButton::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (const Leader* leader = m_binding.find())
        drawPortrait(painter, rect().adjusted(4, 4, -4, -4), m_binding.workspace().document(), *leader);
    if (hasFocus() || underMouse())
        drawBox(painter, rect(), width() / 2.0, Qt::transparent, Theme::of(this).accent, 2);
}

void PortraitButton::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!fileIn(*event).isEmpty());
}

void PortraitButton::dropEvent(QDropEvent* event)
{
    take(fileIn(*event));
}

void PortraitButton::take(const QString& path)
{
    if (path.isEmpty())
        return;
    m_binding.workspace().edit([&](Draft& draft) {
        const QString key = draft.addPicture(portraitFromFile(path));
        amend(draft, m_binding.id(), [&](Leader& leader) { leader.portrait = key; });
    });
}

} // namespace wt
