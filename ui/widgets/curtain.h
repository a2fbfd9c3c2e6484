#pragma once

#include <QDialog>
#include <QPointer>

class QStackedLayout;

namespace wt {

class Label;

/// Takes the window's place while the laptop is in a player's hands. All else is hidden, not merely covered, and no
/// key lifts it: the GM does, from the page that `askForReturn` turns to. It deletes itself.
class Curtain : public QDialog {
    Q_OBJECT

public:
    Curtain(QWidget* parent, const QString& title);

    /// Lowers the curtain, with `content` on it.
    void lower(QWidget* content);
    void askForReturn(const QString& news);
    void showFailure(const QString& message);

    void reject() override;

private:
    void lift();

    QStackedLayout* m_pages;
    Label* m_news;
    Label* m_failure;
    QList<QPointer<QWidget>> m_hidden;
};

} // namespace wt
