#include "ui/battle/log_panel.h"

#include "ui/battle/disposition_graph.h"
#include "ui/battle/log_view.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace wt {

LogPanel::LogPanel(const QString& strength, std::function<bool(const std::string&)> addNote)
    : m_addNote(std::move(addNote)), m_caption(Label::caption(strength)), m_graph(new DispositionGraph),
      m_log(new LogView), m_note(named(new QLineEdit, "note", tr("A note for the log")))
{
    m_note->setPlaceholderText(tr("Add a note, for your eyes only…"));
    m_graph->setMaximumHeight(scaled(150));
    fill(this, column({m_caption, {m_graph, 1}, {m_log, 6}, m_note}, 6), 12, 12);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumWidth(scaled(220));
}

void LogPanel::setForecast(QWidget* forecast)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(0, forecast);
}

void LogPanel::showBattle(const Battle& battle, std::vector<std::array<int, 2>> history)
{
    const std::array colours{QColor(battle.sides[0].colour), QColor(battle.sides[1].colour)};
    m_caption->setVisible(!history.empty());
    m_graph->setVisible(!history.empty());
    m_graph->setHistory(std::move(history), colours);
    m_log->setSideColours(colours);
    m_note->setVisible(battle.isOpen());
}

void LogPanel::showLog(const std::vector<LogLine>& terms, const Record& steps,
                       const std::function<Sections(int)>& sectionsFrom)
{
    const bool keepsTerms = terms == m_terms && m_log->sectionCount() > 0;
    const int kept = keepsTerms ? static_cast<int>(std::ranges::mismatch(steps, m_shown).in1 - steps.begin()) : 0;
    Sections added = sectionsFrom(kept);
    if (!keepsTerms)
        added.insert(added.begin(), terms);
    m_log->keepSections(keepsTerms ? kept + 1 : 0);
    m_log->addSections(added);
    m_shown = steps;
    m_terms = terms;
}

void LogPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        Panel::keyPressEvent(event);
        return;
    }
    const std::string text = m_note->text().trimmed().toStdString();
    if (m_addNote(text))
        m_note->setText({});
}

} // namespace wt
