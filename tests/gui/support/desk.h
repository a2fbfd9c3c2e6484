#pragma once

#include "tests/support/scratch.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QTest>

namespace wt::test {

/// Without its print plug-in, Qt looks for no print server, and its dialog offers only a file.
void keepFromPrintServers();

/// The real window, with a home folder of its own, and a user's hands. What cannot be done throws.
class Desk {
public:
    /// As at first start: no campaign.
    Desk();
    explicit Desk(const Document::Edit& fill);
    ~Desk();

    /// Closes the window and starts another, as the next run of the program would.
    void restart();

    MainWindow& window() { return *m_window; }
    Document& document() { return m_window->workspace()->document(); }
    const Campaign& campaign() { return document().campaign(); }
    QString pathBeside(const QString& name) const { return m_home.filePath(name); }

    /// The visible widget of that name, in any window. Null if there is none.
    QWidget* visible(const QString& name) const;

    template <class T = QWidget>
    T* find(const QString& name) const
    {
        T* found = nullptr;
        if (!QTest::qWaitFor([&] { return (found = qobject_cast<T*>(visible(name))) != nullptr; }, 3000))
            throw Error("No visible widget is named " + name);
        return found;
    }

    void click(const QString& name);
    void click(QWidget* widget, QPoint at);
    /// Runs the action of that name, as its menu would.
    void trigger(const QString& name);
    /// Picks the entry of a combo box that starts with this text.
    void choose(const QString& name, const QString& text);
    /// Picks the entry of a button's menu that starts with this text.
    void pick(const QString& name, const QString& text);
    /// Replaces a field's text, and leaves the field.
    void enter(const QString& name, const QString& text);
    /// These go to whatever has the focus, and are counted.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    int keysPressed() const { return m_keys; }
    /// Presses, moves and releases the pointer, through the window as a mouse does.
    void drag(QWidget* from, QPoint start, QWidget* to, QPoint end);
    /// Drops a file on a widget, as a file manager would.
    void drop(const QString& name, const QString& path);

    /// What the notice bar says, or nothing while it is hidden.
    QString notice() const;
    /// Lets the window finish what it has begun, and gives the focus to the one on top, as a window manager would.
    void settle();
    /// Saves the screen as `name`.png in the folder that WARTABLE_SHOTS names, if it is set.
    void shoot(const QString& name);

private:
    void start(const QString& path);

    QTemporaryDir m_home;
    std::unique_ptr<MainWindow> m_window;
    int m_keys = 0;
};

} // namespace wt::test
