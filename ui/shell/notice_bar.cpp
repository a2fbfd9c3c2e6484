#include "ui/shell/notice_bar.h"

#include <QAccessible>
#include <QEvent>

namespace wt {

NoticeBar::NoticeBar(QWidget* parent) : Panel(parent), m_text(Label::paragraph({}, Tone::Text))
{
    setObjectName("notice");
    m_text->setObjectName("noticeText");
    QPushButton* dismiss = button(tr("Dismiss"), "dismiss");
    dismiss->setFocusPolicy(Qt::TabFocus);
    fill(this, row({{m_text, 1}, dismiss}, 12), 18, 10);
    setOutlined(true);
    m_fade.setSingleShot(true);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(&m_fade, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::showFailure(const QString& message)
{
    // It lies over the table's buttons. A fault that lasts has the trouble bar.
    m_fade.start(20'000);
    present(tr("%1 Nothing was lost.").arg(message.endsWith(u'.') ? message : message + u'.'), Tone::Bad);
}

void NoticeBar::showNews(const QString& message)
{
    m_fade.start(5000);
    present(message, Tone::Good);
}

bool NoticeBar::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize && isVisible())
        place();
    return false;
}

void NoticeBar::present(const QString& message, Tone tone)
{
    m_text->setText(message);
    setAccessibleName(message);
    setStripe(Theme::of(this).colour(tone));
    place();
    show();
    raise();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::place()
{
    const int width = std::min(scaled(680), parentWidget()->width() - 40);
    setGeometry((parentWidget()->width() - width) / 2, scaled(72), width, heightForWidth(width));
}

} // namespace wt
