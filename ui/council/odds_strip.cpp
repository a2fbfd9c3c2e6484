#include "ui/council/odds_strip.h"

#include "core/base/text.h"
#include "ui/council/chance_words.h"
#include "ui/widgets/controls.h"

#include <QEvent>
#include <QPainter>

namespace wt {
namespace {

/// The scores that are likely enough to draw.
std::pair<int, int> likelyScores(const Chances& scores)
{
    constexpr double faint = 0.004;
    int least = scores.least();
    int most = scores.most();
    while (least < most && scores.atLeast(least + 1) > 1 - faint)
        ++least;
    while (most > least && scores.atLeast(most) < faint)
        --most;
    return {least, most};
}

} // namespace

OddsStrip::OddsStrip(QWidget* parent) : QWidget(parent)
{
    setFont(bodyFont(0.88, QFont::DemiBold));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    setMaximumHeight(scaled(56));
    hide();
}

void OddsStrip::display(std::optional<council::RollOdds> odds)
{
    if (odds == m_odds)
        return;
    m_odds = std::move(odds);
    setAccessibleName(m_odds ? tr("Odds: %1").arg(reading()) : QString());
    setVisible(m_odds.has_value());
    update();
}

QSize OddsStrip::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(tr("%1 to pass").arg(chanceText(0.999))) + scaled(4), scaled(32)};
}

QSize OddsStrip::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance(chanceText(0.999)), scaled(28)};
}

QString OddsStrip::reading() const
{
    return m_odds->pass ? tr("%1 to pass").arg(chanceText(*m_odds->pass))
                        : tr("Mean %1").arg(tenths(m_odds->scores.mean()));
}

QString OddsStrip::details() const
{
    constexpr int mostLines = 16;
    QStringList lines{tr("Mean %1").arg(tenths(m_odds->scores.mean()))};
    if (m_odds->pass)
        lines.prepend(reading());
    const auto [least, most] = likelyScores(m_odds->scores);
    for (int score = std::max(least, m_odds->scores.least() + 1); score <= most;
         score += 1 + (most - least) / mostLines)
        lines << tr("%1 or more: %2").arg(number(score), chanceText(m_odds->scores.atLeast(score)));
    return lines.join(u'\n');
}

bool OddsStrip::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && m_odds)
        setToolTip(plainTip(details()));
    return QWidget::event(event);
}

void OddsStrip::paintEvent(QPaintEvent*)
{
    if (!m_odds)
        return;
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    const int text = fontMetrics().height();
    const QString figure = m_odds->pass ? chanceText(*m_odds->pass) : tenths(m_odds->scores.mean());
    painter.setPen(m_odds->pass ? theme.text : theme.muted);
    painter.drawText(QRect(0, height() - text, width(), text), Qt::AlignCenter,
                     fontMetrics().horizontalAdvance(reading()) <= width() ? reading() : figure);

    // Scores that fail are hollow, and those that pass solid.
    const Chances& scores = m_odds->scores;
    const auto [least, most] = likelyScores(scores);
    const qreal step = std::min<qreal>(scaled(11), qreal(width()) / (most - least + 1));
    const qreal left = (width() - step * (most - least + 1)) / 2;
    const qreal floor = height() - text - 1;
    const double highest = std::ranges::max(scores.all());
    for (int score = least; score <= most; ++score) {
        const int tall = std::max(1, qRound((floor - 1) * scores.chanceOf(score) / highest));
        const int x = qRound(left + step * (score - least));
        const int wide = std::max(1, qRound(left + step * (score - least + 1)) - x - (step >= 3 ? 1 : 0));
        const QRect bar(x, qRound(floor) - tall, wide, tall);
        const bool fails = m_odds->needed && score < m_odds->needed;
        painter.fillRect(bar, m_odds->needed && !fails ? theme.good : mixed(theme.panel, theme.muted, 0.7));
        if (fails && wide > 2 && tall > 2)
            painter.fillRect(bar.adjusted(1, 1, -1, -1), theme.panel);
    }
}

} // namespace wt
