#include "ui/battle/pitched/clash_page.h"

#include "core/rules/pitched/sources.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/pitched/order_panel.h"
#include "ui/battle/pitched/roll_row.h"
#include "ui/battle/text_block.h"

namespace wt::pitched {

ClashPage::ClashPage(const Seat& seat)
    : Page(seat), m_title(Label::heading({})), m_meeting(new TextBlock(Tone::Muted)),
      m_resolve(primaryButton({}, "resolve")), m_orders{new OrderPanel(seat, 0), new OrderPanel(seat, 1)}
{
    m_title->setObjectName("clashTitle");
    m_meeting->setObjectName("meeting");
    m_meeting->setFixedHeight(2 * m_meeting->fontMetrics().height() + 2);
    m_resolve->setMinimumWidth(scaled(130));
    auto* divider = new QWidget;
    divider->setFixedWidth(1);
    divider->setBackgroundRole(QPalette::Mid);
    divider->setAutoFillBackground(true);
    fill(this,
         column({row({m_title, {m_meeting, 1}, m_resolve}, 14),
                 {row({{m_orders[0], 1}, divider, {m_orders[1], 1}}, 12), 1}},
                5),
         14, 8);
    connect(m_resolve, &QPushButton::clicked, this, &ClashPage::advance);
}

void ClashPage::refresh()
{
    const Volley& volley = *seat().table().revealed;
    const std::array actions{actionIn(volley, seat().state(), 0), actionIn(volley, seat().state(), 1)};
    const std::array awaited{awaitsCard(seat().fight(), 0), awaitsCard(seat().fight(), 1)};
    const QString& objection = seat().questions().objection;
    m_title->setText(
        tr("%1 against %2").arg(awaited[0] ? "?" : nameOf(actions[0]), awaited[1] ? "?" : nameOf(actions[1])));
    m_meeting->setTone(objection.isEmpty() || awaited[0] || awaited[1] ? Tone::Muted : Tone::Bad);
    if (awaited[0] || awaited[1])
        m_meeting->setText(tr("Type the card's number, change the leader and troops if need be, and press Enter."));
    else
        m_meeting->setText(objection.isEmpty() ? describeMeeting(seat().setup(), actions) : objection);
    for (OrderPanel* order : m_orders)
        order->refresh();
    m_resolve->setText(awaitsProgram(seat()) ? tr("Roll (Enter)") : tr("Resolve (Enter)"));
}

void ClashPage::takeFocus()
{
    if (!focusMissingCard())
        focusRolls(rolls(), m_resolve);
}

void ClashPage::advance()
{
    if (!focusMissingCard())
        advanceRolls(seat(), rolls(), m_resolve);
}

QList<RollRow*> ClashPage::rolls() const
{
    return m_orders[0]->rolls() + m_orders[1]->rolls();
}

bool ClashPage::focusMissingCard()
{
    const auto side = std::ranges::find_if(bothSides, [&](int s) { return awaitsCard(seat().fight(), s); });
    if (side != bothSides.end())
        m_orders[*side]->cardBox()->setFocus(Qt::TabFocusReason);
    return side != bothSides.end();
}

} // namespace wt::pitched
