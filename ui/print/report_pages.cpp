#include "ui/print/report_pages.h"

#include "core/base/text.h"
#include "core/report/paper/aftermath_sheet.h"
#include "core/systems/systems.h"
#include "ui/paper/tables.h"

#include <QPainter>

namespace wt::paper {
namespace {

struct ReportPages {
    Q_DECLARE_TR_FUNCTIONS(ReportPages)
};

/// The first of 1, 2, 5, 10... that reaches `span` in so many steps.
int stepFor(int span, int steps)
{
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power * steps >= span)
                return digit * power;
        }
    }
}

/// The first side is solid, with black dots. The second is dashed, with white ones.
void drawSeries(QPainter& painter, const QPolygonF& line, int side)
{
    painter.setPen(QPen(Qt::black, thick, side == 0 ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    const qreal size = side == 0 ? 2.6 : 1.8;
    for (const QPointF& point : line.size() <= 40 ? line : QPolygonF())
        drawFrame(painter, squareAt(point, size), thin, side == 0 ? size / 2 : 0, side == 0 ? Qt::black : Qt::white);
}

void drawGraph(QPainter& painter, QRectF rect, const std::vector<std::array<int, 2>>& points, const Battle& battle)
{
    QRectF key = takeTop(rect, 6);
    takeLeft(key, 9);
    for (const int side : {0, 1}) {
        const QRectF sample = takeLeft(key, 12);
        const QPointF from(sample.left() + 1, sample.center().y());
        drawSeries(painter, QPolygonF({from, from + QPointF(8, 0)}), side);
        const QString& name = battle.sides[side].name;
        write(painter, takeLeft(key, std::min(Text::widthOf(name, {10}) + 6, 76.0)), name, {10});
    }

    const QRectF plot = rect.adjusted(10, 3, -4, -6);
    int highest = 1;
    for (const auto& point : points)
        highest = std::max({highest, point[0], point[1]});
    const int rise = stepFor(highest, 6);
    const int top = (highest + rise - 1) / rise * rise;
    const int last = static_cast<int>(points.size()) - 1;
    const auto at = [&](int turn, int value) {
        return QPointF(plot.left() + plot.width() * turn / last, plot.bottom() - plot.height() * value / top);
    };
    for (int value = 0; value <= top; value += rise) {
        drawLine(painter, at(0, value), at(last, value), value == 0 ? thin : hair, value == 0 ? Qt::black : grey);
        write(painter, {rect.left(), at(0, value).y() - 2, 7.5, 4}, number(value), {}, Qt::AlignRight);
    }
    for (int turn = 0; turn <= last; turn += stepFor(last, 20)) {
        drawLine(painter, at(turn, 0), at(turn, 0) + QPointF(0, 1.2), thin);
        write(painter, {at(turn, 0).x() - 8, plot.bottom() + 2, 16, 4},
              turn == 0 ? ReportPages::tr("Muster") : number(turn), {}, Qt::AlignHCenter);
    }
    for (const int side : {0, 1}) {
        QPolygonF line;
        for (int turn = 0; turn <= last; ++turn)
            line << at(turn, points[turn][side]);
        drawSeries(painter, line, side);
    }
}

void addOutcome(Flow& flow, const BattleSummary& summary)
{
    const auto drawVerdict = [text = summary.outcome](QPainter& painter, const QRectF& rect) {
        painter.fillRect(rect, tint);
        write(painter, inset(rect, 3, 0.5), text, {15, Face::Display}, Qt::AlignHCenter);
    };
    flow.add({11, drawVerdict, 1.5});
    if (!summary.spoils.empty())
        flow.add(
            {summary.spoils.size() > 3 ? 19.0 : 14.0,
             [spoils = summary.spoils](QPainter& painter, const QRectF& rect) { drawFigures(painter, rect, spoils); },
             2});
}

void addAftermath(Flow& flow, const AftermathSheet& aftermath)
{
    if (aftermath.casualties.size() > 1 || !aftermath.facts.empty())
        flow.heading(ReportPages::tr("Aftermath"));
    if (aftermath.casualties.size() > 1)
        addTable(flow, rowsOf(aftermath.casualties));
    for (const Fact& fact : aftermath.facts)
        flow.paragraph(Words(fact));
}

void addLog(Flow& flow, const std::vector<LogLine>& lines)
{
    flow.heading(ReportPages::tr("The log (§ marks a ruling)"));
    flow.setColumns(2);
    for (const LogLine& line : lines) {
        if (line.kind == LineKind::Heading)
            flow.subheading(line.text);
        else if (line.kind == LineKind::Aside)
            flow.item({}, line.text, {leastPoints, Face::Italic}, 6);
        else
            flow.item(line.kind == LineKind::Ruling ? "§" : "", line.text, {9.5}, 3);
    }
}

} // namespace

void addReport(Booklet& booklet, const Campaign& campaign, const Battle& battle, const Record& record,
               const SystemPaper& system)
{
    const BattleSummary summary = system.summary(record);
    Flow flow(booklet, 10);
    flow.masthead(glyph("icons/swords"), battle.name,
                  {campaign.nameOf(battle.place), campaign.calendar().text(battle.day)});
    addOutcome(flow, summary);
    flow.heading(ReportPages::tr("Muster"));
    addTable(flow, rowsOf(summary.muster));
    if (summary.strength.size() > 1) {
        flow.heading(summary.strengthName);
        flow.add({50, [points = summary.strength, battle](QPainter& painter, const QRectF& rect) {
                      drawGraph(painter, rect, points, battle);
                  }});
        flow.heading(summary.turnsName);
        addTable(flow, rowsOf(summary.turns));
    }
    addAftermath(flow, aftermathSheetOf(campaign, battle));
    addLog(flow, systemOf(battle.system).log(record));
    flow.finish();
}

} // namespace wt::paper
