#include "ui/battle/clock/clock_face.h"

#include "core/base/text.h"
#include "core/systems/engine/words.h"
#include "ui/widgets/heraldry.h"
#include "ui/widgets/style.h"

#include <QCoreApplication>
#include <QPainter>

#include <numbers>

namespace wt::clock {
namespace {

constexpr qreal hub = 0.56;

class ClockFace {
    Q_DECLARE_TR_FUNCTIONS(ClockFace)

public:
    State state;
    QColor heroes;
    QColor enemy;

    void operator()(QPainter& painter, const QRectF& rect, const Theme& theme) const
    {
        drawBox(painter, rect, 9, theme.panel);
        const qreal radius = std::min(rect.height() / 2 - scaled(14), rect.width() * 0.23);
        const qreal growth = std::clamp(radius / scaled(190), 0.9, 1.7);
        const qreal wing = std::min<qreal>(rect.width() / 2 - radius - scaled(44), scaled(270 * growth));
        const qreal margin = (rect.width() / 2 - radius - wing) / 2;
        drawRing(painter, rect.center(), radius, theme);
        drawParties(painter, {rect.left() + margin, rect.top() + 10, wing, rect.height() - 20}, growth, theme);
        drawOutcomes(painter, {rect.right() - margin - wing, rect.top() + 10, wing, rect.height() - 20}, growth, theme);
    }

private:
    void drawRing(QPainter& painter, const QPointF& centre, qreal radius, const Theme& theme) const
    {
        const qreal mark = radius * std::min(0.085, 0.9 / state.segments);
        const qreal growth = radius / scaled(150);
        for (int i = 0; i < state.segments; ++i) {
            const bool isPlayed = i < std::ssize(state.played);
            const bool isFilled = isPlayed && state.played[i].filled;
            const bool isNext = i == state.progress.turn && state.progress.begun && !state.progress.outcome;
            const QColor fill = isFilled   ? heroes
                                : isPlayed ? mixed(theme.field, enemy, 0.3)
                                : isNext   ? mixed(theme.field, theme.accentFill, 0.16)
                                           : theme.field;
            painter.setPen(QPen(isNext                  ? theme.accent
                                : isPlayed && !isFilled ? enemy
                                : isFilled              ? heroes
                                                        : theme.line,
                                isNext ? 3 : 1.5));
            painter.setBrush(fill);
            painter.drawPath(segmentPath(centre, radius, i, state.segments));
            const QPointF at = segmentMiddle(centre, radius, i, state.segments);
            painter.setPen(QPen(isFilled ? inkOn(heroes) : theme.readable(enemy), mark * 0.36, Qt::SolidLine,
                                Qt::RoundCap, Qt::RoundJoin));
            if (isFilled) {
                painter.drawPolyline(QPolygonF(
                    {at + QPointF(-1, 0.05) * mark, at + QPointF(-0.3, 0.75) * mark, at + QPointF(1, -0.75) * mark}));
            } else if (isPlayed) {
                painter.drawLine(at - QPointF(0.75, 0.75) * mark, at + QPointF(0.75, 0.75) * mark);
                painter.drawLine(at - QPointF(0.75, -0.75) * mark, at + QPointF(0.75, -0.75) * mark);
            } else {
                drawCaption(painter, QRectF(at, at).adjusted(-radius, -1, radius, 1), number(i + 1),
                            displayFont(1.5 * growth), isNext ? theme.accent : theme.muted, Qt::AlignHCenter);
            }
        }
        const auto line = [&](qreal below) {
            return QRectF(centre.x() - radius * 0.5, centre.y() + below * radius - 1, radius, 2);
        };
        drawCaption(painter, line(-0.1), number(state.filled()), bodyFont(5 * growth, QFont::Bold),
                    theme.readable(heroes), Qt::AlignHCenter);
        drawCaption(painter, line(0.22), tr("of %1 filled").arg(state.segments), bodyFont(1.15 * growth), theme.muted,
                    Qt::AlignHCenter);
    }

    /// The place of one of `count` cards, in the middle of a column.
    static QRectF cardIn(const QRectF& column, int index, int count, qreal growth)
    {
        const qreal pitch = std::min<qreal>(scaled(64 * growth), column.height() / (count + 0.5));
        return {column.left(), column.center().y() + (index - count / 2.0 + 0.25) * pitch, column.width(),
                pitch - std::min(8.0, pitch / 8)};
    }

    static void drawCard(QPainter& painter, const QRectF& card, const QString& title, const QString& detail,
                         qreal growth, const QColor& ink, const Theme& theme)
    {
        const QRectF text = card.adjusted(12, 3, -8, -3);
        const bool isTall = card.height() > scaled(36 * growth);
        drawCaption(painter, text.adjusted(0, 0, 0, isTall ? -text.height() * 0.42 : 0), title,
                    displayFont((isTall ? 1.3 : 1) * growth), ink);
        if (isTall)
            drawCaption(painter, text.adjusted(0, text.height() * 0.52, 0, 0), detail, bodyFont(0.92 * growth),
                        theme.muted);
    }

    static void drawHeading(QPainter& painter, const QRectF& first, const QString& text, qreal growth,
                            const Theme& theme)
    {
        drawCaption(painter,
                    {first.left(), first.top() - scaled(24 * growth), first.width(), qreal(scaled(20 * growth))},
                    text.toUpper(), bodyFont(0.82 * growth, QFont::DemiBold), theme.muted);
    }

    void drawParties(QPainter& painter, const QRectF& column, qreal growth, const Theme& theme) const
    {
        const int count = static_cast<int>(state.parties.size());
        drawHeading(painter, cardIn(column, 0, count, growth), tr("Who fights"), growth, theme);
        for (int i = 0; i < count; ++i) {
            const Party& party = state.parties[i];
            const QRectF card = cardIn(column, i, count, growth);
            const QString who = party.hirelings ? tr("Hirelings") : tr("Player characters");
            drawBox(painter, card, 8, party.out ? theme.field : mixed(theme.field, heroes, 0.14),
                    party.out ? theme.line : heroes);
            drawCard(painter, card, party.out ? tr("✕ %1").arg(qs(party.name)) : qs(party.name),
                     party.out
                         ? tr("%1 · out").arg(who)
                         : tr("%1 · %2 filled").arg(who, number(std::ranges::count(state.played, Segment{i, true}))),
                     growth, party.out ? theme.muted : theme.text, theme);
        }
    }

    void drawOutcomes(QPainter& painter, const QRectF& column, qreal growth, const Theme& theme) const
    {
        constexpr auto results = every<Result>();
        drawHeading(painter, cardIn(column, 0, results.size(), growth),
                    state.progress.outcome ? tr("The outcome") : tr("As it stands"), growth, theme);
        for (const Result result : results) {
            const QRectF card = cardIn(column, static_cast<int>(result), results.size(), growth);
            const bool isNow = result == state.result();
            const bool isOpen = isNow || (!state.progress.outcome && result < state.result() &&
                                          result >= resultOf(state.filled() + state.left(), state.segments));
            const QString name = words(rulebook(), result);
            const QString range = tr("%1 filled").arg(rangeOf(result, state.segments));
            drawBox(painter, card, 8, isNow ? mixed(theme.field, theme.accentFill, 0.16) : theme.field,
                    isNow ? theme.accent : theme.line, isNow ? 2 : 1);
            drawCard(painter, card, isNow ? tr("▸ %1").arg(name) : name,
                     isOpen || result > state.result() ? range : tr("%1 · out of reach").arg(range), growth,
                     isNow    ? theme.accent
                     : isOpen ? theme.text
                              : theme.muted,
                     theme);
        }
    }
};

} // namespace

QPainterPath segmentPath(const QPointF& centre, qreal radius, int segment, int count)
{
    const auto circle = [&](qreal share) {
        return QRectF(centre, centre).adjusted(-radius * share, -radius * share, radius * share, radius * share);
    };
    const qreal sweep = 360.0 / count;
    const qreal from = 90 - segment * sweep;
    constexpr qreal gap = 1.1;
    QPainterPath path;
    path.arcMoveTo(circle(1), from - gap);
    path.arcTo(circle(1), from - gap, 2 * gap - sweep);
    path.arcTo(circle(hub), from - sweep + gap / hub, sweep - 2 * gap / hub);
    path.closeSubpath();
    return path;
}

QPointF segmentMiddle(const QPointF& centre, qreal radius, int segment, int count)
{
    const qreal angle = 2 * std::numbers::pi * (segment + 0.5) / count;
    return centre + QPointF(std::sin(angle), -std::cos(angle)) * radius * (1 + hub) / 2;
}

QString rangeOf(Result result, int segments)
{
    QList<int> counts;
    for (int filled = 0; filled <= segments; ++filled) {
        if (resultOf(filled, segments) == result)
            counts << filled;
    }
    return counts.isEmpty()     ? "–"
           : counts.size() == 1 ? number(counts.first())
                                : number(counts.first()) + u'–' + number(counts.last());
}

Picture clockPicture(const State& state, const QColor& heroes, const QColor& enemy)
{
    return ClockFace{state, heroes, enemy};
}

QString spokenClock(const State& state)
{
    return words(rulebook(), say("result", state.result(), state.filled(), state.segments));
}

} // namespace wt::clock
