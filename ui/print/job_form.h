#pragma once

#include "core/base/error.h"
#include "ui/print/print_job.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QListWidget;

namespace wt {
class Label;
class Picker;
} // namespace wt

namespace wt::paper {

/// Not a fault: `JobForm::changed` will follow.
struct NotReady : Error {
    using Error::Error;
};

/// Chooses what to print, and asks only the questions that belong to it.
class JobForm : public QWidget {
    Q_OBJECT

public:
    /// `document` is null with no campaign open.
    JobForm(Document* document, const Job& job, QWidget* parent = nullptr);

    const Job& job() const { return m_job; }
    const Sources& sources() const { return m_reader == Reader::Players ? m_players : m_gm; }

signals:
    void changed();

private:
    /// Keeps the subject if it suits the new kind, and prefers the players' copy wherever they may have one.
    void turnTo(Kind kind);
    void showJob();
    /// A large picture takes seconds, so it is decoded on another thread, and only once the map is wanted.
    void decodeBackdropAside(Document& document);

    Sources m_gm;
    Sources m_players;
    Job m_job;
    Backdrop m_backdrop;
    QString m_backdropFault;
    Reader m_reader = Reader::Gm;

    QListWidget* m_kinds;
    Label* m_about;
    QFormLayout* m_form;
    Picker* m_subject;
    Picker* m_side;
    QComboBox* m_system;
    QComboBox* m_readers;
    QCheckBox* m_backs;
};

} // namespace wt::paper
