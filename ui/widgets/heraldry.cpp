#include "ui/widgets/heraldry.h"

#include "core/base/text.h"
#include "core/campaign/heraldry.h"
#include "ui/widgets/glyphs.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace wt {
namespace {

/// Maps the unit square to `rect`.
QTransform onto(const QRectF& rect)
{
    return {rect.width(), 0, 0, rect.height(), rect.x(), rect.y()};
}

void drawOutlined(QPainter& painter, const QPainterPath& shape, const QColor& colour, qreal width)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::named(true).ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPath(shape);
}

QPainterPath signOf(Arm arm)
{
    QPainterPath sign;
    const auto line = [&](const QList<QPointF>& points) { sign.addPolygon(points); };
    switch (arm) {
    case Arm::Infantry:
        line({{0, 0}, {1, 1}});
        [[fallthrough]];
    case Arm::Cavalry:
        line({{0, 1}, {1, 0}});
        break;
    case Arm::Archers:
        line({{0, 1}, {0.5, 0}, {1, 1}});
        break;
    case Arm::Chariots:
        line({{0, 1}, {1, 0}});
        sign.addEllipse({0.5, 0.5}, 0.17, 0.26);
        break;
    case Arm::Artillery:
        sign.addEllipse({0.5, 0.5}, 0.12, 0.18);
        break;
    case Arm::Vehicles:
        sign.addRoundedRect(0.18, 0.28, 0.64, 0.44, 0.15, 0.22);
        break;
    case Arm::Ships:
        line({{0.5, 0.58}, {0.5, 0.16}, {0.7, 0.46}, {0.5, 0.46}});
        line({{0.2, 0.58}, {0.8, 0.58}, {0.68, 0.82}, {0.32, 0.82}, {0.2, 0.58}});
        break;
    case Arm::Other:
        break;
    }
    return sign;
}

} // namespace

QColor colourOf(const Campaign& campaign, FactionId faction)
{
    const Faction* found = campaign.factions.find(faction);
    const QColor colour = found ? QColor(found->colour) : QColor();
    return colour.isValid() ? colour : QColor(0xa39c8c);
}

QColor inkOn(const QColor& colour)
{
    return qGray(colour.rgb()) > 105 ? Theme::named(true).ink : Theme::named(true).paper;
}

Arm mainArmOf(const Army& army)
{
    std::array<qint64, static_cast<std::size_t>(Arm::Other) + 1> heads{};
    for (const Unit& unit : army.units)
        heads[static_cast<std::size_t>(unit.arm)] += unit.soldiers;
    return army.units.empty() ? Arm::Other : static_cast<Arm>(std::ranges::max_element(heads) - heads.begin());
}

void drawShield(QPainter& painter, const QRectF& rect, const QColor& colour, const QString& emblem)
{
    QPainterPath shield({0.08, 0.08});
    shield.quadTo({0.5, -0.02}, {0.92, 0.08});
    shield.cubicTo({0.96, 0.6}, {0.8, 0.84}, {0.5, 0.98});
    shield.cubicTo({0.2, 0.84}, {0.04, 0.6}, {0.08, 0.08});
    painter.save();
    drawOutlined(painter, onto(rect).map(shield), colour, std::max(1.0, rect.height() / 45));
    if (emblems().contains(emblem))
        drawGlyph(painter, onto(rect).mapRect(QRectF(0.22, 0.16, 0.56, 0.56)), "emblems/" + emblem, inkOn(colour));
    painter.restore();
}

void drawCounter(QPainter& painter, const QRectF& rect, const QColor& colour, Arm arm)
{
    const qreal width = std::max(1.0, rect.height() / 22);
    QPainterPath frame;
    frame.addRoundedRect(rect, width, width);
    painter.save();
    drawOutlined(painter, frame, colour, width);
    painter.setPen(QPen(inkOn(colour), width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.setBrush(arm == Arm::Artillery ? QBrush(inkOn(colour)) : Qt::NoBrush);
    painter.drawPath(onto(rect.adjusted(0.5, 0.5, -0.5, -0.5)).map(signOf(arm)));
    painter.restore();
}

void drawStronghold(QPainter& painter, const QRectF& rect, const QColor& colour, int fort, int fortBuilt)
{
    QPainterPath shape;
    if (fortBuilt == 0) {
        shape.addEllipse({0.5, 0.5}, 0.27, 0.27);
    } else {
        QList<QPointF> wall{{0.04, 0.96}, {0.04, 0.04}, {0.26, 0.04}, {0.26, 0.22},
                            {0.39, 0.22}, {0.39, 0.04}, {0.61, 0.04}, {0.61, 0.22}};
        wall += fort < fortBuilt ? QList<QPointF>{{0.7, 0.22}, {0.76, 0.4}, {0.85, 0.33}, {0.96, 0.55}}
                                 : QList<QPointF>{{0.74, 0.22}, {0.74, 0.04}, {0.96, 0.04}};
        shape.addPolygon(wall << QPointF(0.96, 0.96));
        shape.closeSubpath();
    }
    painter.save();
    drawOutlined(painter, onto(rect).map(shape), colour, std::max(1.0, rect.height() / 24));
    if (fortBuilt > 0 && rect.height() >= 16) {
        QFont font = bodyFont(1, QFont::Bold);
        font.setPixelSize(qRound(rect.height() * 0.5));
        painter.setFont(font);
        painter.setPen(inkOn(colour));
        painter.drawText(onto(rect).mapRect(QRectF(0, 0.24, 1, 0.72)), Qt::AlignCenter, number(fort));
    }
    painter.restore();
}

} // namespace wt
