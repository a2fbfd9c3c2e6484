#include "ui/battle/engine/outcome_page.h"

#include "core/systems/battles.h"
#include "ui/war/dialogs.h"

namespace wt::engine {

OutcomePage::OutcomePage(const Seat& seat)
    : m_seat(seat), m_title(Label::heading({}, 1.8)), m_figures(row({}, 10)),
      m_compromise(named(new TextField, "compromise", tr("The compromise"))), m_close(primaryButton({}, "closeBattle"))
{
    m_title->setObjectName("outcome");
    m_compromise->setPlaceholderText(tr("The compromise: what does the winner give the loser?"));
    fill(this, column({m_title, stretch, m_figures, stretch, row({{m_compromise, 1}, m_close})}, 4), 4, 0);
    connect(m_close, &QPushButton::clicked, this,
            [this] { askToCloseOrReopen(m_seat.workspace(), this, m_seat.battle().id); });
    connect(m_compromise, &TextField::committed, this, [this](const QString& terms) {
        m_seat.workspace().edit([&](Draft& draft) { setCompromise(draft, m_seat.battle().id, terms); });
    });
}

void OutcomePage::refresh()
{
    const std::optional<Outcome>& outcome = m_seat.progress().outcome;
    setVisible(outcome.has_value());
    if (!outcome)
        return;
    m_title->setText(progressOf(m_seat.rulebook(), m_seat.fight().now()));
    m_title->setColour(outcome->winner ? m_seat.colourOf(*outcome->winner) : QColor());
    m_compromise->display(m_seat.battle().compromise);
    m_close->setText(m_seat.battle().isOpen() ? tr("Aftermath…") : tr("Reopen"));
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

// Not the button: one Enter too many after the last step must not close the battle unread.
void OutcomePage::takeFocus()
{
    m_compromise->setFocus();
}

void OutcomePage::advance()
{
    if (m_close->hasFocus())
        m_close->click();
    else
        m_close->setFocus();
}

} // namespace wt::engine
