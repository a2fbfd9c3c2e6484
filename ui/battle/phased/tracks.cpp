#include "ui/battle/phased/tracks.h"

#include "core/base/text.h"
#include "core/systems/engine/words.h"
#include "ui/widgets/style.h"

#include <QCoreApplication>
#include <QPainter>

namespace wt::phased {
namespace {

struct Tracks {
    Q_DECLARE_TR_FUNCTIONS(Tracks)
};

/// Health takes most of the track, and twice as much again the rest.
constexpr qreal healthShare = 0.64;

qreal shareOfTrack(int damage, int health)
{
    const qreal times = std::min(3.0, static_cast<qreal>(damage) / health);
    return times <= 1 ? times * healthShare : healthShare + (times - 1) / 2 * (1 - healthShare);
}

/// A row of arrows, of which one is the present.
void drawLadder(QPainter& painter, const QRectF& rect, const Theme& theme, const QStringList& steps, int present,
                const QColor& colour)
{
    const qreal point = rect.height() * 0.3;
    const qreal width = (rect.width() - point) / static_cast<qreal>(steps.size());
    const qreal growth = std::min(rect.height() / scaled(26), width / scaled(92));
    for (int i = 0; i < steps.size(); ++i) {
        const QRectF cell(rect.left() + i * width, rect.top(), width - 2, rect.height());
        const QPointF tip(point, cell.height() / 2);
        painter.setPen(i == present ? QPen(colour, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(i == present ? mixed(theme.field, colour, 0.25) : i < present ? theme.raised : theme.field);
        painter.drawPolygon(QPolygonF({cell.topLeft(), cell.topRight(), cell.topRight() + tip, cell.bottomRight(),
                                       cell.bottomLeft(), cell.topLeft() + (i == 0 ? QPointF() : tip)}));
        drawCaption(painter, cell.adjusted(i == 0 ? 2 : point, 0, point / 2, 0), steps[i],
                    bodyFont(0.92 * growth, i == present ? QFont::Bold : QFont::Normal),
                    i == present ? theme.text : theme.muted, Qt::AlignHCenter);
    }
}

} // namespace

void drawPhaseTrack(QPainter& painter, const QRectF& rect, const Theme& theme, const State& state)
{
    const int first = (state.phase - 1) * roundsPerPhase;
    QStringList steps{Tracks::tr("Leaders"), Tracks::tr("Boons")};
    for (int round = 1; round <= roundsPerPhase; ++round)
        steps << rulebook().turnName(first + round);
    steps << Tracks::tr("Morale");
    const Stage stage = state.stage();
    const int present = stage == Stage::Round          ? 2 + state.progress.turn - first
                        : stage == Stage::Annihilation ? 1 + state.progress.turn - first
                        : stage < Stage::Round         ? static_cast<int>(stage) - 1
                                                       : 5;
    const qreal title = rect.height() * 3.4;
    drawCaption(painter, {rect.left() + 4, rect.top(), title, rect.height()}, Tracks::tr("Phase %1").arg(state.phase),
                displayFont(1.4 * rect.height() / scaled(30)), theme.accent);
    drawLadder(painter, rect.adjusted(title, 1, -1, -1), theme, steps,
               state.progress.outcome || stage == Stage::Reckoning ? 6 : present, theme.accent);
}

void drawDamageTrack(QPainter& painter, const QRectF& rect, const Theme& theme, int health, const Army& army,
                     const QColor& colour)
{
    const qreal unit = std::min<qreal>(rect.height() / 4.3, rect.width() / 16);
    const qreal top = rect.center().y() - unit * 2.15;
    const QRectF bar(rect.left() + 1, top + unit * 0.2, rect.width() - 2, unit * 1.35);
    const auto xOf = [&](int damage) { return bar.left() + bar.width() * shareOfTrack(damage, health); };
    drawBox(painter, bar, 6, theme.field, theme.line);
    if (army.damage > 0)
        drawBox(painter, {bar.topLeft(), QPointF(std::max(bar.left() + 6, xOf(army.damage)), bar.bottom())}, 6,
                theme.bad);
    if (army.damage > 0)
        drawBox(painter,
                {bar.topLeft(), QPointF(std::max(bar.left() + 6, xOf(std::min(army.damage, health))), bar.bottom())}, 6,
                colour);
    painter.setPen(QPen(withAlpha(theme.panel, 0.8), 1));
    for (int tenth = 1; tenth < 30; ++tenth) {
        const qreal x = bar.left() + bar.width() * shareOfTrack(tenth, 10);
        painter.drawLine(QPointF(x, bar.top() + 1), QPointF(x, bar.bottom() - 1));
    }
    const QFont font = bodyFont(0.88 * unit / scaled(21));
    const auto mark = [&](int damage, const QString& text, bool isLast) {
        const qreal x = xOf(damage);
        painter.setPen(QPen(theme.text, 2));
        painter.drawLine(QPointF(x, bar.top() - unit * 0.15), QPointF(x, bar.bottom() + unit * 0.2));
        const qreal room = bar.width() * 0.32;
        drawCaption(
            painter,
            {x - (isLast ? room * 0.6 : room / 2), bar.bottom() + unit * 0.25, isLast ? room * 0.6 : room, unit}, text,
            font, theme.muted, isLast ? Qt::AlignRight : Qt::AlignHCenter);
    };
    mark((health + 1) / 2, words(rulebook(), Condition::Tested) + u' ' + number((health + 1) / 2), false);
    mark(health, words(rulebook(), Condition::Bloodied) + u' ' + number(health), false);
    mark(3 * health, Tracks::tr("×3: %1").arg(number(qint64{3} * health)), true);
    QStringList conditions;
    for (const Condition condition : every<Condition>())
        conditions << words(rulebook(), condition);
    drawLadder(painter, {bar.left(), top + unit * 3, bar.width(), unit * 1.25}, theme, conditions,
               static_cast<int>(army.condition), army.condition >= Condition::Bloodied ? theme.bad : colour);
}

QStringList boonsOf(const Army& army)
{
    QStringList all;
    if (army.exit != Exit::Stays)
        all << words(rulebook(), army.exit);
    for (const Boon boon : every<Boon>()) {
        if (army.boons.has(boon))
            all << words(rulebook(), boon);
    }
    if (army.pushedFor > 0)
        all << Tracks::tr("Pushed on for %n phase(s)", nullptr, army.pushedFor);
    return all;
}

QString spokenArmy(const QString& name, int health, const Army& army)
{
    return Tracks::tr("%1: %2 damage against Health %3. %4.")
        .arg(name, number(army.damage), number(health), words(rulebook(), army.condition));
}

Picture assaultPicture(const Position& position, const std::array<QColor, 2>& colours)
{
    return [=](QPainter& painter, const QRectF& rect, const Theme& theme) {
        const auto& state = position.state.as<State>();
        const qreal growth = std::clamp(std::min(rect.height() / scaled(430), rect.width() / scaled(760)), 0.7, 2.2);
        const qreal line = scaled(30) * growth;
        drawPhaseTrack(painter, {rect.topLeft(), QSizeF(rect.width(), line * 1.15)}, theme, state);
        const qreal height = (rect.height() - line * 1.15) / 2 - 8;
        for (const int side : bothSides) {
            const Block& block = position.footing.terms.as<Terms>().sides[side].block;
            const Army& army = state.armies[side];
            const QRectF panel(rect.left(), rect.bottom() - (2 - side) * (height + 8) + 8, rect.width(), height);
            drawBox(painter, panel, 9, theme.panel, withAlpha(colours[side], 0.7));
            const QRectF inner = panel.adjusted(16, 8, -16, -8);
            const QRectF head(inner.topLeft(), QSizeF(inner.width(), line * 1.3));
            drawCaption(painter, head.adjusted(0, 0, -inner.width() * 0.3, 0), qs(position.sides()[side].name),
                        displayFont(2 * growth), theme.readable(colours[side]));
            drawCaption(painter, head, Tracks::tr("%1 damage of %2").arg(number(army.damage), number(block.health)),
                        bodyFont(2 * growth, QFont::Bold), theme.text, Qt::AlignRight);
            drawDamageTrack(painter, inner.adjusted(0, line * 1.4, 0, -line * 0.9), theme, block.health, army,
                            colours[side]);
            drawCaption(painter, {inner.left(), inner.bottom() - line * 0.8, inner.width(), line * 0.8},
                        boonsOf(army).join(u" · "), bodyFont(growth), theme.accent);
        }
    };
}

} // namespace wt::phased
