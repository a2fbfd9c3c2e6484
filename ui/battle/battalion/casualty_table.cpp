#include "core/base/text.h"
#include "core/systems/engine/words.h"
#include "ui/battle/battalion/field_painter.h"
#include "ui/widgets/style.h"

#include <QCoreApplication>
#include <QPainter>

namespace wt::battalion {
namespace {

struct CasualtyTable {
    Q_DECLARE_TR_FUNCTIONS(CasualtyTable)
};

} // namespace

QString moodOf(const Battalion& battalion, const Standing& standing)
{
    if (!standing.fights())
        return words(rulebook(), standing.status);
    return standing.failures >= 2 && battalion.mercenary ? CasualtyTable::tr("Giving way")
           : standing.failures > 0                       ? CasualtyTable::tr("Shaken")
                                                         : QString();
}

QString spokenField(const Position& position)
{
    QStringList lines;
    for (const QStringList& row : rulebook().muster(position).sliced(1))
        lines << row.first(5).join(u", ");
    return lines.join(u'\n');
}

void drawCasualties(QPainter& painter, const QRectF& rect, const Theme& theme, const Position& position,
                    const std::array<QColor, 2>& colours, int chosen)
{
    const auto& terms = position.footing.terms.as<Terms>();
    const auto& state = position.state.as<State>();
    drawBox(painter, rect, 9, theme.panel);
    const QRectF inner = rect.adjusted(10, 6, -10, -6);
    const qreal pitch = std::min(inner.height() / static_cast<qreal>(terms.battalions.size() + 3), inner.width() / 10);
    const qreal size = std::min(pitch / scaled(21), inner.width() / scaled(335));
    qreal top = inner.top();
    const auto line = [&](const QStringList& cells, const QFont& font, const QColor& first, const QColor& second,
                          const QColor& rest) {
        constexpr std::array edges{0.0, 0.26, 0.53, 0.66, 0.82, 1.0};
        for (int i = 0; i < cells.size(); ++i) {
            const qreal right = edges[i == 0 && cells[1].isEmpty() ? 2 : i + 1];
            drawCaption(painter,
                        {inner.left() + edges[i] * inner.width(), top, (right - edges[i]) * inner.width(), pitch},
                        cells[i], font,
                        i == 0   ? first
                        : i == 1 ? second
                                 : rest,
                        i < 2 ? Qt::AlignLeft : Qt::AlignRight);
        }
        top += pitch;
    };
    line({CasualtyTable::tr("Casualties"),
          {},
          CasualtyTable::tr("Lost"),
          CasualtyTable::tr("Killed"),
          CasualtyTable::tr("Hurt")},
         bodyFont(0.85 * size), theme.muted, theme.muted, theme.muted);
    for (const int side : bothSides) {
        std::array<qint64, 3> sums{};
        for (int i = 0; i < std::ssize(terms.battalions); ++i) {
            if (const Toll toll = tollOf(terms, state, i); terms.battalions[i].side == side)
                sums = {sums[0] + terms.battalions[i].soldiers, sums[1] + toll.killed, sums[2] + toll.wounded};
        }
        const auto count = [&](qint64 soldiers) { return sums[0] > 0 ? number(soldiers) : "?"; };
        painter.fillRect(QRectF(inner.left(), top + pitch - 1, inner.width(), 1), colours[side]);
        line({qs(position.sides()[side].name), {}, {}, count(sums[1]), count(sums[2])}, bodyFont(size, QFont::Bold),
             theme.readable(colours[side]), theme.text, theme.text);
        for (int i = 0; i < std::ssize(terms.battalions); ++i) {
            const Standing& standing = state.battalions[i];
            if (terms.battalions[i].side != side)
                continue;
            if (i == chosen)
                drawBox(painter, {inner.left() - 4, top, inner.width() + 8, pitch}, 4, theme.raised);
            const Toll toll = tollOf(terms, state, i);
            const QColor ink = standing.status == Status::Gone ? theme.muted : theme.text;
            line({qs(terms.battalions[i].name), moodOf(terms.battalions[i], standing),
                  CasualtyTable::tr("%1%").arg(standing.lost), count(toll.killed), count(toll.wounded)},
                 bodyFont(size), ink,
                 standing.fights()                 ? theme.accent
                 : standing.status == Status::Gone ? theme.muted
                                                   : theme.bad,
                 ink);
        }
    }
}

} // namespace wt::battalion
