#include "ui/map/paint/labels.h"

#include "ui/widgets/theme.h"

#include <QCoreApplication>

namespace wt {
namespace {

/// Which parts of the screen are taken.
class Crowd {
public:
    explicit Crowd(const QRectF& frame)
        : m_frame(frame), m_columns(static_cast<int>(frame.width()) / cell + 1),
          m_cells(static_cast<std::size_t>(m_columns) * (static_cast<int>(frame.height()) / cell + 1), -1)
    {
    }

    void take(const QRectF& rect)
    {
        forEachCell(rect, [&](int& latest) {
            m_claims.push_back({rect, std::exchange(latest, static_cast<int>(m_claims.size()))});
        });
    }

    bool isFree(const QRectF& rect)
    {
        bool free = true;
        forEachCell(rect, [&](int latest) {
            for (int i = latest; free && i >= 0; i = m_claims[i].earlier)
                free = !overlap(rect, m_claims[i].rect);
        });
        return free;
    }

private:
    struct Claim {
        QRectF rect;
        int earlier; ///< In the same cell, or -1.
    };

    static constexpr int cell = 64;

    template <class Visit>
    void forEachCell(const QRectF& rect, const Visit& visit)
    {
        if (!overlap(m_frame, rect))
            return;
        const QRectF within = rect.translated(-m_frame.topLeft());
        const qreal right = std::min(within.right(), m_frame.width());
        const qreal bottom = std::min(within.bottom(), m_frame.height());
        for (int row = static_cast<int>(std::max(0.0, within.top())) / cell; row * cell < bottom; ++row) {
            for (int column = static_cast<int>(std::max(0.0, within.left())) / cell; column * cell < right; ++column)
                visit(m_cells[row * m_columns + column]);
        }
    }

    QRectF m_frame;
    int m_columns;
    std::vector<int> m_cells; ///< The latest claim in each.
    std::vector<Claim> m_claims;
};

/// `size` beside `mark`: each part of `side` is -1, 0 or 1.
QRectF beside(const QRectF& mark, const QSizeF& size, const QPoint& side, qreal gap)
{
    QRectF rect({}, size);
    rect.moveCenter(mark.center() +
                    QPointF(side.x() * ((mark.width() + size.width()) / 2 + gap),
                            side.y() * ((mark.height() + size.height()) / 2 + (side.x() == 0 ? gap : -gap))));
    return rect;
}

/// Offers the sides where a place's name may go, those that no route crosses first, until one is taken.
void trySides(const PlaceMark& mark, const auto& take)
{
    constexpr std::array<QPoint, 8> usual{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}}};
    constexpr std::array<qreal, 8> angles{0, 180, 270, 90, 29, 331, 151, 209};
    QVarLengthArray<QPoint, 8> crossed;
    for (std::size_t i = 0; i < usual.size(); ++i) {
        if (crowding(mark, angles[i], usual[i].x() == 0 ? 70 : 24) > 0)
            crossed << usual[i];
        else if (take(usual[i]))
            return;
    }
    std::ranges::find_if(crossed, take);
}

class Labeller {
    Q_DECLARE_TR_FUNCTIONS(Labeller)

public:
    Labeller(const Plot& plot, Stamps& stamps)
        : m_plot(plot), m_stamps(stamps),
          m_frame(plot.viewport.rect().marginsAdded(QMarginsF(3, 1, 3, 1) * scaled(40))), m_marks(m_frame),
          m_words(m_frame), m_air(plot.size() >= 0.8 ? 1 : scaled(7 / plot.size()))
    {
        for (const ArmyMark& mark : plot.scene.armies)
            m_marks.take(plot.rectOf(mark));
        for (const BattleMark& mark : plot.scene.battles)
            m_marks.take(plot.rectOf(mark));
        // From afar the places lie too thick for any name to pass between them.
        for (std::size_t i = 0; plot.size() > 0.5 && i < plot.scene.places.size(); ++i)
            m_marks.take(plot.rectOf(plot.scene.places[i]).adjusted(2, 2, -2, -2));
    }

    void sizes()
    {
        for (const ArmyMark& mark : m_plot.scene.armies) {
            const QRectF counter = m_plot.rectOf(mark);
            if (mark.symbol.isEmpty() || !m_frame.intersects(counter))
                continue;
            const QRectF rect = beside(counter, m_stamps.measure(mark.symbol, Lettering::Size), {0, -1}, 2);
            placed.push_back({rect, mark.symbol, Lettering::Size});
            m_marks.take(rect);
        }
    }

    void places()
    {
        for (const PlaceMark& mark : m_plot.scene.places) {
            const qreal reach = m_plot.sized(mark.besieger.isValid() ? 19 : mark.place->fortBuilt > 0 ? 0 : -5);
            const QRectF rect = m_plot.rectOf(mark).adjusted(-reach, -reach / 2, reach, reach / 2);
            if (!m_frame.contains(rect.center()) || (m_air > 1 && !m_words.isFree(rect)))
                continue;
            const Lettering lettering =
                mark.place->fortBuilt > 0 && m_plot.size() > 0.5 ? Lettering::Town : Lettering::Village;
            const QSizeF size = m_stamps.measure(mark.place->name, lettering);
            trySides(mark,
                     [&](QPoint side) { return write(beside(rect, size, side, 4), mark.place->name, lettering); });
        }
    }

    void armies()
    {
        for (const ArmyMark& mark : m_plot.scene.armies) {
            const QRectF counter = m_plot.rectOf(mark);
            if (!m_frame.contains(counter.center()))
                continue;
            const QSizeF name = m_stamps.measure(mark.army->name, Lettering::Army);
            const QSizeF detail = m_plot.size() >= 0.8 && !mark.detail.isEmpty()
                                      ? m_stamps.measure(mark.detail, Lettering::Detail)
                                      : QSizeF(0, 0);
            const QSizeF both(std::max(name.width(), detail.width()), name.height() + detail.height());
            const int outwards = mark.fan.x() < 0 ? -1 : 1;
            for (const QPoint side : {QPoint(0, 1), {outwards, 0}, {-outwards, 0}}) {
                const QRectF block = beside(counter, both, side, side.x() == 0 ? 4 : 7);
                if (!claim(block))
                    continue;
                const auto line = [&](const QSizeF& size, qreal down) {
                    return QRectF(block.topLeft() + QPointF((both.width() - size.width()) * (1 - side.x()) / 2, down),
                                  size);
                };
                placed.push_back({line(name, 0), mark.army->name, Lettering::Army});
                if (!detail.isEmpty())
                    placed.push_back({line(detail, name.height()), mark.detail, Lettering::Detail});
                break;
            }
        }
    }

    void days()
    {
        for (const RouteMark& mark : m_plot.scene.routes) {
            const QLineF line = m_plot.lineOf(mark);
            if (!m_frame.contains(line.center()) || line.length() < scaled(80))
                continue;
            const QString text = tr("%1d", "a route's days").arg(mark.route->days);
            const QSizeF size = m_stamps.measure(text, Lettering::Detail);
            for (const qreal along : {0.5, 0.38, 0.62}) {
                if (write(beside({line.pointAt(along), QSizeF(0, 0)}, size, {}, 0), text, Lettering::Detail))
                    break;
            }
        }
    }

    MapLabels placed;

private:
    bool claim(const QRectF& rect)
    {
        if (!m_words.isFree(rect) || !m_marks.isFree(rect))
            return false;
        m_words.take(rect.adjusted(-2 * m_air, -m_air, 2 * m_air, m_air));
        return true;
    }

    bool write(const QRectF& rect, const QString& text, Lettering lettering)
    {
        const bool fits = claim(rect);
        if (fits)
            placed.push_back({rect, text, lettering});
        return fits;
    }

    const Plot& m_plot;
    Stamps& m_stamps;
    QRectF m_frame;
    Crowd m_marks;
    Crowd m_words;
    qreal m_air; ///< Kept free around each label: the more, the fewer.
};

} // namespace

MapLabels labelsFor(const Plot& plot, Stamps& stamps)
{
    Labeller labeller(plot, stamps);
    if (plot.size() > 0.5)
        labeller.sizes();
    labeller.places();
    if (plot.size() > 0.5)
        labeller.armies();
    if (plot.size() >= 0.8)
        labeller.days();
    return std::move(labeller.placed);
}

} // namespace wt
