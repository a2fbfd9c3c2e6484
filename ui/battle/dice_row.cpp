#include "ui/battle/dice_row.h"

#include "ui/battle/dice_painter.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace wt {

std::vector<ShownDie> shownDice(const bw::Pool& pool, const bw::Throw& thrown)
{
    const std::vector<int>& faces = thrown.details.faces;
    const int count =
        faces.empty() ? std::max(pool.dice, thrown.successes.value_or(0)) : static_cast<int>(faces.size());
    std::vector<ShownDie> dice;
    for (int i = 0; i < count; ++i) {
        const int face = !faces.empty() ? faces[i] : i < thrown.successes ? tickedFace : 0;
        const bool isWall = i >= pool.dice - pool.watched && i < pool.dice;
        const bool succeeds = faces.empty() ? i < thrown.successes : bw::succeeds(face, pool.shade);
        dice.push_back(
            {face, succeeds, !succeeds && thrown.successes, isWall && (!faces.empty() || !thrown.successes)});
    }
    return dice;
}

DiceRow::DiceRow(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(scaled(40), scaled(28));
}

void DiceRow::setDice(const std::vector<ShownDie>& dice)
{
    if (dice == m_dice)
        return;
    m_dice = dice;
    QStringList faces;
    for (const ShownDie& die : dice) {
        if (die.face != 0 && die.face != tickedFace)
            faces << QString::number(die.face % eightSided);
    }
    setAccessibleName(faces.isEmpty() ? tr("%nD, not rolled", nullptr, static_cast<int>(dice.size()))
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
    const int count = static_cast<int>(m_dice.size());
    const DieLayout layout(count, size(), std::clamp(width() / 7, scaled(32), scaled(60)));
    const QPoint corner(0, (height() - layout.size().height()) / 2);
    const QColor dull = mixed(theme.panel, theme.muted, 0.3);
    const QColor bright = theme.dark ? theme.paper : mixed(Qt::white, theme.accentFill, 0.12);
    for (int i = 0; i < count; ++i) {
        const ShownDie& die = m_dice[i];
        const int inset = die.failed ? layout.side / 10 : 0;
        const QColor body = die.counts ? bright : dull;
        drawDie(painter, layout.cell(i).translated(corner).adjusted(inset, inset, -inset, -inset), die.face,
                die.marked ? mixed(body, theme.accentFill, 0.45) : body, die.counts ? theme.ink : theme.text);
    }
}

} // namespace wt
