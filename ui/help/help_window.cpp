#include "ui/help/help_window.h"

#include "core/base/folding.h"
#include "core/base/text.h"
#include "ui/help/page_view.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QShortcut>
#include <QTabBar>

namespace wt::help {

HelpWindow::HelpWindow(std::vector<Page> pages, QWidget* parent)
    : QDialog(parent), m_pages(std::move(pages)), m_books(named(new QTabBar, "helpBooks", tr("Manual or rules"))),
      m_sought(named(new QLineEdit, "helpSearch", tr("Search the manual and the rules"))),
      m_list(named(new QListWidget, "helpContents", tr("Contents"))), m_back(button(tr("‹ Back"), "helpBack")),
      m_view(named(new PageView, "referenceText", tr("Page")))
{
    setObjectName("helpWindow");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Help"));
    m_books->addTab(tr("Manual"));
    m_books->addTab(tr("Rules"));
    m_books->setFont(bodyFont(1.08, QFont::DemiBold));
    m_books->setDrawBase(false);
    m_books->setFocusPolicy(Qt::TabFocus);
    m_sought->setPlaceholderText(m_sought->accessibleName());
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_back->setEnabled(false);
    QStringList hints{tr("F1 turns between the manual and the rules.")};
    if (languageOfWords() != u"en")
        hints << tr("The manual is in English.");

    QWidget* side = boxed(column({m_books, m_sought, m_list}));
    side->setFixedWidth(scaled(250));
    QBoxLayout* page = column({row({m_back, {new Label(hints.join(u' '), Tone::Muted), 1}}, 12), {m_view, 1}});
    fill(this, row({side, {page, 1}}, 10), 10, 10);
    m_sought->setFocus();

    connect(m_books, &QTabBar::currentChanged, this, &HelpWindow::openBook);
    connect(m_sought, &QLineEdit::textEdited, this, &HelpWindow::search);
    connect(m_sought, &QLineEdit::returnPressed, this, [this] { step(1); });
    connect(m_list, &QListWidget::currentItemChanged, this, &HelpWindow::choose);
    connect(m_back, &QPushButton::clicked, this, &HelpWindow::goBack);
    connect(m_view, &PageView::anchorClicked, this, [this](const QUrl& target) {
        follow((target.path().isEmpty() ? m_page->name : target.path().section(u'.', 0, 0)) + u'#' + target.fragment());
    });
    addShortcuts();
}

bool HelpWindow::turnTo(const QString& link)
{
    const auto page = std::ranges::find(m_pages, link.section(u'#', 0, 0), &Page::name);
    if (page == m_pages.end())
        return false;
    if (std::exchange(m_page, &*page) != m_page) {
        const int book = static_cast<int>(page->book);
        const QSignalBlocker quiet(m_books);
        m_books->setCurrentIndex(book);
        m_pageOfBook[book] = page->name;
        m_view->display(page->markdown);
        // Later, since the line that was clicked may be one of those that are replaced.
        QMetaObject::invokeMethod(this, &HelpWindow::listContents, Qt::QueuedConnection);
    }
    m_view->scrollToHeading(link.section(u'#', 1));
    return true;
}

void HelpWindow::keyPressEvent(QKeyEvent* event)
{
    // What the search field has no use for steers the list and the page.
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        step(event->key() == Qt::Key_Up ? -1 : 1);
    else if (event->key() == Qt::Key_PageUp)
        m_view->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepSub);
    else if (event->key() == Qt::Key_PageDown)
        m_view->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
    else
        QDialog::keyPressEvent(event);
}

void HelpWindow::addShortcuts()
{
    new QShortcut(QKeySequence::HelpContents, this, this, [this] { openBook(1 - m_books->currentIndex()); });
    new QShortcut(QKeySequence::Back, this, this, &HelpWindow::goBack);
    new QShortcut(QKeySequence::Find, this, this, [this] {
        m_sought->setFocus();
        m_sought->selectAll();
    });
}

void HelpWindow::follow(const QString& link)
{
    m_trail.push_back({m_page->name, m_view->verticalScrollBar()->value()});
    m_back->setEnabled(true);
    turnTo(link);
}

void HelpWindow::goBack()
{
    if (m_trail.empty())
        return;
    turnTo(m_trail.back().page);
    m_view->verticalScrollBar()->setValue(m_trail.back().scrolled);
    m_trail.pop_back();
    m_back->setEnabled(!m_trail.empty());
}

void HelpWindow::openBook(int book)
{
    m_sought->clear();
    follow(m_pageOfBook[book]);
}

void HelpWindow::choose(const QListWidgetItem* line)
{
    if (!line)
        return;
    follow(line->data(Qt::UserRole).toString());
    if (!m_sought->text().isEmpty())
        m_view->mark(m_sought->text());
}

void HelpWindow::search()
{
    m_view->setExtraSelections({});
    if (m_sought->text().isEmpty()) {
        listContents();
        return;
    }
    listHits();
    // Not a step of the trail, or Back would go through every letter typed.
    if (const QListWidgetItem* best = m_list->currentItem(); best && turnTo(best->data(Qt::UserRole).toString()))
        m_view->mark(m_sought->text());
}

void HelpWindow::listContents()
{
    if (!m_sought->text().isEmpty())
        return;
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    QListWidgetItem* open = nullptr;
    for (const Page& page : m_pages) {
        if (page.book != m_page->book)
            continue;
        QListWidgetItem* line = addLine(page.title, page.name);
        line->setFont(bodyFont(1, QFont::DemiBold));
        if (&page != m_page)
            continue;
        open = line;
        for (const QString& heading : m_view->headings())
            addLine("    " + heading, page.name + u'#' + anchorOf(heading));
    }
    m_list->setCurrentItem(open);
}

void HelpWindow::listHits()
{
    if (!m_search)
        m_search.emplace(m_pages);
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Section& hit : m_search->find(m_sought->text(), m_page->name)) {
        const bool isRule = std::ranges::find(m_pages, hit.page, &Page::name)->book == Book::Rules;
        const QString where = isRule ? tr("Rules: %1").arg(hit.pageTitle) : tr("Manual: %1").arg(hit.pageTitle);
        QListWidgetItem* line =
            addLine(hit.heading + QChar::LineSeparator + "    " + where, hit.page + u'#' + anchorOf(hit.heading));
        line->setSizeHint({0, scaled(44)});
        line->setToolTip(plainTip(excerpt(hit.text, m_sought->text())));
    }
    if (m_list->count() == 0)
        addLine(tr("No page has those words."), {})->setFlags(Qt::NoItemFlags);
    else
        m_list->setCurrentRow(0);
}

void HelpWindow::step(int lines)
{
    if (m_list->currentItem())
        m_list->setCurrentRow((m_list->currentRow() + lines + m_list->count()) % m_list->count());
}

QListWidgetItem* HelpWindow::addLine(const QString& text, const QString& link)
{
    auto* line = new QListWidgetItem(text, m_list);
    line->setData(Qt::UserRole, link);
    return line;
}

} // namespace wt::help
