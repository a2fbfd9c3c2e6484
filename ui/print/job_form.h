#pragma once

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

/// Chooses what to print, and asks only the questions that belong to it.
class JobForm : public QWidget {
    Q_OBJECT

public:
    /// `document` is null with no campaign open.
    JobForm(const Document* document, const Job& job, QWidget* parent = nullptr);

    const Job& job() const { return m_job; }
    const Sources& sources() const { return m_reader == Reader::Players ? m_players : m_gm; }

signals:
    void changed();

private:
    /// Keeps the subject if it suits the new kind, and prefers the players' copy wherever they may have one.
    void turnTo(Kind kind);
    void showJob();

    const Sources m_gm;
    const Sources m_players;
    Job m_job;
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
