#include "core/base/error.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/supply.h"
#include "ui/map/map_canvas.h"
#include "ui/map/paint/strokes.h"
#include "ui/widgets/heraldry.h"

#include <QCoreApplication>
#include <QPainter>

namespace wt {
namespace {

class MarchTool : public MapTool {
    Q_DECLARE_TR_FUNCTIONS(MarchTool)

public:
    MarchTool(MapCanvas& canvas, ArmyId army, bool simplyPut)
        : MapTool(canvas), m_army(campaign().armies[army]), m_roads(campaign()),
          m_onlyPuts(simplyPut || !isOnMap(m_army)), m_order{.forced = m_army.forced}
    {
    }

    QString hint() const override
    {
        if (m_onlyPuts)
            return tr("Choose the place where %1 stands. Escape leaves it.").arg(m_army.name);
        return m_order.forced
                   ? tr("Space adds a waypoint. F is back to the usual pace. With Shift it is simply put there.")
                   : tr("Space adds a waypoint. F forces the march. With Shift it is simply put there.");
    }

    int targets() const override { return Plot::Places; }
    bool grab(const Pointer&) override { return true; }

    void hover(const Pointer& pointer) override
    {
        const Aim aim{{pointer.thing}, m_onlyPuts || pointer.modifiers.testFlag(Qt::ShiftModifier)};
        if (std::exchange(m_aim, aim) != aim)
            plan();
    }

    void act(const Pointer& pointer) override
    {
        hover(pointer);
        if (pointer.modifiers.testFlag(Qt::ControlModifier) && press(Qt::Key_Space, pointer))
            return;
        canvas().putDown();
        if (!m_aim.place)
            return;
        workspace().edit([&](Draft& draft) {
            if (m_aim.puts)
                placeArmy(draft, m_army.id, m_aim.place);
            else
                orderMarch(draft, m_army.id, order());
        });
        canvas().select(m_army.id.value);
    }

    bool press(int key, const Pointer&) override
    {
        if (key == Qt::Key_F)
            m_order.forced = !m_order.forced;
        else if (key == Qt::Key_Space && !m_way.empty())
            m_order = order();
        else if (key == Qt::Key_Backspace && !m_order.stops.empty())
            m_order.stops.pop_back();
        else
            return false;
        plan();
        return true;
    }

    void paint(QPainter& painter, const Plot& plot, const Pointer& pointer) const override
    {
        const QColor colour = colourOf(campaign(), m_army.faction);
        std::vector<PlaceId> places(m_way.size());
        std::ranges::transform(m_way, places.begin(), &Step::place);
        if (const std::optional<Point> start = positionOf(campaign(), m_army))
            drawMarch(painter, plot, plot.scene.lineThrough(toQt(*start), places), colour, m_order.forced);
        for (const PlaceId stop : m_order.stops)
            drawHalo(painter, plot.rectOf(stop.value));
        const QRectF ghost(pointer.pixel + QPointF(plot.sized(12), plot.sized(14)),
                           QSizeF(plot.sized(44), plot.sized(29)));
        painter.setOpacity(0.85);
        drawCounter(painter, ghost, colour, mainArmOf(m_army));
        painter.setOpacity(1);
    }

    Promise promise() const override { return m_promise; }

private:
    struct Aim {
        PlaceId place;
        bool puts = false;

        bool operator==(const Aim&) const = default;
    };

    MarchOrder order() const
    {
        MarchOrder whole = m_order;
        if (m_aim.place && (whole.stops.empty() || whole.stops.back() != m_aim.place))
            whole.stops.push_back(m_aim.place);
        return whole;
    }

    void plan()
    {
        m_way.clear();
        m_promise = {};
        if (m_aim.puts) {
            m_promise = {m_aim.place ? tr("Put at %1, at once").arg(campaign().nameOf(m_aim.place)) : QString()};
            return;
        }
        try {
            requireFreeToMarch(campaign(), m_army.id);
            m_way = m_roads.find(campaign(), m_army, order());
            if (m_aim.place)
                m_promise = {m_way.empty() ? tr("Stays at %1").arg(campaign().nameOf(m_aim.place)) : journey()};
        } catch (const Error& error) {
            m_promise = {error.message(), true};
        }
    }

    QString journey() const
    {
        QStringList lines{arrivalText(campaign(), m_way.back().arrives)};
        if (const QStringList reasons = Pace(campaign(), m_army, m_order.forced).reasons(); !reasons.isEmpty())
            lines << tr("Pace: %1").arg(reasons.join(u", "));
        if (siegeAt(campaign(), m_aim.place))
            lines << tr("Its stores last %Ln day(s)", nullptr, storesOf(campaign(), campaign().places[m_aim.place]));
        if (siegeBy(campaign(), m_army))
            lines << tr("It gives up the siege of %1").arg(campaign().nameOf(m_army.place));
        return lines.join(u'\n');
    }

    // The canvas drops a carrying tool when the campaign changes, so these stay true.
    Army m_army;
    Roads m_roads;
    bool m_onlyPuts;
    MarchOrder m_order; ///< The waypoints so far.
    Aim m_aim;
    Way m_way;
    Promise m_promise;
};

} // namespace

QString arrivalText(const Campaign& campaign, Day arrives)
{
    return MarchTool::tr("Arrives %1, in %Ln day(s)", nullptr, arrives - campaign.today())
        .arg(campaign.calendar().shortText(arrives, campaign.today()));
}

Tool marchTool(MapCanvas& canvas, ArmyId army, bool simplyPut)
{
    return std::make_shared<MarchTool>(canvas, army, simplyPut);
}

} // namespace wt
