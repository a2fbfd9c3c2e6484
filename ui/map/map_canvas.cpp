#include "ui/map/map_canvas.h"

#include "core/campaign/map/map_edits.h"
#include "core/campaign/map/roads.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/terms.h"
#include "core/campaign/war/players.h"
#include "ui/map/paint/inks.h"
#include "ui/map/paint/strokes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/style.h"

#include <QHelpEvent>
#include <QToolTip>

namespace wt {
namespace {

constexpr qreal farthestOut = 0.3; // Of the zoom that shows the whole map.
constexpr qreal mostPixelsApart = 2400;
constexpr int millisecondsToSettle = 150;

} // namespace

MapCanvas::MapCanvas(Workspace& workspace) : m_workspace(workspace), m_modeTool(selectTool(*this))
{
    named(this, "map", tr("Map"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    m_settling.setSingleShot(true);
    m_settling.callOnTimeout(this, [this] {
        m_viewport.isMoving = false;
        m_painter.catchUp();
        update();
    });
    const QVariantList view = workspace.recall("map/view").toList();
    m_isFitted = view.size() != 3 || !(view[2].toDouble() > 0);
    if (!m_isFitted)
        m_viewport = {{view[0].toDouble(), view[1].toDouble()}, view[2].toDouble()};
}

MapCanvas::~MapCanvas()
{
    m_workspace.remember("map/view", m_isFitted
                                         ? QVariantList()
                                         : QVariantList{m_viewport.centre.x(), m_viewport.centre.y(), m_viewport.zoom});
}

void MapCanvas::refresh()
{
    const Campaign& all = m_workspace.campaign();
    const QRectF extent = m_painter.extent();
    const bool hasNewGround = all.settings().ground.size != scene().campaign.settings().ground.size;
    const bool wasShown = std::exchange(m_hasCampaign, true);
    // The old ground would show the players where hidden places lie.
    if (m_isPlayersView)
        m_painter.setCampaign(whatPlayersKnow(all));
    else
        m_painter.setCampaign(all, MapPainter::Meanwhile::ShowOldGround);
    m_settling.start(millisecondsToSettle);
    // The map must not slide away under a GM who is drawing on it.
    if (!wasShown)
        fitToSize();
    else if (hasNewGround)
        showWholeMap();
    else if (extent != m_painter.extent())
        m_isFitted = false;
    m_pointer.thing = 0;
    putDown();
    select(m_selected);
}

void MapCanvas::setBackdrop(const Backdrop& backdrop)
{
    m_painter.setBackdrop(backdrop);
    update();
}

void MapCanvas::setPlayersView(bool on)
{
    m_isPlayersView = on;
    setMode(MapMode::Select);
    refresh();
}

void MapCanvas::select(qint64 id)
{
    const Campaign& shown = scene().campaign;
    const Army* army = shown.armies.find({id});
    const Way way = army && !army->way.empty() ? Roads(shown).ahead(shown, *army) : Way();
    m_arrival = way.empty() ? QString() : arrivalText(shown, way.back().arrives);
    if (std::exchange(m_selected, id) != id)
        emit selectionChanged(id);
    announce();
}

void MapCanvas::turnTo(qint64 id)
{
    const QRectF mark = plot().rectOf(id);
    if (mark.isNull() || m_viewport.size.isEmpty())
        return;
    if (!m_viewport.rect().contains(mark))
        panBy(m_viewport.rect().center() - mark.center());
    setPointer(pointerAt(plot().rectOf(id).center(), {}));
}

void MapCanvas::showWholeMap()
{
    setViewport(m_painter.wholeMap(size()));
    m_isFitted = true;
}

void MapCanvas::zoomBy(qreal factor, std::optional<QPointF> aboutPixel)
{
    const qreal whole = m_painter.wholeMap(size()).zoom;
    const QPointF pixel = aboutPixel.value_or(m_viewport.rect().center());
    Viewport next = m_viewport;
    next.zoom = std::clamp(next.zoom * factor, std::min(next.zoom, whole * farthestOut),
                           std::max({next.zoom, 8 * whole, mostPixelsApart / scene().spacing}));
    next.centre += m_viewport.toMap(pixel) - next.toMap(pixel);
    setViewport(next);
}

void MapCanvas::panBy(const QPointF& pixels)
{
    setViewport({m_viewport.centre - pixels / m_viewport.zoom, m_viewport.zoom});
}

void MapCanvas::setViewport(Viewport viewport)
{
    // Some of the map always stays within reach.
    viewport.size = size();
    const QPointF slack = QPointF(width(), height()) * (0.6 / viewport.zoom);
    const QRectF bounds(m_painter.extent().topLeft() - slack, m_painter.extent().bottomRight() + slack);
    viewport.centre = {std::clamp(viewport.centre.x(), bounds.left(), bounds.right()),
                       std::clamp(viewport.centre.y(), bounds.top(), bounds.bottom())};
    m_viewport = viewport;
    m_viewport.isMoving = !scene().campaign.settings().ground.picture.isEmpty();
    m_settling.start(millisecondsToSettle);
    m_isFitted = false;
    if (m_isKeyboardPointing)
        m_pointer.pixel = m_viewport.toScreen(m_pointer.at);
    update();
}

void MapCanvas::setMode(MapMode mode)
{
    m_modeTool =
        std::array{selectTool, placeTool, routeTool, armyTool, scaleTool}[static_cast<std::size_t>(mode)](*this);
    putDown();
    emit modeChanged(mode);
}

void MapCanvas::carry(Tool tool)
{
    m_carrying = std::move(tool);
    setFocus();
    const QRectF mark = plot().rectOf(m_selected);
    m_isKeyboardPointing = m_drag == Drag::None;
    setPointer(pointerAt(m_viewport.rect().contains(mark) ? mark.center() : m_viewport.rect().center(), {}));
}

void MapCanvas::putDown()
{
    if (std::exchange(m_carrying, {}) && m_drag == Drag::WithTool)
        m_drag = Drag::None;
    announce();
}

void MapCanvas::announce()
{
    QStringList parts{describe(m_carrying ? m_pointer.thing : m_selected), tool()->promise().text, tool()->hint()};
    parts.removeAll(QString());
    setAccessibleDescription(parts.join(u'\n'));
    update();
}

QString MapCanvas::describe(qint64 id) const
{
    const Campaign& shown = scene().campaign;
    if (const Army* army = shown.armies.find({id}))
        return tr("%1\n%2").arg(army->name, describeWhereabouts(shown, *army));
    if (const Place* place = shown.places.find({id}))
        return (place->holder ? tr("%1\n%2, held by %3") : tr("%1\n%2%3"))
            .arg(place->name, shortFortName(place->fort), shown.nameOf(place->holder));
    if (const Route* route = shown.routes.find({id}))
        return tr("%1 to %2\n%3, %Ln day(s)", nullptr, route->days)
            .arg(shown.nameOf(route->from), shown.nameOf(route->to), nameOf(route->kind));
    return shown.nameOf(BattleId{id});
}

bool MapCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(),
                           plainTip(m_carrying ? QString() : describe(plot().pick(help->pos(), Plot::Anything))), this);
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomBy(1 + gesture->value(), gesture->position());
        return true;
    }
    return QWidget::event(event);
}

void MapCanvas::resizeEvent(QResizeEvent*)
{
    if (m_hasCampaign)
        fitToSize();
}

void MapCanvas::fitToSize()
{
    if (m_isFitted)
        showWholeMap();
    else
        setViewport(m_viewport);
}

void MapCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    m_painter.paintFrame(painter, m_viewport);
    if (m_painter.isBehind())
        m_settling.start(millisecondsToSettle / 3);
    painter.setRenderHint(QPainter::Antialiasing);
    const Plot now = plot();
    paintSelection(painter, now);
    if (const QRectF target = now.rectOf(m_pointer.thing);
        !target.isNull() && m_pointer.thing != m_selected && !now.route(m_pointer.thing))
        drawHalo(painter, target, m_carrying ? 1 : 0.5);
    tool()->paint(painter, now, m_pointer);
    if (m_isKeyboardPointing && hasFocus() && tool()->targets() == 0)
        drawHalo(painter, {m_pointer.pixel - QPointF(3, 3), QSizeF(6, 6)});
    if (const Promise promise = tool()->promise(); !promise.text.isEmpty())
        drawTag(painter, rect(), m_pointer.pixel + QPointF(0, scaled(66 + 8 * promise.text.count(u'\n'))), promise.text,
                promise.isRefusal);
    paintHint(painter);
    if (hasFocus() && m_isKeyboardPointing)
        drawBox(painter, rect(), 0, Qt::transparent, inks::chosen, 2);
}

void MapCanvas::paintSelection(QPainter& painter, const Plot& plot) const
{
    if (const RouteMark* route = plot.route(m_selected)) {
        const QLineF line = plot.lineOf(*route);
        const qreal clear = std::min(0.3, plot.sized(22) / std::max(1.0, line.length()));
        painter.setPen(QPen(withAlpha(inks::chosen, 0.6), 9, Qt::SolidLine, Qt::RoundCap));
        // Clear of the places, and of the days in its middle.
        const qreal gap = std::min(0.1, 0.8 * clear);
        painter.drawLines({QLineF(line.pointAt(clear), line.pointAt(0.5 - gap)),
                           QLineF(line.pointAt(0.5 + gap), line.pointAt(1 - clear))});
        return;
    }
    const QRectF rect = plot.rectOf(m_selected);
    if (rect.isNull())
        return;
    const auto army =
        std::ranges::find(scene().armies, m_selected, [](const ArmyMark& mark) { return mark.army->id.value; });
    if (army != scene().armies.end() && army->way.size() > 1 && !m_carrying) {
        qsizetype legs = 0;
        for (const ArmyMark& mark : scene().armies)
            legs += mark.way.size() - 1;
        if (legs > mostWideMarchLegs)
            drawMarch(painter, plot, army->way, army->colour, army->army->forced);
        const QLineF leg(army->way[army->way.size() - 2], army->way.last());
        const QPointF middle = m_viewport.toScreen(leg.center());
        // Above a level road and beside a steep one, so that it covers neither end.
        const QPointF aside = std::abs(leg.dx()) > 2 * std::abs(leg.dy())
                                  ? QPointF(-fontMetrics().horizontalAdvance(m_arrival) / 2.0 - scaled(12), -scaled(34))
                                  : QPointF(scaled(18), 0);
        if (m_viewport.rect().contains(middle))
            drawTag(painter, m_viewport.rect(), middle + aside, m_arrival);
    }
    // A place's name stands too close for the usual ring.
    drawHalo(painter, army == scene().armies.end() ? rect.adjusted(3, 3, -3, -3) : rect);
}

void MapCanvas::paintHint(QPainter& painter) const
{
    const QString hint = tool()->hint();
    if (hint.isEmpty())
        return;
    const Theme& theme = Theme::of(this);
    painter.setFont(bodyFont(scene().places.empty() ? 1.1 : 1));
    constexpr int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    const int aside = std::min(scaled(190), width() / 4);
    const QRectF words = painter.boundingRect(QRectF(rect()).adjusted(aside, 0, -aside, -scaled(20)), flags, hint);
    drawBox(painter, words.adjusted(-scaled(14), -scaled(8), scaled(14), scaled(8)), 9, withAlpha(theme.panel, 0.95));
    painter.setPen(theme.text);
    painter.drawText(words.adjusted(-1, 0, 1, 0), flags, hint);
}

} // namespace wt
