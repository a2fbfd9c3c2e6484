#include "ui/battle/pitched/spoils_page.h"

#include "core/base/text.h"
#include "core/systems/battles.h"
#include "core/systems/pitched/words.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

namespace wt::pitched {

SpoilsPage::SpoilsPage(const Seat& seat)
    : Page(seat), m_title(Label::heading({}, 1.8)), m_stakes(new Label({}, Tone::Muted)), m_prizes(row({}, 10)),
      m_compromise(named(new TextField, "compromise", tr("The compromise"))), m_close(primaryButton({}, "closeBattle"))
{
    m_title->setObjectName("outcome");
    m_compromise->setPlaceholderText(tr("The compromise: what does the winner give the loser?"));
    fill(this, column({m_title, m_stakes, stretch, m_prizes, stretch, row({{m_compromise, 1}, m_close})}, 4), 18, 12);
    connect(m_close, &QPushButton::clicked, this, &SpoilsPage::closeOrReopen);
    connect(m_compromise, &TextField::committed, this, [this](const QString& terms) {
        this->seat().workspace().edit(
            [&, id = this->seat().battle().id](Draft& draft) { setCompromise(draft, id, terms); });
    });
}

void SpoilsPage::refresh()
{
    const std::optional<int> winner = seat().state().outcome->winner;
    const QString stakes = winner ? qs(seat().setup().sides[*winner].stakes) : QString();
    m_title->setText(describeOutcome(seat().setup(), seat().state()));
    m_title->setColour(winner ? seat().colourOf(*winner) : QColor());
    m_stakes->setText(stakes.isEmpty() ? stakes : tr("At stake: %1").arg(stakes));
    m_compromise->display(seat().battle().compromise);
    m_close->setText(seat().battle().isOpen() ? tr("Aftermath…") : tr("Reopen"));
    showPrizes();
}

void SpoilsPage::resizeEvent(QResizeEvent*)
{
    const qreal growth = height() > scaled(380) && width() > scaled(1200) ? 1.6 : 1;
    if (qFuzzyCompare(std::exchange(m_growth, growth), growth))
        return;
    m_title->setFont(displayFont(1.8 * growth));
    showPrizes();
}

void SpoilsPage::showPrizes()
{
    clear(m_prizes);
    if (!seat().state().outcome)
        return;
    const std::vector<Prize> prizes = prizesOf(seat().setup(), seat().state());
    for (const Prize& prize : prizes) {
        auto* figure = new Label(prize.figure, Tone::Accent);
        figure->setFont(bodyFont((prizes.size() > 4 ? 2.2 : 2.8) * m_growth, QFont::Bold));
        Label* label = Label::paragraph(prize.label, Tone::Text);
        Label* working = Label::paragraph(prize.working);
        label->setFont(bodyFont((1 + m_growth) / 2));
        working->setFont(bodyFont(0.88 * (1 + m_growth) / 2));
        for (Label* line : {figure, label, working})
            line->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        m_prizes->addWidget(boxed(column({figure, label, {working, 1}}, 2)), 1);
    }
    if (!prizes.empty())
        return;
    Label* none = Label::heading(seat().state().outcome->winner && seat().state().mustered
                                     ? tr("A winner who leaves the field takes no spoils.")
                                     : tr("There are no spoils."),
                                 1.4, Tone::Muted);
    none->setAlignment(Qt::AlignCenter);
    m_prizes->addWidget(none);
}

// Not the button: one Enter too many after the last volley must not close the battle unread.
void SpoilsPage::takeFocus()
{
    m_compromise->setFocus();
}

void SpoilsPage::advance()
{
    if (m_close->hasFocus())
        closeOrReopen();
    else
        m_close->setFocus();
}

void SpoilsPage::closeOrReopen()
{
    askToCloseOrReopen(seat().workspace(), this, seat().battle().id);
}

} // namespace wt::pitched
