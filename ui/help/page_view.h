#pragma once

#include <QTextBrowser>
#include <QTimer>

namespace wt::help {

/// One page of Markdown, dressed in the theme, with its pictures as wide as there is room for.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    PageView();

    void display(const QString& markdown);
    /// Those under the title.
    QStringList headings() const;
    /// With no such heading, to the top.
    void scrollToHeading(const QString& anchor);
    /// Marks the words that a search for `sought` finds, and brings into sight the first after the heading turned to.
    void mark(const QString& sought);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void dress();
    void fitPictures();
    void scrollTo(const QTextBlock& block);

    QTimer m_resized;
};

} // namespace wt::help
