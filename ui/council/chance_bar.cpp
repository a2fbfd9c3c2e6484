#include "ui/council/chance_bar.h"

#include "core/base/text.h"
#include "ui/council/chance_words.h"
#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace wt {

ChanceBar::ChanceBar(qreal growth, QWidget* parent)
    : QAbstractButton(parent), m_growth(growth), m_note(tr("Weighing the armies…"))
{
    setObjectName("chances");
    setAccessibleName(m_note);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::NoFocus);
}

void ChanceBar::display(const Forecast& forecast)
{
    const council::Tally& tally = forecast.tally;
    std::array<End, 2>& ends = m_ends.emplace();
    for (const int s : {0, 1})
        ends[s] = {forecast.battle.sides[s].name, forecast.battle.sides[s].colour, tally.shareOf(tally.sides[s].wins)};
    const bool dragsOn = 2 * tally.unfinished > tally.draws();
    m_note =
        (dragsOn ? tr("Forecast ±%1 · Unfinished %2 · %3 %4") : tr("Forecast ±%1 · No spoils %2 · %3 %4"))
            .arg(tenths(tally.margin() * 100), chanceText(tally.shareOf(dragsOn ? tally.unfinished : tally.draws())),
                 forecast.prospect.steps, number(tally.lengthAt(0.5)));
    setAccessibleName(tr("%1 wins %2, and %3 wins %4")
                          .arg(ends[0].name, chanceText(ends[0].chance), ends[1].name, chanceText(ends[1].chance)));
    setAccessibleDescription(m_note);
    update();
}

void ChanceBar::displayNote(const QString& note)
{
    m_ends.reset();
    m_note = note;
    setAccessibleName(note);
    setAccessibleDescription({});
    update();
}

QSize ChanceBar::sizeHint() const
{
    return {scaled(200), QFontMetrics(bodyFont(1.15 * m_growth)).height() + scaled(16 * m_growth) +
                             QFontMetrics(bodyFont(0.88)).height() + scaled(2)};
}

void ChanceBar::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    if (hasFocus())
        drawBox(painter, rect(), 4, Qt::transparent, theme.accent);
    const QRect inner = rect().adjusted(2, 1, -2, -1);
    painter.setFont(bodyFont(0.88));
    painter.setPen(theme.muted);
    if (!m_ends) {
        painter.drawText(inner, Qt::AlignVCenter | Qt::TextWordWrap, m_note);
        return;
    }
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignHCenter,
                     painter.fontMetrics().elidedText(m_note, Qt::ElideRight, inner.width()));

    const QFont figures = bodyFont(1.15 * m_growth, QFont::Bold);
    const QFont names = m_growth > 1 ? displayFont(0.9 * m_growth) : bodyFont(0.92);
    const QFontMetrics large(figures);
    const QFontMetrics small(names);
    const int baseline = inner.top() + large.ascent();
    for (const int s : {0, 1}) {
        const End& end = (*m_ends)[s];
        const QString figure = chanceText(end.chance);
        const int taken = large.horizontalAdvance(figure) + scaled(5 * m_growth);
        const QString name = small.elidedText(end.name, Qt::ElideRight, inner.width() / 2 - taken - scaled(4));
        painter.setFont(figures);
        painter.setPen(theme.readable(end.colour));
        painter.drawText(s == 0 ? inner.left() : inner.right() - large.horizontalAdvance(figure), baseline, figure);
        painter.setFont(names);
        painter.setPen(theme.text);
        painter.drawText(s == 0 ? inner.left() + taken : inner.right() - taken - small.horizontalAdvance(name),
                         baseline, name);
    }
    paintBar(painter, QRectF(inner.left(), inner.top() + large.height() + scaled(2 * m_growth), inner.width(),
                             scaled(10 * m_growth)));
}

void ChanceBar::paintBar(QPainter& painter, const QRectF& rect) const
{
    const Theme& theme = Theme::of(this);
    const auto& [first, second] = *m_ends;
    QLinearGradient parts(rect.topLeft(), rect.topRight());
    constexpr qreal edge = 1e-4;
    const qreal from = std::clamp(first.chance, edge, 1 - 4 * edge);
    const qreal to = std::clamp(1 - second.chance, from + 2 * edge, 1 - 2 * edge);
    parts.setStops({{from, first.colour}, {from + edge, theme.line}, {to, theme.line}, {to + edge, second.colour}});
    QPainterPath outline;
    outline.addRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline, parts);
    // The mark of an even fight.
    painter.setPen(QPen(theme.text, 1.5));
    painter.drawLine(QLineF(rect.center().x(), rect.top() - 2, rect.center().x(), rect.bottom() + 2));
}

} // namespace wt
