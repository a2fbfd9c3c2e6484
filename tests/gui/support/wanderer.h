#pragma once

#include "core/dice/generator.h"
#include "tests/gui/support/desk.h"

#include <QTimer>

namespace wt::test {

/// A user who clicks, drags and types at random on whatever is showing. It knows no screen, so it reaches new ones too.
/// It never prints, and touches no file outside the desk's folder. WARTABLE_TRACE has it say each step.
class Wanderer {
public:
    /// `files` are offered to any dialog that asks for one.
    Wanderer(Desk& desk, int seed, QStringList files);

    void step();
    /// The classes of all the widgets that it has used.
    const QSet<QString>& seen() const { return m_seen; }

private:
    struct Spot {
        QWidget* widget = nullptr;
        QPoint inWindow;
    };

    QWidget* topWindow();
    Spot spotIn(QWidget* top);
    void click(QWidget* top);
    void drag(QWidget* top);
    void press(QWidget* top);
    void type(QWidget* top);
    void turnWheel(QWidget* top);
    void leave(QWidget* top);
    void useMenu();
    /// For dialogs that are Qt's own. False if none is open.
    bool answerSystemDialog();
    void leaveInnerLoop();
    void say(const QString& deed, const QObject* on = nullptr);

    template <class List>
    auto any(const List& list)
    {
        return *std::next(list.begin(), m_random.below(static_cast<int>(list.size())));
    }

    Desk& m_desk;
    Generator m_random;
    QStringList m_files;
    QSet<QString> m_seen;
    QTimer m_watchdog;
    int m_steps = 0;
};

} // namespace wt::test
