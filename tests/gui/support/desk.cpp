#include "tests/gui/support/desk.h"

#include "ui/common/preferences.h"

#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLibraryInfo>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QSettings>
#include <QWindow>

namespace wt::test {
namespace {

QWindow* keyWindow()
{
    const QWidget* top =
        QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeWindow();
    if (!top)
        throw Error("No window has the focus");
    return top->windowHandle();
}

} // namespace

void keepFromPrintServers()
{
    static const QTemporaryDir plugins;
    const QDir installed(QLibraryInfo::path(QLibraryInfo::PluginsPath));
    for (const char* kind : {"iconengines", "imageformats", "sqldrivers"})
        QFile::link(installed.filePath(kind), plugins.filePath(kind));
    QCoreApplication::setLibraryPaths({plugins.path()});
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

Desk::Desk() : Desk(Document::Edit()) {}

Desk::Desk(const Document::Edit& fill)
{
    qputenv("HOME", m_home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", m_home.filePath("config").toUtf8());
    QCoreApplication::setOrganizationName("wartable");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_home.filePath("config"));
    Preferences{.dark = qEnvironmentVariable("WARTABLE_THEME") != u"light",
                .animations = false,
                .textPercent = std::max(100, qEnvironmentVariableIntValue("WARTABLE_TEXT"))}
        .save();
    const QString path = fill ? m_home.filePath("Test.wartable") : QString();
    if (fill) {
        Document::create(path, [&](Draft& draft) {
            draft.editSettings().seed = 1;
            fill(draft);
        });
    }
    start(path);
}

Desk::~Desk()
{
    m_window.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Desk::start(const QString& path)
{
    m_window = std::make_unique<MainWindow>();
    m_window->start(path);
    const QStringList size = qEnvironmentVariable("WARTABLE_SIZE", "1280x720").split(u'x');
    m_window->setGeometry(0, 0, size.value(0).toInt(), size.value(1).toInt());
    m_window->show();
    if (!QTest::qWaitForWindowExposed(m_window.get()))
        throw Error("The window did not open");
    settle();
}

void Desk::restart()
{
    m_window->close();
    m_window.reset();
    start({});
}

QWidget* Desk::visible(const QString& name) const
{
    const QWidget* modal = QApplication::activeModalWidget();
    QWidget* found = nullptr;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->objectName() == name && widget->isVisible() && (!found || widget->window() == modal))
            found = widget;
    }
    return found;
}

void Desk::click(const QString& name)
{
    QWidget* widget = find(name);
    if (!widget->isEnabled())
        throw Error(name + " is disabled");
    click(widget, widget->inherits("QCheckBox") ? QPoint(8, widget->height() / 2) : widget->rect().center());
}

void Desk::click(QWidget* widget, QPoint at)
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, at);
    settle();
}

void Desk::trigger(const QString& name)
{
    auto* action = m_window->findChild<QAction*>(name);
    if (!action || !action->isEnabled())
        throw Error("No enabled action is named " + name);
    action->trigger();
    settle();
}

void Desk::choose(const QString& name, const QString& text)
{
    auto* combo = find<QComboBox>(name);
    const int index = combo->findText(text, Qt::MatchStartsWith);
    if (index < 0 || !combo->isEnabled())
        throw Error(name + " does not offer " + text);
    combo->setCurrentIndex(index);
    emit combo->activated(index);
    settle();
}

void Desk::pick(const QString& name, const QString& text)
{
    const auto* button = find<QPushButton>(name);
    QMenu* menu = button->menu();
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    const QList<QAction*> actions = menu->actions();
    const auto entry = std::ranges::find_if(actions, [&](const QAction* a) { return a->text().startsWith(text); });
    if (entry == actions.end() || !(*entry)->isEnabled() || !button->isEnabled()) {
        menu->close();
        throw Error(name + " does not offer " + text);
    }
    menu->setActiveAction(*entry);
    press(Qt::Key_Return);
}

void Desk::enter(const QString& name, const QString& text)
{
    find(name)->setFocus();
    settle();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    type(text);
    if (QWidget* focus = QApplication::focusWidget())
        focus->clearFocus();
    settle();
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    ++m_keys;
    // Not one click: the press may close the window that the release would go to.
    QTest::keyPress(keyWindow(), key, modifiers);
    settle();
    QTest::keyRelease(keyWindow(), key, modifiers);
    settle();
}

void Desk::type(const QString& text)
{
    for (const QChar letter : text) {
        ++m_keys;
        const auto key = letter.unicode() < 0x100 ? static_cast<Qt::Key>(letter.toUpper().unicode()) : Qt::Key_unknown;
        QTest::sendKeyEvent(QTest::Click, keyWindow(), key, letter, {});
        settle();
    }
}

void Desk::drag(QWidget* from, QPoint start, QWidget* to, QPoint end)
{
    QWindow* window = from->window()->windowHandle();
    const QPoint first = from->mapTo(from->window(), start);
    const QPoint last = to->mapTo(from->window(), end);
    constexpr int moves = 6;
    QTest::mouseMove(window, first);
    QTest::mousePress(window, Qt::LeftButton, {}, first);
    for (int i = 1; i <= moves; ++i)
        QTest::mouseMove(window, first + (last - first) * i / moves);
    QTest::mouseRelease(window, Qt::LeftButton, {}, last);
    settle();
}

void Desk::drop(const QString& name, const QString& path)
{
    QWidget* widget = find(name);
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    // What newer versions of Qt prefer, 6.4 does not have.
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QDragEnterEvent enter(widget->rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QT_WARNING_POP
    QDropEvent drop(widget->rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &enter);
    QApplication::sendEvent(widget, &drop);
    settle();
}

QString Desk::notice() const
{
    const auto* label = qobject_cast<QLabel*>(visible("noticeText"));
    return label ? label->text() : QString();
}

void Desk::settle()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window.get();
    if (QApplication::activeWindow() != top && !QApplication::activePopupWidget()) {
        if (!QTest::qWaitForWindowExposed(top))
            throw Error("A window did not open");
        top->activateWindow();
        if (!QTest::qWaitFor([&] { return QApplication::activeWindow() == top; }))
            throw Error("A window did not take the focus");
    }
    QCoreApplication::processEvents();
}

void Desk::shoot(const QString& name)
{
    const QString folder = qEnvironmentVariable("WARTABLE_SHOTS");
    if (folder.isEmpty())
        return;
    settle();
    QPixmap picture = m_window->grab();
    QPainter painter(&picture);
    QWidget* beside = m_window->findChild<QWidget*>("forecastWindow");
    for (QWidget* above : {beside, QApplication::activeModalWidget(), QApplication::activePopupWidget()}) {
        if (above) {
            const QRect place(m_window->mapFromGlobal(above->mapToGlobal(QPoint())), above->size());
            painter.drawPixmap(place, above->grab());
            painter.setPen(Qt::gray);
            painter.drawRect(place);
        }
    }
    painter.end();
    if (!QDir().mkpath(folder) || !picture.save(QDir(folder).filePath(name + ".png")))
        throw Error("The picture cannot be saved in " + folder);
}

} // namespace wt::test
