#include "ui/widgets/curtain.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"

#include <QStackedLayout>

namespace wt {

Curtain::Curtain(QWidget* parent, const QString& title)
    : QDialog(parent->window()), m_pages(new QStackedLayout), m_news(Label::heading(title, 1.7)),
      m_failure(new Label({}, Tone::Bad))
{
    setObjectName("curtain");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setWindowModality(Qt::ApplicationModal);
    QPushButton* done = button(tr("Hand back"), "handBack");
    QPushButton* lift = primaryButton(tr("I am the GM: lift the curtain"), "liftCurtain");
    m_pages->addWidget(emptyState("icons/banner", tr("Hand the laptop back"),
                                  tr("The GM's screen stays hidden until the curtain is lifted."), {lift}));
    fill(this, column({row({m_news, {m_failure, 1}, done}, 16), {m_pages, 1}}), 14, 10);
    connect(done, &QPushButton::clicked, this, &Curtain::reject);
    connect(lift, &QPushButton::clicked, this, &Curtain::lift);
    connect(m_pages, &QStackedLayout::currentChanged, done, [done](int page) { done->setVisible(page != 0); });
}

void Curtain::lower(QWidget* content)
{
    QWidget* window = parentWidget();
    m_pages->setCurrentIndex(m_pages->addWidget(content));
    setGeometry(window->geometry());
    for (QWidget* part : window->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (part->isVisible()) {
            m_hidden << part;
            part->hide();
        }
    }
    show();
}

void Curtain::askForReturn(const QString& news)
{
    if (!news.isEmpty())
        m_news->setText(news);
    m_failure->clear();
    m_pages->setCurrentIndex(0);
    // Not the button: one key too many must not show the GM's screen.
    setFocus();
}

void Curtain::showFailure(const QString& message)
{
    m_failure->setText(message);
}

void Curtain::reject()
{
    askForReturn({});
}

void Curtain::lift()
{
    for (const QPointer<QWidget>& part : std::as_const(m_hidden)) {
        if (part)
            part->show();
    }
    done(Accepted);
}

} // namespace wt
