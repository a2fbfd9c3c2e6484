#include "ui/battle/pitched/spoils_page.h"

#include "core/base/text.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/closing_row.h"
#include "ui/widgets/controls.h"

namespace wt::pitched {

SpoilsPage::SpoilsPage(const Seat& seat)
    : Page(seat), m_title(Label::heading({}, 1.8)), m_stakes(new Label({}, Tone::Muted)), m_prizes(row({}, 10)),
      m_closing(new ClosingRow(seat.workspace()))
{
    m_title->setObjectName("outcome");
    fill(this, column({m_title, m_stakes, stretch, m_prizes, stretch, m_closing}, 4), 18, 12);
}

void SpoilsPage::refresh()
{
    const std::optional<int> winner = seat().state().outcome->winner;
    const QString stakes = winner ? qs(seat().setup().sides[*winner].stakes) : QString();
    m_title->setText(describeOutcome(seat().setup(), seat().state()));
    m_title->setColour(winner ? seat().colourOf(*winner) : QColor());
    m_stakes->setText(stakes.isEmpty() ? stakes : tr("At stake: %1").arg(stakes));
    m_closing->display(seat().battle());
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

void SpoilsPage::takeFocus()
{
    m_closing->setFocus();
}

void SpoilsPage::advance()
{
    m_closing->advance();
}

} // namespace wt::pitched
