#include "ui/battle/disposition_graph.h"

#include "core/base/text.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace wt {

DispositionGraph::DispositionGraph(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Graph of disposition"));
    setFont(bodyFont(0.92, QFont::DemiBold));
    setMinimumHeight(scaled(70));
}

void DispositionGraph::setHistory(std::vector<Point> points, const std::array<QColor, 2>& colours)
{
    if (points == m_points && colours == m_colours)
        return;
    m_points = std::move(points);
    m_colours = colours;
    update();
}

void DispositionGraph::setMoment(int moment)
{
    m_moment = moment;
    update();
}

void DispositionGraph::paintEvent(QPaintEvent*)
{
    if (m_points.empty())
        return;
    const Theme& theme = Theme::of(this);
    const int text = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(4, text * 0.75, -scaled(30), -text * 0.5);
    int highest = 1;
    for (const Point& point : m_points)
        highest = std::max({highest, point[0], point[1]});
    const int last = static_cast<int>(m_points.size()) - 1;
    const int span = std::max(last, 3);
    const auto place = [&](int index, int value) {
        return QPointF(plot.left() + plot.width() * index / span, plot.bottom() - plot.height() * value / highest);
    };

    QPainter painter(this);
    painter.setPen(withAlpha(theme.line, 0.6));
    for (int i = 0; i <= span && span <= 60; i += 3)
        painter.drawLine(place(i, 0), place(i, highest));
    painter.setPen(theme.line);
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());

    painter.setRenderHint(QPainter::Antialiasing);
    const bool isMarked = m_moment >= 0 && m_moment <= last;
    if (isMarked) {
        painter.setPen(QPen(theme.accent, 1.5));
        painter.drawLine(place(m_moment, 0), place(m_moment, highest) - QPointF(0, text * 0.5));
    }
    const Point now = m_points.back();
    const qreal crowding = std::max(0.0, text - std::abs(place(0, now[0]).y() - place(0, now[1]).y())) / 2;
    for (const int side : {0, 1}) {
        QPolygonF line;
        for (int i = 0; i <= last; ++i)
            line << place(i, m_points[i][side]);
        const QColor colour = theme.readable(m_colours[side]);
        painter.setPen(QPen(colour, 2, side == 0 ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.setPen(colour);
        painter.setBrush(colour);
        painter.drawEllipse(line.last(), 2.5, 2.5);
        if (isMarked)
            painter.drawEllipse(line[m_moment], 3.5, 3.5);
        const bool isAbove = side == 0 ? now[0] >= now[1] : now[1] > now[0];
        // Each leaves room for the other at the top and at the foot.
        const qreal least = text * (isAbove ? 0.5 : 1.3);
        const qreal most = height() - text * (isAbove ? 1.3 : 0.5);
        const qreal y = std::clamp(line.last().y() + (isAbove ? -crowding : crowding), least, std::max(least, most));
        painter.drawText(QRectF(line.last().x() + 7, y - text / 2.0, scaled(30), text), Qt::AlignVCenter,
                         number(now[side]));
    }
}

} // namespace wt
