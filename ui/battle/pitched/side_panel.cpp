#include "ui/battle/pitched/side_panel.h"

#include "core/base/text.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/die_grid.h"
#include "ui/battle/habit_boxes.h"
#include "ui/battle/pitched/side_summary.h"

namespace wt::pitched {
namespace {

constexpr int edge = 8;

} // namespace

SidePanel::SidePanel(const Seat& seat, int side)
    : m_seat(seat), m_side(side), m_grid(new DieGrid), m_name(Label::heading({}, 1.75)),
      m_army(new Label({}, Tone::Muted)), m_disposition(new Label), m_start(new Label({}, Tone::Muted)),
      m_habits(seat.habitBoxes(side)), m_chips(new ChipBar), m_script(new ScriptRow)
{
    const QString suffix = QString::number(side);
    m_grid->setObjectName("grid" + suffix);
    m_disposition->setObjectName("disposition" + suffix);
    named(m_chips, "chips" + suffix, tr("What %1 carries").arg(seat.nameOf(side)));
    named(m_script, "script" + suffix, tr("Script of %1").arg(seat.nameOf(side)));
    m_start->setFont(bodyFont(1.4));
    m_start->setAlignment(Qt::AlignBottom);
    m_start->setContentsMargins(0, 0, 0, scaled(5));
    for (Label* label : {m_name, m_army})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_chips->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    QBoxLayout* title = row({{column({m_name, m_army}, 0), 1}, m_disposition, m_start}, 6);
    QBoxLayout* facts = column({title, {row({{m_chips, 1}, column({stretch, m_habits})}), 1}}, 8);
    fill(this, row({m_grid, {facts, 1}, m_script}, 14), 14, edge);
    setMinimumHeight(scaled(118));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void SidePanel::refresh(int exchange)
{
    const SideState& side = m_seat.state().sides[m_side];
    const QColor colour = m_seat.colourOf(m_side);
    setStripe(colour);
    m_grid->setDice(side.disposition, side.start, colour);
    m_name->setText(m_seat.nameOf(m_side));
    m_army->setText(m_seat.armyOf(m_side) + " · " + aimOf(m_seat.setup().sides[m_side].intent));
    m_disposition->setText(number(side.disposition));
    m_disposition->setColour(colour);
    m_disposition->setToolTip(tr("Disposition: a start of %1, less %2 lost").arg(side.start).arg(side.loss()));
    m_start->setText(tr("/ %1").arg(side.start));
    m_habits->setVisible(m_seat.moment() != Moment::Over && !m_seat.scripter());
    m_habits->display(m_seat.table().habits[m_side]);
    m_chips->setChips(chipsOf(m_seat.fight(), m_side));
    m_script->setSlots(slotsOf(m_seat.fight(), m_side, exchange, colour));
}

void SidePanel::resizeEvent(QResizeEvent*)
{
    const int inner = std::min(height() - 2 * scaled(edge), width() / 6);
    const qreal growth = std::clamp(inner / qreal(scaled(150)), 1.0, 1.5);
    m_grid->setFixedWidth(inner);
    m_script->setFixedWidth(ScriptRow::widthFor(inner));
    m_name->setFont(displayFont(1.75 * growth));
    m_disposition->setFont(bodyFont(2.9 * growth, QFont::Bold));
    m_army->setFont(bodyFont((1 + growth) / 2));
}

} // namespace wt::pitched
