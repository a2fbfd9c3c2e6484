#pragma once

#include "core/systems/system.h"
#include "ui/widgets/controls.h"

class QLineEdit;

namespace wt {

class DispositionGraph;
class LogView;

/// The graph of both sides' strength, the log, and a line for the GM's notes.
class LogPanel : public Panel {
    Q_OBJECT

public:
    using Sections = std::vector<std::vector<LogLine>>;

    /// `addNote` gives false for a note that was refused.
    LogPanel(const QString& strength, std::function<bool(const std::string&)> addNote);

    /// Goes above the graph.
    void setForecast(QWidget* forecast);
    void showBattle(const Battle& battle, std::vector<std::array<int, 2>> history);
    /// The terms, and a section for each step. `sectionsFrom` is asked only for the steps that are new.
    void showLog(const std::vector<LogLine>& terms, const Record& steps,
                 const std::function<Sections(int)>& sectionsFrom);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::function<bool(const std::string&)> m_addNote;
    Label* m_caption;
    DispositionGraph* m_graph;
    LogView* m_log;
    QLineEdit* m_note;
    std::vector<LogLine> m_terms;
    Record m_shown; ///< The step behind each section after the terms.
};

} // namespace wt
