#include "ui/battle/side_banner.h"

#include "core/base/text.h"
#include "ui/battle/die_grid.h"

namespace wt {
namespace {

constexpr int bannerEdge = 8;

} // namespace

SideBanner::SideBanner(int side, QWidget* corner)
    : m_grid(new DieGrid), m_name(Label::heading({}, 1.75)), m_army(new Label({}, Tone::Muted)),
      m_disposition(new Label), m_start(new Label({}, Tone::Muted)), m_chips(new ChipBar), m_script(new ScriptRow)
{
    const QString suffix = QString::number(side);
    m_grid->setObjectName("grid" + suffix);
    m_disposition->setObjectName("disposition" + suffix);
    m_chips->setObjectName("chips" + suffix);
    m_script->setObjectName("script" + suffix);
    m_start->setFont(bodyFont(1.4));
    m_start->setAlignment(Qt::AlignBottom);
    m_start->setContentsMargins(0, 0, 0, scaled(5));
    for (Label* label : {m_name, m_army})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_chips->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    QBoxLayout* title = row({{column({m_name, m_army}, 0), 1}, m_disposition, m_start}, 6);
    QBoxLayout* facts = column({title, {row({{m_chips, 1}, column({stretch, corner})}), 1}}, 8);
    fill(this, row({m_grid, {facts, 1}, m_script}, 14), 14, bannerEdge);
    setMinimumHeight(scaled(118));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void SideBanner::display(const Board::Side& side, const QString& tip)
{
    setStripe(side.colour);
    m_grid->setDice(side.left, side.of, side.colour);
    m_name->setText(side.name);
    m_army->setText(side.detail);
    m_disposition->setText(number(side.left));
    m_disposition->setColour(side.colour);
    m_disposition->setToolTip(tip);
    m_start->setText(tr("/ %1").arg(side.of));
    m_chips->setAccessibleName(tr("What %1 carries").arg(side.name));
    m_chips->setChips(side.chips);
    m_script->setAccessibleName(tr("Script of %1").arg(side.name));
    m_script->setSlots(side.cards);
}

void SideBanner::resizeEvent(QResizeEvent*)
{
    const int inner = std::min(height() - 2 * scaled(bannerEdge), width() / 6);
    const qreal growth = std::clamp(inner / qreal(scaled(150)), 1.0, 1.5);
    m_grid->setFixedWidth(inner);
    m_script->setFixedWidth(ScriptRow::widthFor(inner));
    m_name->setFont(displayFont(1.75 * growth));
    m_disposition->setFont(bodyFont(2.9 * growth, QFont::Bold));
    m_army->setFont(bodyFont((1 + growth) / 2));
}

} // namespace wt
