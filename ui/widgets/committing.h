#pragma once

#include <QKeyEvent>
#include <QTextDocument>
#include <QTimer>

namespace wt {

/// A text editor whose typing is committed when it is left, and after a pause.
template <class Editor>
class Committing : public Editor {
public:
    explicit Committing(QWidget* parent) : Editor(parent)
    {
        this->setTabChangesFocus(true);
        m_pause.setSingleShot(true);
        m_pause.setInterval(std::chrono::seconds(3));
        QObject::connect(this, &Editor::textChanged, &m_pause, qOverload<>(&QTimer::start));
        QObject::connect(&m_pause, &QTimer::timeout, this, [this] { commit(); });
    }

    void commit()
    {
        if (!isBeingTyped())
            return;
        this->document()->setModified(false);
        announce();
    }

protected:
    virtual void announce() = 0;
    bool isBeingTyped() const { return this->document()->isModified(); }

    bool event(QEvent* event) override
    {
        // With no typing of its own to take back, Undo is the campaign's.
        if (event->type() == QEvent::ShortcutOverride && !isBeingTyped()) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
                return false;
        }
        return Editor::event(event);
    }

    void focusOutEvent(QFocusEvent* event) override
    {
        commit();
        Editor::focusOutEvent(event);
    }

private:
    QTimer m_pause;
};

} // namespace wt
