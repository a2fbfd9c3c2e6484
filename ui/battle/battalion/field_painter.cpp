#include "ui/battle/battalion/field_painter.h"

#include "core/base/text.h"
#include "core/systems/battalion/orders.h"
#include "ui/widgets/glyphs.h"
#include "ui/widgets/heraldry.h"
#include "ui/widgets/style.h"

#include <QPainter>
#include <QPixmapCache>

namespace wt::battalion {
namespace {

/// Copies what `draw` has drawn before in an area of that size, under that key.
void drawKept(QPainter& painter, const QRectF& area, const QString& key, const std::function<void(QPainter&)>& draw)
{
    const qreal ratio = painter.device()->devicePixelRatio();
    const QString sizedKey = key + QString::asprintf(" %.1f %.1f %g", area.width(), area.height(), ratio);
    QPixmap picture;
    if (!QPixmapCache::find(sizedKey, &picture)) {
        picture = QPixmap((area.size() * ratio).toSize());
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter into(&picture);
        into.setRenderHint(QPainter::Antialiasing);
        into.translate(-area.topLeft());
        draw(into);
        into.end();
        QPixmapCache::insert(sizedKey, picture);
    }
    painter.drawPixmap(area.topLeft().toPoint(), picture);
}

void drawArrow(QPainter& painter, const QLineF& line, const QColor& colour, qreal size, Qt::PenStyle style)
{
    const QLineF unit = line.unitVector();
    const QPointF along(unit.dx() * size, unit.dy() * size);
    const QPointF across(-along.y() * 0.55, along.x() * 0.55);
    painter.setPen(QPen(colour, size * 0.3, style, Qt::FlatCap));
    painter.drawLine(line.p1(), line.p2() - along * 0.8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({line.p2(), line.p2() - along + across, line.p2() - along - across}));
}

} // namespace

FieldPainter::FieldPainter(const Position& position, const Orders* orders, const std::array<QColor, 2>& colours,
                           const QRectF& rect)
    : hexes(position.footing.terms.as<Terms>().rules.field, rect.adjusted(4, 4, -4, -4)),
      m_terms(position.footing.terms.as<Terms>()), m_state(position.state.as<State>()), m_orders(orders),
      m_colours(colours), m_rect(rect)
{
    const auto most = static_cast<qreal>(std::max(std::ranges::count(m_terms.battalions, 0, &Battalion::side),
                                                  std::ranges::count(m_terms.battalions, 1, &Battalion::side)));
    m_radius = m_terms.rules.usesField ? hexes.radius() : std::min(rect.width() / most / 2.4, rect.height() / 7);
}

std::optional<Hex> FieldPainter::hexOf(int battalion) const
{
    return m_orders ? standpointOf(m_state, *m_orders, battalion) : m_state.battalions[battalion].hex;
}

std::optional<QPointF> FieldPainter::centreOf(int battalion) const
{
    if (m_terms.rules.usesField)
        return hexOf(battalion) ? std::optional(hexes.centreOf(*hexOf(battalion))) : std::nullopt;
    const int side = m_terms.battalions[battalion].side;
    const auto before =
        static_cast<qreal>(std::ranges::count(std::span(m_terms.battalions).first(battalion), side, &Battalion::side));
    const auto count = static_cast<qreal>(std::ranges::count(m_terms.battalions, side, &Battalion::side));
    return QPointF(m_rect.left() + m_rect.width() * (before + 0.5) / count,
                   m_rect.top() + m_rect.height() * (0.22 + 0.56 * side));
}

int FieldPainter::battalionAt(const QPointF& point) const
{
    for (int i = 0; i < std::ssize(m_state.battalions); ++i) {
        if (const std::optional<QPointF> centre = centreOf(i);
            centre && QLineF(point, *centre).length() < m_radius * 0.9)
            return i;
    }
    return nobody;
}

void FieldPainter::paint(QPainter& painter, const Theme& theme, int chosen) const
{
    if (m_terms.rules.usesField)
        paintGround(painter, theme, chosen);
    else
        drawBox(painter, m_rect, 9, theme.panel);
    for (int i = 0; i < std::ssize(m_state.battalions); ++i) {
        const std::optional<Hex> from = m_state.battalions[i].hex;
        const std::optional<Hex> to =
            m_orders && m_state.battalions[i].fights() ? m_orders->battalions[i].to : std::nullopt;
        if (!from || !to || from == to)
            continue;
        const QColor colour = withAlpha(m_colours[m_terms.battalions[i].side], 0.75);
        painter.setPen(QPen(colour, m_radius * 0.1, Qt::DotLine, Qt::RoundCap));
        painter.drawLine(hexes.centreOf(*from), hexes.centreOf(*to));
        painter.setPen(QPen(colour, m_radius * 0.08));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(hexes.centreOf(hexOf(i) == to ? *from : *to), m_radius * 0.28, m_radius * 0.28);
    }
    for (int i = 0; i < std::ssize(m_state.battalions); ++i) {
        const std::optional<QPointF> centre = centreOf(i);
        if (centre && i == chosen)
            drawBox(
                painter,
                QRectF(*centre, *centre).adjusted(-m_radius * 0.94, -m_radius * 0.88, m_radius * 0.94, m_radius * 0.88),
                5, withAlpha(theme.accentFill, 0.25), theme.accent, 2);
        if (centre)
            paintCounter(painter, theme, i, *centre);
    }
    paintFights(painter, theme);
}

void FieldPainter::paintGround(QPainter& painter, const Theme& theme, int chosen) const
{
    const Field& field = m_terms.rules.field;
    const QColor turf = mixed(theme.field, QColor(0x6f8f4f), theme.dark ? 0.27 : 0.24);
    const QString key = QString::asprintf("hexes %d %d %x", field.columns, field.rows, turf.rgb());
    drawKept(painter, m_rect, key, [&](QPainter& into) {
        drawBox(into, m_rect, 9, theme.panel);
        into.setPen(Qt::NoPen);
        hexes.forEach([&](Hex hex) {
            into.setBrush(mixed(turf, theme.muted, Generator(7, {hex.column, hex.row}).below(7) / 100.0));
            into.drawPolygon(hexes.outlineOf(hex, 0.8));
        });
    });
    if (chosen == nobody || !m_orders)
        return;
    const Battalion& own = m_terms.battalions[chosen];
    const std::optional<Hex> at = hexOf(chosen);
    const int range = m_state.stage() == Stage::Turn ? own.rating(&Ratings::range) : 0;
    painter.setPen(Qt::NoPen);
    hexes.forEach([&](Hex hex) {
        if (mayGoTo(m_terms, m_state, *m_orders, chosen, hex)) {
            // So faint an edge needs no smoothing, which is most of the time that it takes.
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.setBrush(withAlpha(m_colours[own.side], 0.24));
            painter.drawPolygon(hexes.outlineOf(hex, 0.8));
            painter.setRenderHint(QPainter::Antialiasing);
        }
        if (at && range > 1 && distance(*at, hex) <= range) {
            painter.setBrush(theme.accent);
            painter.drawEllipse(hexes.centreOf(hex), m_radius * 0.09, m_radius * 0.09);
        }
    });
}

void FieldPainter::paintCounter(QPainter& painter, const Theme& theme, int battalion, const QPointF& centre) const
{
    const Battalion& own = m_terms.battalions[battalion];
    const Standing& standing = m_state.battalions[battalion];
    const QColor colour = standing.fights()
                              ? m_colours[own.side]
                              : mixed(m_colours[own.side], theme.panel, standing.status == Status::Gone ? 0.85 : 0.55);
    const QRectF counter(centre.x() - m_radius * 0.6, centre.y() - m_radius * 0.7, m_radius * 1.2, m_radius * 0.78);
    drawKept(painter, counter.adjusted(-2, -2, 2, 2),
             QString::asprintf("counter %x %d", colour.rgb(), static_cast<int>(own.arm)),
             [&](QPainter& into) { drawCounter(into, counter, colour, own.arm); });
    const QRectF bar(counter.left(), counter.bottom() + 1, counter.width(), std::max(2.0, m_radius * 0.1));
    painter.fillRect(bar, theme.bad);
    painter.fillRect(bar.adjusted(0, 0, -bar.width() * standing.lost / 100, 0), theme.good);
    QFont font = bodyFont(1, QFont::DemiBold);
    font.setPixelSize(std::max(9, qRound(m_radius * 0.33)));
    drawCaption(painter, {centre.x() - m_radius * 0.98, bar.bottom(), m_radius * 1.96, m_radius * 0.46}, qs(own.name),
                font, theme.text, Qt::AlignHCenter);
    if (standing.fights() && standing.failures == 0)
        return;
    const QRectF badge(counter.center().x() - m_radius * 0.25, counter.center().y() - m_radius * 0.25, m_radius * 0.5,
                       m_radius * 0.5);
    drawBox(painter, badge, badge.width() / 2, standing.fights() ? theme.accentFill : theme.bad, theme.panel);
    drawCaption(painter, badge.adjusted(-9, 0, 9, 0),
                standing.fights()     ? "!"
                : standing.isQuarry() ? "»"
                                      : "×",
                font, theme.ink, Qt::AlignHCenter);
}

void FieldPainter::paintFights(QPainter& painter, const Theme& theme) const
{
    const auto draw = [&](int from, int to, bool isAssault) {
        if (!centreOf(from) || !centreOf(to) || centreOf(from) == centreOf(to))
            return;
        const QLineF whole(*centreOf(from), *centreOf(to));
        if (m_terms.rules.usesField && distance(*hexOf(from), *hexOf(to)) == 1) {
            // Between the two counters, and clear of their names.
            const bool areAbreast = hexOf(from)->column != hexOf(to)->column;
            const QPointF middle = whole.center() + QPointF(0, m_radius * (areAbreast ? -0.42 : 0.04));
            const qreal half = m_radius * 0.25;
            const QRectF badge = QRectF(middle, middle).adjusted(-half, -half, half, half);
            drawBox(painter, badge, badge.width() / 2, theme.paper, theme.ink);
            drawGlyph(painter, badge.adjusted(2, 2, -2, -2), isAssault ? "icons/swords" : "cards/skirmish", theme.ink);
            return;
        }
        const qreal clear = std::min(0.3, m_radius * 0.85 / whole.length());
        const QPointF aside = (whole.normalVector().unitVector().p2() - whole.p1()) * m_radius * 0.17;
        const QLineF line = QLineF(whole.pointAt(clear), whole.pointAt(1 - clear)).translated(aside);
        const qreal size = std::min<qreal>(m_radius * 0.5, scaled(15));
        drawArrow(painter, line.translated(0, 1), theme.window, size * 1.15, isAssault ? Qt::SolidLine : Qt::NoPen);
        drawArrow(painter, line, theme.readable(m_colours[m_terms.battalions[from].side]).lighter(120), size,
                  isAssault ? Qt::SolidLine : Qt::DotLine);
    };
    for (int i = 0; m_orders && i < std::ssize(m_state.battalions); ++i) {
        if (const Order& order = m_orders->battalions[i];
            order.target != nobody && m_state.battalions[i].fights() && order.wants <= Want::Assault)
            draw(i, order.target,
                 order.wants == Want::Assault &&
                     (!hexOf(i) || !hexOf(order.target) || distance(*hexOf(i), *hexOf(order.target)) == 1));
    }
    for (const Engagement& each : m_orders ? std::vector<Engagement>() : m_state.engagements) {
        for (const int side : bothSides) {
            if (m_state.battalions[each.between[side]].fights())
                draw(each.between[side], each.between[enemyOf(side)], each.isAssault);
        }
    }
}

} // namespace wt::battalion
