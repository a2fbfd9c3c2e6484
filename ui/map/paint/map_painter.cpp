#include "ui/map/paint/map_painter.h"

#include "ui/map/paint/inks.h"
#include "ui/map/paint/strokes.h"
#include "ui/widgets/glyphs.h"
#include "ui/widgets/heraldry.h"
#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>

#include <ranges>

namespace wt {
namespace {

/// Wide strokes are slow, and in a crowd hairlines read better anyway.
constexpr int mostWideRoutes = 220;
constexpr int mostSmoothRoutes = 1500;

QRectF around(const QLineF& line)
{
    return {std::min(line.x1(), line.x2()) - 4, std::min(line.y1(), line.y2()) - 4, std::abs(line.dx()) + 8,
            std::abs(line.dy()) + 8};
}

bool isSeen(const QRectF& frame, const QLineF& line)
{
    return overlap(frame, around(line));
}

/// Of two lines with the same area, one rises.
bool admits(Retouch& retouch, const QLineF& line, std::size_t key)
{
    return retouch.admits(around(line), key + (line.dx() * line.dy() > 0 ? 1 : 0));
}

void paintRoutes(QPainter& painter, const Plot& plot, bool isOnPicture, Retouch& retouch)
{
    std::array<QList<QLineF>, 3> byKind;
    qsizetype count = 0;
    for (const RouteMark& mark : plot.scene.routes) {
        if (const QLineF line = plot.lineOf(mark); isSeen(plot.viewport.rect(), line)) {
            byKind[static_cast<std::size_t>(mark.route->kind)] << line;
            ++count;
        }
    }
    const qreal width = count > mostWideRoutes ? 0 : std::max(1.4, plot.sized(2.4));
    const std::array pens{QPen(inks::road, width, Qt::SolidLine, Qt::FlatCap),
                          QPen(inks::road, width * 0.8, Qt::DashLine, Qt::FlatCap),
                          QPen(inks::seaLane, width, Qt::DotLine, Qt::FlatCap)};
    const bool isSmooth = count <= mostSmoothRoutes;
    const bool isEdged = isOnPicture && count < mostWideRoutes / 2;
    painter.setRenderHint(QPainter::Antialiasing, isSmooth);
    for (std::size_t kind = 0; kind < pens.size(); ++kind) {
        const std::size_t key = qHashMulti(kind, width, isSmooth, isEdged);
        byKind[kind].removeIf([&](const QLineF& line) { return !admits(retouch, line, key); });
        if (isEdged) {
            painter.setPen(QPen(withAlpha(inks::paper, 0.7), width + 3, Qt::SolidLine, Qt::FlatCap));
            painter.drawLines(byKind[kind]);
        }
        painter.setPen(pens[kind]);
        painter.drawLines(byKind[kind]);
    }
}

void paintMarches(QPainter& painter, const Plot& plot, Retouch& retouch)
{
    // In a crowd, each shows only the route that it is on or about to take.
    qsizetype legs = 0;
    std::vector<const ArmyMark*> marching;
    for (const ArmyMark& mark : plot.scene.armies) {
        if (mark.way.size() > 1 && plot.viewport.area().intersects(mark.way.boundingRect().adjusted(-1, -1, 1, 1))) {
            marching.push_back(&mark);
            legs += mark.way.size() - 1;
        }
    }
    if (legs > mostWideMarchLegs) {
        std::erase_if(marching, [&](const ArmyMark* mark) {
            return !isSeen(plot.viewport.area(), {mark->way[0], mark->way[1]});
        });
    }
    for (const ArmyMark* mark : marching) {
        if (marching.size() <= mostWideMarchLegs) {
            const QPolygonF way = legs > mostWideMarchLegs ? QPolygonF(mark->way.first(2)) : mark->way;
            const qreal head = std::max(30.0, plot.sized(30));
            const std::size_t key = qHashMulti(qHashBits(way.data(), way.size() * sizeof(QPointF)), mark->colour.rgb(),
                                               mark->army->forced, plot.size());
            if (retouch.admits(plot.viewport.transform().mapRect(way.boundingRect()).adjusted(-head, -head, head, head),
                               key))
                drawMarch(painter, plot, way, mark->colour, mark->army->forced);
        } else if (const QLineF leg(plot.viewport.toScreen(mark->way[0]), plot.viewport.toScreen(mark->way[1]));
                   admits(retouch, leg, qHash(mark->colour.rgb()))) {
            painter.setPen(QPen(mixed(mark->colour, inks::text, 0.45), 0));
            painter.drawLine(leg);
        }
    }
}

void drawSiegeRing(QPainter& painter, const QRectF& rect, const QColor& colour)
{
    constexpr int teeth = 18;
    const qreal radius = rect.width() / 2;
    const QColor dark = mixed(colour, inks::text, 0.35);
    painter.translate(rect.center());
    painter.setPen(QPen(dark, std::max(1.0, radius / 16)));
    painter.setBrush(withAlpha(colour, 0.22));
    painter.drawEllipse(QPointF(), radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(dark);
    for (int tooth = 0; tooth < teeth; ++tooth) {
        painter.rotate(360.0 / teeth);
        painter.drawPolygon(QPolygonF({{radius, -radius / 9}, {radius * 0.78, 0}, {radius, radius / 9}}));
    }
}

void drawBattle(QPainter& painter, const QRectF& rect)
{
    drawBox(painter, rect, rect.width() / 2, inks::alarm, inks::paper, 2);
    const qreal inset = rect.width() / 5;
    drawGlyph(painter, rect.adjusted(inset, inset, -inset, -inset), "icons/swords", inks::paper);
}

/// A bar of 1, 2, 5, 10... days.
void paintScale(QPainter& painter, const Viewport& viewport, qreal dayLength, Stamps& stamps)
{
    const qreal day = dayLength * viewport.zoom;
    int days = 1;
    for (int step = 0; days * day < scaled(60) && days < mostRouteDays; ++step)
        days = step % 3 == 1 ? days * 5 / 2 : days * 2;
    if (days * day < scaled(20) || days * day > viewport.size.width() / 2)
        return;
    QRectF bar(scaled(16), viewport.size.height() - scaled(20), days * day, scaled(6));
    const QString text = QCoreApplication::translate("MapPainter", "%Ln day(s) by road", nullptr, days);
    const QSizeF size = stamps.measure(text, Lettering::Army);
    const QRectF plate = bar.adjusted(-7, -size.height() - 8, std::max(0.0, size.width() - bar.width()) + 7, 7);
    if (stamps.retouch.admits(plate, qHash(bar.width()))) {
        drawBox(painter, plate, 5, withAlpha(inks::paper, 0.9));
        drawBox(painter, bar, 0, inks::paper, inks::text);
        painter.fillRect(bar.adjusted(0, 0, -bar.width() / 2, 0), inks::text);
    }
    stamps.write(painter, {bar.topLeft() - QPointF(0, size.height() + 3), size}, text, Lettering::Army);
}

} // namespace

void MapPainter::setCampaign(const Campaign& campaign, Meanwhile meanwhile)
{
    Scene next(campaign, &m_scene);
    const bool hasSameLand = next.hasLandOf(m_scene);
    const std::optional<QRectF> picture = pictureArea();
    m_scene = std::move(next);
    if (picture != pictureArea())
        m_groundPicture = {};
    m_isSceneNew = true;
    if (Survey survey = hasSameLand ? m_survey : Survey::of(m_scene); survey != m_survey) {
        m_survey = std::move(survey);
        m_needsTerrain = true;
    }
    if (meanwhile == Meanwhile::Wait && isBehind()) {
        m_terrain.reset();
        m_nextTerrain = {};
        m_groundPicture = {};
        m_needsTerrain = true;
    }
    if (!m_terrain)
        catchUp();
}

bool MapPainter::isBehind() const
{
    return m_nextTerrain.valid() || (m_needsTerrain && !pictureArea());
}

void MapPainter::setBackdrop(Backdrop backdrop)
{
    m_backdrop = std::move(backdrop);
    m_groundPicture = {};
}

void MapPainter::catchUp()
{
    if (m_nextTerrain.valid() && m_nextTerrain.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        m_terrain = m_nextTerrain.get();
        m_groundPicture = {};
    }
    if (!m_nextTerrain.valid() && !pictureArea() && std::exchange(m_needsTerrain, false))
        m_nextTerrain = std::async(std::launch::async, [survey = m_survey] { return Terrain(survey); });
}

std::optional<QRectF> MapPainter::pictureArea() const
{
    const Ground& ground = m_scene.campaign.settings().ground;
    const QRectF area({}, toQt(ground.size));
    return ground.picture.isEmpty() || area.isEmpty() ? std::nullopt : std::optional(area);
}

QRectF MapPainter::extent() const
{
    const std::optional<QRectF> picture = pictureArea();
    return picture ? *picture | QPolygonF(m_survey.places).boundingRect() : m_survey.bounds();
}

Viewport MapPainter::wholeMap(const QSizeF& size) const
{
    return Viewport::fitting(extent(), size, scaled(pictureArea() ? 8 : 125));
}

void MapPainter::paint(QPainter& painter, const Viewport& viewport)
{
    painter.save();
    painter.setClipRect(viewport.rect(), Qt::IntersectClip);
    paintGround(painter, viewport);
    const Plot plot(m_scene, viewport);
    paintMarks(painter, plot, labelsFor(plot, m_stamps));
    painter.restore();
}

// A map that is moving keeps no pictures, so that no frame pays for them in vain.
void MapPainter::paintFrame(QPainter& painter, const Viewport& viewport)
{
    if (turnTo(painter, viewport))
        paint(painter, viewport);
    else
        paintStill(painter, viewport);
}

bool MapPainter::turnTo(const QPainter& painter, const Viewport& viewport)
{
    const std::pair frame{viewport, painter.deviceTransform().m11()};
    if (std::exchange(m_lastFrame, frame) == frame)
        return false;
    m_groundPicture = m_wholePicture = {};
    return true;
}

void MapPainter::paintStill(QPainter& painter, const Viewport& viewport)
{
    turnTo(painter, viewport);
    const qreal ratio = m_lastFrame.second;
    const bool isSceneNew = std::exchange(m_isSceneNew, false);
    const bool isGroundNew = m_groundPicture.isNull();
    if (isGroundNew) {
        for (QPixmap* picture : {&m_groundPicture, &m_wholePicture}) {
            *picture = QPixmap((viewport.size * ratio).toSize());
            picture->setDevicePixelRatio(ratio);
        }
        QPainter into(&m_groundPicture);
        paintGround(into, viewport);
    }
    if (isGroundNew || isSceneNew) {
        QPainter into(&m_wholePicture);
        const Plot plot(m_scene, viewport);
        const MapLabels labels = labelsFor(plot, m_stamps);
        const auto draw = [&] { paintMarks(into, plot, labels); };
        const QRegion changed = m_stamps.retouch.survey(draw);
        if (const QRegion stale = isGroundNew ? viewport.rect().toAlignedRect() : changed; !stale.isEmpty()) {
            into.setClipRegion(stale);
            into.drawPixmap(0, 0, m_groundPicture);
            m_stamps.retouch.within(stale, draw);
        }
    }
    painter.drawPixmap(0, 0, m_wholePicture);
}

void MapPainter::paintMarks(QPainter& painter, const Plot& plot, const MapLabels& labels)
{
    const Viewport& viewport = plot.viewport;
    m_stamps.trim();
    paintRoutes(painter, plot, m_backdrop.isPhotographic(), m_stamps.retouch);
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarches(painter, plot, m_stamps.retouch);
    paintTethers(painter, plot);
    paintPlaces(painter, plot);
    paintArmies(painter, plot);
    for (const BattleMark& mark : m_scene.battles) {
        if (viewport.rect().intersects(plot.rectOf(mark)))
            m_stamps.stamp(painter, plot.rectOf(mark), qHash(u"battle"), drawBattle);
    }
    for (const MapLabel& label : labels)
        m_stamps.write(painter, label.rect, label.text, label.lettering);
    if (const qreal dayLength = m_scene.campaign.settings().ground.dayLength; dayLength > 0)
        paintScale(painter, viewport, dayLength, m_stamps);
}

void MapPainter::paintGround(QPainter& painter, const Viewport& viewport)
{
    if (const std::optional<QRectF> picture = pictureArea()) {
        painter.fillRect(viewport.rect(), inks::land);
        m_backdrop.paint(painter, viewport, *picture, m_stamps);
    } else {
        if (!m_terrain)
            m_terrain = m_nextTerrain.get();
        m_terrain->paint(painter, viewport, m_stamps);
    }
}

void MapPainter::paintPlaces(QPainter& painter, const Plot& plot)
{
    const qreal ring = std::max(plot.sized(34), 14.0);
    const QRectF frame = plot.viewport.rect().adjusted(-ring, -ring, ring, ring);
    for (const PlaceMark& mark : m_scene.places | std::views::reverse) {
        const QRectF rect = plot.rectOf(mark);
        if (!overlap(frame, rect))
            continue;
        if (mark.besieger.isValid()) {
            m_stamps.stamp(painter, {rect.center() - QPointF(ring, ring), QSizeF(ring, ring) * 2},
                           qHashMulti(1, mark.besieger.rgb()),
                           [&](QPainter& into, const QRectF& box) { drawSiegeRing(into, box, mark.besieger); });
        }
        const Place& place = *mark.place;
        m_stamps.stamp(painter, rect, qHashMulti(2, mark.colour.rgb(), place.fort, place.fortBuilt, place.hidden),
                       [&](QPainter& into, const QRectF& box) {
                           into.setOpacity(place.hidden ? 0.5 : 1);
                           drawStronghold(into, box, mark.colour, place.fort, place.fortBuilt);
                       });
    }
}

void MapPainter::paintTethers(QPainter& painter, const Plot& plot)
{
    const qreal reach = plot.sized(200);
    const QRectF frame = plot.viewport.rect().adjusted(-reach, -reach, reach, reach);
    painter.setPen(QPen(inks::text, 0));
    for (std::size_t i = 0; plot.size() > 0.5 && i < m_scene.armies.size(); ++i) {
        const ArmyMark& mark = m_scene.armies[i];
        const QLineF tether(plot.viewport.toScreen(mark.at), plot.rectOf(mark).center());
        if (!frame.contains(tether.p2()))
            continue;
        if (const QLineF shown(tether.pointAt(mark.army->leg ? 0 : plot.sized(21) / tether.length()), tether.p2());
            admits(m_stamps.retouch, shown, 0))
            painter.drawLine(shown);
        if (mark.army->leg) {
            m_stamps.stamp(
                painter, {tether.p1() - QPointF(5, 5), QSizeF(10, 10)}, qHashMulti(3, mark.colour.rgb()),
                [&](QPainter& into, const QRectF& box) { drawBox(into, box, 5, mark.colour, inks::text, 1.5); });
        }
    }
}

void MapPainter::paintArmies(QPainter& painter, const Plot& plot)
{
    const QRectF frame = plot.viewport.rect().adjusted(-9, -9, 9, 9);
    for (const ArmyMark& mark : m_scene.armies) {
        const QRectF rect = plot.rectOf(mark);
        if (!overlap(frame, rect))
            continue;
        m_stamps.stamp(painter, rect, qHashMulti(4, mark.colour.rgb(), static_cast<int>(mark.arm), mark.isMemory),
                       [&](QPainter& into, const QRectF& box) {
                           if (mark.isMemory) {
                               into.setPen(QPen(inks::text, 1.5, Qt::DashLine));
                               into.setBrush(mixed(mark.colour, inks::land, 0.5));
                               into.drawRect(box);
                               return;
                           }
                           drawBox(into, box.translated(1.5, 2.5), 2, withAlpha(inks::text, 0.3));
                           drawCounter(into, box, mark.colour, mark.arm);
                       });
    }
}

} // namespace wt
