#pragma once

#include "core/systems/system.h"
#include "ui/battle/pitched/seat.h"
#include "ui/widgets/controls.h"

class QLineEdit;

namespace wt {
class DispositionGraph;
class LogView;
} // namespace wt

namespace wt::pitched {

/// The graph of disposition, the log, and a line for the GM's notes.
class LogPanel : public Panel {
    Q_OBJECT

public:
    explicit LogPanel(const Seat& seat);

    void refresh();

signals:
    void noteAdded();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Seat& m_seat;
    Label* m_caption;
    DispositionGraph* m_graph;
    LogView* m_log;
    QLineEdit* m_note;
    std::vector<LogLine> m_terms;
    Record m_shown; ///< The part behind each section of the log.
};

} // namespace wt::pitched
