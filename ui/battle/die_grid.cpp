#include "ui/battle/die_grid.h"

#include "core/dice/generator.h"
#include "ui/battle/dice_painter.h"
#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace wt {

DieGrid::DieGrid(QWidget* parent) : QWidget(parent) {}

void DieGrid::setDice(int left, int of, const QColor& colour)
{
    if (left == m_left && of == m_total && colour == m_colour)
        return;
    m_before = of == m_total && colour == m_colour ? m_left : left;
    m_left = left;
    m_total = of;
    m_colour = colour;
    setAccessibleName(tr("Disposition %1 of %2").arg(left).arg(of));
    if (m_before != m_left)
        m_change.start();
    update();
}

void DieGrid::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::of(this);
    const int margin = m_total > 36 ? 4 : scaled(7);
    const DieLayout layout(m_total, size().shrunkBy({margin, margin, margin, margin}), height() / 2,
                           std::max(1, static_cast<int>(std::ceil(std::sqrt(m_total)))));
    QRect tray({}, layout.size());
    tray.moveCenter(rect().center());

    QPainter painter(this);
    drawBox(painter, rect(), 9, mixed(theme.field, m_colour, 0.08), withAlpha(m_colour, 0.7));
    const QColor pips = qGray(m_colour.rgb()) > 185 ? theme.ink : QColor(Qt::white);
    const qreal progress = m_change.progress();
    for (int i = 0; i < m_total; ++i) {
        const QRect cell = layout.cell(i).translated(tray.topLeft());
        const qreal there = (i < m_left ? progress : 0) + (i < m_before ? 1 - progress : 0);
        if (there < 1)
            drawDie(painter, cell, 0, Qt::transparent, theme.muted);
        if (there <= 0)
            continue;
        painter.setOpacity(there);
        drawDie(painter, cell.translated(0, qRound((there - 1) * layout.side / 2)),
                Generator(m_colour.rgb(), {i}).die(6), m_colour, pips);
        painter.setOpacity(1);
    }
}

} // namespace wt
