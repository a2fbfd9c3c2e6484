#include "ui/battle/dice_row.h"

#include "ui/battle/dice_painter.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace wt {

DiceRow::DiceRow(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(scaled(40), scaled(28));
}

void DiceRow::setRoll(const bw::Pool& pool, const bw::Throw& thrown)
{
    if (pool == m_pool && thrown == m_thrown)
        return;
    m_pool = pool;
    m_thrown = thrown;
    QStringList faces;
    for (const int face : thrown.details.faces)
        faces << QString::number(face);
    setAccessibleName(faces.isEmpty() ? tr("%nD, not rolled", nullptr, pool.dice)
                                      : tr("Rolled %1").arg(faces.join(u' ')));
    update();
}

void DiceRow::setWarning(const QString& warning)
{
    if (std::exchange(m_warning, warning) != warning)
        update();
}

void DiceRow::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    if (!m_warning.isEmpty()) {
        painter.setPen(theme.bad);
        painter.drawText(rect(), Qt::AlignVCenter | Qt::TextWordWrap, m_warning);
        return;
    }
    const std::vector<int>& faces = m_thrown.details.faces;
    const int count =
        faces.empty() ? std::max(m_pool.dice, m_thrown.successes.value_or(0)) : static_cast<int>(faces.size());
    const DieLayout layout(count, size(), std::clamp(width() / 7, scaled(32), scaled(60)));
    const QPoint corner(0, (height() - layout.size().height()) / 2);
    const QColor dull = mixed(theme.panel, theme.muted, 0.3);
    const QColor bright = theme.dark ? theme.paper : mixed(Qt::white, theme.accentFill, 0.12);
    for (int i = 0; i < count; ++i) {
        const int face = !faces.empty() ? faces[i] : i < m_thrown.successes ? tickedFace : 0;
        const bool isWall = i >= m_pool.dice - m_pool.watched && i < m_pool.dice;
        const bool succeeds = faces.empty() ? i < m_thrown.successes : bw::succeeds(face, m_pool.shade);
        const int inset = succeeds || !m_thrown.successes ? 0 : layout.side / 10;
        const QColor body = succeeds ? bright : dull;
        drawDie(painter, layout.cell(i).translated(corner).adjusted(inset, inset, -inset, -inset), face,
                isWall && (!faces.empty() || !m_thrown.successes) ? mixed(body, theme.accentFill, 0.45) : body,
                succeeds ? theme.ink : theme.text);
    }
}

} // namespace wt
