#include "ui/battle/pitched/log_panel.h"

#include "core/systems/pitched/log.h"
#include "ui/battle/disposition_graph.h"
#include "ui/battle/log_view.h"
#include "ui/battle/pitched/side_summary.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace wt::pitched {

LogPanel::LogPanel(const Seat& seat)
    : m_seat(seat), m_caption(Label::caption(tr("Disposition"))), m_graph(new DispositionGraph), m_log(new LogView),
      m_note(named(new QLineEdit, "note", tr("A note for the log")))
{
    m_note->setPlaceholderText(tr("Add a note, for your eyes only…"));
    m_graph->setMaximumHeight(scaled(150));
    fill(this, column({m_caption, {m_graph, 1}, {m_log, 6}, m_note}, 6), 12, 12);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumWidth(scaled(220));
}

void LogPanel::refresh()
{
    const Fight& fight = m_seat.fight();
    const std::array colours{m_seat.colourOf(0), m_seat.colourOf(1)};
    Record parts{fight.record().front()};
    for (int i = 0; i < fight.stepCount(); ++i)
        parts.push_back(fight.partOf(i));
    std::vector<DispositionGraph::Point> points = historyOf(fight);
    m_caption->setVisible(!points.empty());
    m_graph->setVisible(!points.empty());
    m_graph->setHistory(std::move(points), colours);
    m_note->setVisible(m_seat.battle().isOpen());

    // A rating learned in mid-battle changes the setup, but not one word of what is already written.
    const std::vector<LogLine> terms = openingLines(fight.opening());
    if (terms == m_terms && !m_shown.empty())
        m_shown.front() = parts.front();
    const int kept = static_cast<int>(std::ranges::mismatch(parts, m_shown).in1 - parts.begin());
    std::vector<std::vector<LogLine>> added;
    if (kept == 0)
        added.push_back(terms);
    fight.forEachStep(kept - 1, [&](int index, const Setup& setup) {
        added.push_back(linesOf(setup, fight.stateBefore(index), fight.step(index)));
    });
    m_log->keepSections(kept);
    m_log->setSideColours(colours);
    m_log->addSections(added);
    m_shown = std::move(parts);
    m_terms = terms;
}

void LogPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        Panel::keyPressEvent(event);
        return;
    }
    const std::string text = m_note->text().trimmed().toStdString();
    if (text.empty() || m_seat.act([&](Umpire& umpire) { umpire.rule({.kind = RulingKind::Note, .text = text}); })) {
        m_note->setText({});
        emit noteAdded();
    }
}

} // namespace wt::pitched
