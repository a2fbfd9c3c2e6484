#pragma once

#include "tests/gui/support/desk.h"

#include <QTextBrowser>

namespace wt::test {

/// A user's hands and eyes on the help window.
class HelpReader {
public:
    explicit HelpReader(Desk& desk) : m_desk(desk) {}

    /// Presses F1 in the window or the dialog on top, and gives the title of the page that opens.
    QString open(Qt::KeyboardModifiers modifiers = {});
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void search(const QString& words);
    void choose(const QString& line);
    void click(const QUrl& link);

    QTextBrowser* page() const { return m_desk.find<QTextBrowser>("referenceText"); }
    QString title() const;
    /// Empty if it is out of sight.
    QString headingTurnedTo() const;
    QStringList lines() const;
    /// Without the headings of the open one.
    QStringList pagesListed() const;
    QStringList pictures() const;
    QList<QUrl> links() const;

private:
    Desk& m_desk;
};

} // namespace wt::test
