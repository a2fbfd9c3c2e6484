#include "tests/gui/support/wanderer.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>
#include <QThread>
#include <QWindow>

#include <QDrag>
#include <cstdio>

namespace wt::test {
namespace {

/// These would reach another folder, or end the walk.
bool isOffLimits(const QObject* object)
{
    static const QSet<QString> names{"folder", "quit", "fullScreen"};
    return object && names.contains(object->objectName());
}

bool canBeUsed(const QWidget* widget, const QWidget* top)
{
    const bool takesInput = widget->focusPolicy() != Qt::NoFocus || qobject_cast<const QAbstractButton*>(widget) ||
                            (widget->children().isEmpty() && !widget->inherits("QLabel"));
    return widget->window() == top && widget->isVisible() && widget->isEnabled() && takesInput &&
           !widget->inherits("QMenuBar") && !widget->visibleRegion().isEmpty();
}

void collectActions(const QList<QAction*>& actions, QList<QAction*>& found)
{
    for (QAction* action : actions) {
        if (action->menu())
            collectActions(action->menu()->actions(), found);
        else if (action->isEnabled() && !action->isSeparator() && !isOffLimits(action))
            found << action;
    }
}

} // namespace

Wanderer::Wanderer(Desk& desk, int seed, QStringList files) : m_desk(desk), m_random(seed), m_files(std::move(files))
{
    keepFromPrintServers();
    // Queued, since a timer does not fire within its own slot, which may open another such loop.
    m_watchdog.callOnTimeout(&m_watchdog, [this] { leaveInnerLoop(); }, Qt::QueuedConnection);
    m_watchdog.start(20);
}

void Wanderer::step()
{
    ++m_steps;
    QWidget* top = answerSystemDialog() ? nullptr : topWindow();
    const bool isFree = top == &m_desk.window();
    const int deed = m_random.below(100);
    if (!top)
        say("answer");
    else if (deed < 7 && isFree)
        useMenu();
    else if (deed < 7)
        leave(top);
    else if (deed < 45)
        click(top);
    else if (deed < 57)
        drag(top);
    else if (deed < 60)
        turnWheel(top);
    else if (deed < 72)
        type(top);
    else
        press(top);
    // As on returning to the program's own loop. With none running, Qt would delete them within any inner one.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_desk.settle();
}

QWidget* Wanderer::topWindow()
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    if (QWidget* modal = QApplication::activeModalWidget())
        return modal;
    QList<QWidget*> others = QApplication::topLevelWidgets();
    others.removeIf([&](const QWidget* window) {
        return !window->isVisible() || window == &m_desk.window() || window->windowType() == Qt::ToolTip;
    });
    // Qt lists them in the order of their addresses, which a seed does not fix.
    std::ranges::sort(others, {}, &QWidget::windowTitle);
    return others.isEmpty() || m_random.below(2) == 0 ? &m_desk.window() : any(others);
}

Wanderer::Spot Wanderer::spotIn(QWidget* top)
{
    QList<QWidget*> usable{top};
    for (QWidget* widget : top->findChildren<QWidget*>()) {
        // What is large and paints itself holds many things to be picked.
        const int weight = widget->width() * widget->height() > 100'000 ? 6 : 1;
        if (canBeUsed(widget, top))
            usable.insert(usable.size(), weight, widget);
    }
    for (;;) {
        QWidget* widget = any(usable);
        const QRect area = widget == top ? top->rect() : widget->visibleRegion().boundingRect();
        const int across = m_random.below(widget->inherits("QCheckBox") ? std::min(16, area.width()) : area.width());
        const QPoint at = widget->mapTo(top, area.topLeft() + QPoint(across, m_random.below(area.height())));
        const QWidget* under = top->childAt(at);
        if (!isOffLimits(under) && !qobject_cast<const QMenuBar*>(under))
            return {widget, at};
    }
}

void Wanderer::click(QWidget* top)
{
    const Spot spot = spotIn(top);
    const int kind = m_random.below(12);
    say(QStringLiteral("click %1 at %2, %3").arg(kind).arg(spot.inWindow.x()).arg(spot.inWindow.y()), spot.widget);
    const QPointer<QWindow> window = top->windowHandle();
    const Qt::MouseButton button = kind == 0 ? Qt::RightButton : Qt::LeftButton;
    const Qt::KeyboardModifiers held = kind == 1 ? Qt::ShiftModifier : Qt::NoModifier;
    QTest::mouseMove(window, spot.inWindow);
    // Each half may close the window.
    for (int half = 0; window && half < (kind == 2 ? 4 : 2); ++half)
        QTest::mouseEvent(half % 2 == 0 ? QTest::MousePress : QTest::MouseRelease, window, button, held, spot.inWindow,
                          1);
    // The next press is no double click.
    QTest::lastMouseTimestamp += 1000;
}

void Wanderer::drag(QWidget* top)
{
    const Spot from = spotIn(top);
    const QPoint end = spotIn(top).inWindow;
    const bool isInterrupted = m_random.below(6) == 0;
    say(isInterrupted ? "drag and press" : "drag", from.widget);
    const QPointer<QWindow> window = top->windowHandle();
    const QPointer<QWidget> alive = top;
    constexpr int moves = 4;
    QTest::mousePress(window, Qt::LeftButton, {}, from.inWindow);
    for (int i = 1; i <= moves && window; ++i) {
        QTest::mouseMove(window, from.inWindow + (end - from.inWindow) * i / moves);
        if (isInterrupted && i == 2 && alive)
            press(top);
    }
    if (window)
        QTest::mouseRelease(window, Qt::LeftButton, {}, end);
    QTest::lastMouseTimestamp += 1000;
}

void Wanderer::press(QWidget* top)
{
    using namespace Qt;
    static const QList<QKeyCombination> keys{Key_Return,
                                             Key_Return,
                                             Key_Return,
                                             Key_Return,
                                             Key_Return,
                                             Key_Return,
                                             Key_Tab,
                                             Key_Tab,
                                             SHIFT | Key_Backtab,
                                             Key_Escape,
                                             Key_Space,
                                             Key_Up,
                                             Key_Down,
                                             Key_Left,
                                             Key_Right,
                                             Key_Delete,
                                             Key_Backspace,
                                             Key_Home,
                                             Key_End,
                                             Key_PageDown,
                                             Key_F2,
                                             Key_1,
                                             Key_2,
                                             Key_3,
                                             Key_4,
                                             Key_5,
                                             Key_6,
                                             Key_7,
                                             Key_8,
                                             Key_M,
                                             Key_P,
                                             Key_R,
                                             Key_A,
                                             CTRL | Key_Z,
                                             CTRL | Key_Z,
                                             CTRL | SHIFT | Key_Z,
                                             CTRL | Key_K,
                                             CTRL | Key_Return,
                                             CTRL | Key_Right};
    const QKeyCombination key = any(keys);
    say("press " + QKeySequence(key).toString(), top->focusWidget());
    const QPointer<QWindow> window = top->windowHandle();
    if (isOffLimits(top->focusWidget()))
        return;
    QTest::keyPress(window.data(), key.key(), key.keyboardModifiers());
    if (window)
        QTest::keyRelease(window.data(), key.key(), key.keyboardModifiers());
}

void Wanderer::type(QWidget* top)
{
    static const QStringList texts{"0",    "1",      "2",         "3",           "4",   "5",  "7",
                                   "12",   "900",    "-3",        "99999999999", "1,5", "B4", "G9",
                                   "Host", "<b>&%1", "O'Brien\"", "Éowyn李",     "5d6"};
    const QString text = any(texts);
    say("type " + text, top->focusWidget());
    if (auto* field = qobject_cast<QLineEdit*>(top->focusWidget());
        field && !isOffLimits(field) && m_random.below(3) > 0)
        field->selectAll();
    const QPointer<QWidget> alive = top;
    for (const QChar letter : text) {
        const auto key = letter.unicode() < 0x100 ? static_cast<Qt::Key>(letter.toUpper().unicode()) : Qt::Key_unknown;
        for (const QTest::KeyAction half : {QTest::Press, QTest::Release}) {
            if (alive && top->windowHandle() && !isOffLimits(top->focusWidget()))
                QTest::sendKeyEvent(half, top->windowHandle(), key, letter, {});
        }
    }
}

void Wanderer::turnWheel(QWidget* top)
{
    const Spot spot = spotIn(top);
    say("wheel", spot.widget);
    QWheelEvent turn(spot.inWindow, top->mapToGlobal(spot.inWindow), {}, {0, 120 * (m_random.below(9) - 4)}, {}, {},
                     Qt::NoScrollPhase, false);
    QApplication::sendEvent(top->windowHandle(), &turn);
}

void Wanderer::leave(QWidget* top)
{
    say("close", top);
    top->close();
}

void Wanderer::useMenu()
{
    QList<QAction*> actions;
    collectActions(m_desk.window().menuBar()->actions(), actions);
    QAction* action = any(actions);
    say("menu", action);
    action->trigger();
}

bool Wanderer::answerSystemDialog()
{
    QWidget* modal = QApplication::activeModalWidget();
    if (modal && (modal->inherits("QPrintDialog") || modal->inherits("QColorDialog")))
        return modal->close();
    auto* dialog = qobject_cast<QFileDialog*>(modal);
    if (!dialog)
        return false;
    if (dialog->fileMode() == QFileDialog::Directory || m_random.below(4) == 0) {
        dialog->reject();
        return true;
    }
    const bool saves = dialog->acceptMode() == QFileDialog::AcceptSave;
    dialog->findChild<QLineEdit*>("fileNameEdit")
        ->setText(saves ? m_desk.pathBeside(QStringLiteral("saved-%1").arg(m_steps)) : any(m_files));
    static_cast<QDialog*>(dialog)->accept();
    return true;
}

/// Where a step has led into a dialog, a menu or a drag of text that runs its own loop, it cannot return until that
/// ends.
void Wanderer::leaveInnerLoop()
{
    if (QThread::currentThread()->loopLevel() == 0 || answerSystemDialog())
        return;
    QDrag::cancel();
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()); menu && !menu->isEmpty()) {
        menu->setActiveAction(any(menu->actions()));
        QTest::keyPress(menu, Qt::Key_Return);
    }
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    else if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
        box->close();
}

void Wanderer::say(const QString& deed, const QObject* on)
{
    const QString kind = on ? QString::fromLatin1(typeid(*on).name()) : QString();
    m_seen.insert(kind);
    if (qEnvironmentVariableIsSet("WARTABLE_TRACE"))
        std::fprintf(stderr, "%d: %s, %s %s\n", m_steps, qUtf8Printable(deed), qPrintable(kind),
                     on ? qPrintable(on->objectName()) : "");
}

} // namespace wt::test
