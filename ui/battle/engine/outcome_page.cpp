#include "ui/battle/engine/outcome_page.h"

namespace wt::engine {

OutcomePage::OutcomePage(const Seat& seat)
    : m_seat(seat), m_title(Label::heading({}, 1.8)), m_figures(row({}, 10)),
      m_closing(new ClosingRow(seat.workspace()))
{
    m_title->setObjectName("outcome");
    fill(this, column({m_title, stretch, m_figures, stretch, m_closing}, 4), 4, 0);
}

void OutcomePage::refresh()
{
    const std::optional<Outcome>& outcome = m_seat.progress().outcome;
    setVisible(outcome.has_value());
    if (!outcome)
        return;
    m_title->setText(progressOf(m_seat.rulebook(), m_seat.fight().now()));
    m_title->setColour(outcome->winner ? m_seat.colourOf(*outcome->winner) : QColor());
    m_closing->display(m_seat.battle());
    clear(m_figures);
    for (const Fact& fact : m_seat.rulebook().figures(m_seat.fight().now())) {
        auto* figure = new Label(fact.text, Tone::Accent);
        auto* label = new Label(fact.label);
        figure->setFont(bodyFont(2.4, QFont::Bold));
        for (Label* line : {figure, label})
            line->setAlignment(Qt::AlignCenter);
        m_figures->addWidget(boxed(column({figure, label}, 2)), 1);
    }
}

void OutcomePage::takeFocus()
{
    m_closing->setFocus();
}

void OutcomePage::advance()
{
    m_closing->advance();
}

} // namespace wt::engine
