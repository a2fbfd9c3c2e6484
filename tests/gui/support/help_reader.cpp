#include "tests/gui/support/help_reader.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>

namespace wt::test {
namespace {

QList<QTextFragment> fragmentsOf(const QTextBrowser* page)
{
    QList<QTextFragment> fragments;
    for (QTextBlock block = page->document()->begin(); block.isValid(); block = block.next()) {
        for (auto run = block.begin(); !run.atEnd(); ++run)
            fragments << run.fragment();
    }
    return fragments;
}

} // namespace

QString HelpReader::open(Qt::KeyboardModifiers modifiers)
{
    m_desk.settle();
    m_desk.press(Qt::Key_F1, modifiers);
    return title();
}

void HelpReader::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QWidget* window = page()->window();
    if (!QTest::qWaitForWindowExposed(window))
        throw Error("Help did not open");
    window->activateWindow();
    if (!QTest::qWaitFor([&] { return QApplication::activeWindow() == window; }))
        throw Error("Help did not take the focus");
    QTest::keyPress(window->windowHandle(), key, modifiers);
    QCoreApplication::processEvents();
}

void HelpReader::search(const QString& words)
{
    press(Qt::Key_F, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    QTest::keyClicks(m_desk.find("helpSearch"), words);
}

void HelpReader::choose(const QString& line)
{
    auto* list = m_desk.find<QListWidget>("helpContents");
    const QListWidgetItem* item = list->findItems(line, Qt::MatchExactly).at(0);
    list->scrollToItem(item);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    QCoreApplication::processEvents();
}

void HelpReader::click(const QUrl& link)
{
    for (const QTextFragment& fragment : fragmentsOf(page())) {
        if (QUrl(fragment.charFormat().anchorHref()) != link)
            continue;
        QTextCursor cursor(page()->document());
        cursor.setPosition(fragment.position() + 1);
        page()->setTextCursor(cursor);
        QTest::mouseClick(page()->viewport(), Qt::LeftButton, {}, page()->cursorRect().center() - QPoint(1, 0));
        return;
    }
    throw Error("The page has no link to " + link.toString());
}

QString HelpReader::title() const
{
    return page()->document()->begin().text();
}

QString HelpReader::headingTurnedTo() const
{
    return page()->viewport()->rect().intersects(page()->cursorRect()) ? page()->textCursor().block().text()
                                                                       : QString();
}

QStringList HelpReader::lines() const
{
    QStringList texts;
    for (const QListWidgetItem* item : m_desk.find<QListWidget>("helpContents")->findItems({}, Qt::MatchContains))
        texts << item->text();
    return texts;
}

QStringList HelpReader::pagesListed() const
{
    return lines().filter(QRegularExpression("^\\S"));
}

QStringList HelpReader::pictures() const
{
    QStringList names;
    for (const QTextFragment& fragment : fragmentsOf(page())) {
        if (fragment.charFormat().isImageFormat())
            names << fragment.charFormat().toImageFormat().name();
    }
    return names;
}

QList<QUrl> HelpReader::links() const
{
    QList<QUrl> targets;
    for (const QTextFragment& fragment : fragmentsOf(page())) {
        if (fragment.charFormat().isAnchor())
            targets << fragment.charFormat().anchorHref();
    }
    return targets;
}

} // namespace wt::test
