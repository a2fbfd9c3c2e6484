#pragma once

#include "ui/help/page_search.h"

#include <QDialog>

#include <array>
#include <optional>

class QLineEdit;
class QListWidget;
class QListWidgetItem;
class QTabBar;

namespace wt::help {

class PageView;

/// The manual and the rules, in a window that can stay open beside the table.
/// A link is the name of a page, with or without "#" and the anchor of a heading.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    HelpWindow(std::vector<Page> pages, QWidget* parent);

    /// False if there is no such page. Each book stays at the page that it was last turned to.
    bool turnTo(const QString& link);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addShortcuts();
    void follow(const QString& link);
    void goBack();
    void openBook(int book);
    void choose(const QListWidgetItem* line);
    void search();
    void listContents();
    void listHits();
    void step(int lines);
    QListWidgetItem* addLine(const QString& text, const QString& link);

    struct Visit {
        QString page;
        int scrolled = 0;
    };

    std::vector<Page> m_pages;
    std::optional<PageSearch> m_search;
    const Page* m_page = nullptr;
    std::array<QString, 2> m_pageOfBook;
    std::vector<Visit> m_trail;
    QTabBar* m_books;
    QLineEdit* m_sought;
    QListWidget* m_list;
    QPushButton* m_back;
    PageView* m_view;
};

} // namespace wt::help
