#include "ui/council/chance_graph.h"

#include "core/systems/systems.h"
#include "core/systems/war_council.h"
#include "ui/council/chance_words.h"
#include "ui/widgets/controls.h"

#include <QPainter>
#include <QTimer>

namespace wt {

ChanceGraph::ChanceGraph(QWidget* parent) : QWidget(parent)
{
    setObjectName("swing");
    setAccessibleName(tr("Graph of the chances"));
    setToolTip(tr("Each side's chance of winning from that moment on, within about two points."));
    setFont(bodyFont(0.92, QFont::DemiBold));
    setMinimumHeight(scaled(70));
}

void ChanceGraph::follow(const Campaign& campaign, const Battle& battle, const Record& record, int lastMoment)
{
    constexpr int battlesPerPoint = 2500;
    constexpr int mostPoints = 40;
    m_sides = battle.sides;
    const council::Commanders commanders = steadyCommanders(tempersOf(campaign, battle));
    std::vector<std::pair<int, council::Scenario>> scenarios;
    for (int moment = 0; moment <= lastMoment; ++moment) {
        if (moment % (1 + lastMoment / mostPoints) != 0 && moment != lastMoment)
            continue;
        try {
            scenarios.emplace_back(moment, counselOf(battle.system).prospect(record, commanders, moment).scenario);
        } catch (const Error&) {
            // A moment at which a side had nobody to lead it has no forecast, and the line passes over it.
            continue;
        }
    }
    const auto work = [scenarios](const council::StopFlag& stop) {
        std::vector<Point> points;
        for (const auto& [moment, scenario] : scenarios) {
            const council::Tally tally = council::simulate(scenario, {.battles = battlesPerPoint, .stop = &stop});
            points.push_back({moment, {tally.shareOf(tally.sides[0].wins), tally.shareOf(tally.sides[1].wins)}});
        }
        return points;
    };
    const auto done = [this](const std::vector<Point>& points) {
        m_points = points;
        setMoment(m_moment);
    };
    // Once the page is on the screen, so that the two do not vie for a processor.
    QTimer::singleShot(pauseBeforeForecast, this, [=, this] { m_background.start(work, done); });
}

void ChanceGraph::setMoment(int moment)
{
    m_moment = moment;
    if (!m_points.empty())
        setAccessibleDescription(
            tr("%1 wins %2, and %3 wins %4")
                .arg(m_sides[0].name, chanceText(marked().wins[0]), m_sides[1].name, chanceText(marked().wins[1])));
    update();
}

const ChanceGraph::Point& ChanceGraph::marked() const
{
    return *std::prev(std::ranges::upper_bound(m_points.begin() + 1, m_points.end(), m_moment, {}, &Point::moment));
}

void ChanceGraph::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    const int text = fontMetrics().height();
    // In line with the graph of disposition above it.
    const QRectF plot = QRectF(rect()).adjusted(4, text + 2, -scaled(30), -text - 2);
    painter.fillRect(plot, withAlpha(theme.line, 0.35));
    if (m_points.empty())
        return;
    const int span = std::max(m_points.back().moment, 3);
    const auto across = [&](int moment) { return plot.left() + plot.width() * moment / span; };

    // The first side's share hangs from the top, and the second's rises from the bottom.
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int s : {0, 1}) {
        const qreal base = s == 0 ? plot.top() : plot.bottom();
        QPolygonF line;
        for (const Point& point : m_points)
            line << QPointF(across(point.moment), base + (s == 0 ? 1 : -1) * plot.height() * point.wins[s]);
        const QColor colour = theme.readable(m_sides[s].colour);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colour, 0.4));
        painter.drawPolygon(QPolygonF(line) << QPointF(line.last().x(), base) << QPointF(line.first().x(), base));
        painter.setPen(QPen(colour, 2, s == 0 ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        const QString reading = chanceText(marked().wins[s]) + u' ' + m_sides[s].name;
        painter.drawText(rect().adjusted(4, 0, 0, 0), s == 0 ? Qt::AlignTop : Qt::AlignBottom,
                         fontMetrics().elidedText(reading, Qt::ElideRight, width() - 4));
    }
    painter.setPen(QPen(theme.muted, 1, Qt::DotLine));
    painter.drawLine(QLineF(plot.left(), plot.center().y(), plot.right(), plot.center().y()));
    painter.setPen(QPen(theme.accent, 1.5));
    painter.drawLine(QLineF(across(m_moment), plot.top(), across(m_moment), plot.bottom()));
}

} // namespace wt
