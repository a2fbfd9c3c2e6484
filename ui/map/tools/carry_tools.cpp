#include "core/base/error.h"
#include "core/campaign/map/map_edits.h"
#include "core/campaign/map/regrouping.h"
#include "core/campaign/roster.h"
#include "ui/map/map_canvas.h"
#include "ui/map/paint/inks.h"
#include "ui/map/paint/strokes.h"
#include "ui/widgets/heraldry.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace wt {
namespace {

class MovePlaceTool : public MapTool {
    Q_DECLARE_TR_FUNCTIONS(MovePlaceTool)

public:
    MovePlaceTool(MapCanvas& canvas, PlaceId place) : MapTool(canvas), m_place(campaign().places[place]) {}

    QString hint() const override { return tr("Choose the spot for %1. Escape leaves it.").arg(m_place.name); }
    bool grab(const Pointer&) override { return true; }

    void act(const Pointer& pointer) override
    {
        canvas().putDown();
        workspace().edit([&](Draft& draft) { movePlace(draft, m_place.id, Point{pointer.at.x(), pointer.at.y()}); });
        canvas().select(m_place.id.value);
    }

    void paint(QPainter& painter, const Plot& plot, const Pointer& pointer) const override
    {
        painter.setPen(QPen(inks::text, 1.5, Qt::DashLine));
        for (const RouteMark& mark : plot.scene.routes) {
            if (mark.route->from == m_place.id || mark.route->to == m_place.id)
                painter.drawLine(pointer.pixel,
                                 mark.route->from == m_place.id ? plot.lineOf(mark).p2() : plot.lineOf(mark).p1());
        }
        const QPointF half(scaled(16), scaled(16));
        drawStronghold(painter, {pointer.pixel - half, pointer.pixel + half}, colourOf(campaign(), m_place.holder),
                       m_place.fort, m_place.fortBuilt);
    }

private:
    Place m_place;
};

/// Carries a unit or a leader to another army's counter.
class HandOverTool : public MapTool {
    Q_DECLARE_TR_FUNCTIONS(HandOverTool)

public:
    HandOverTool(MapCanvas& canvas, qint64 id) : MapTool(canvas), m_id(id)
    {
        const Unit* unit = lookUp(campaign(), UnitId{id});
        m_name = unit ? unit->name : campaign().leaders[{id}].name;
        m_from = unit ? armyOf(campaign(), unit->id)->id : campaign().leaders[{id}].army;
        m_partners = partnersOf(campaign(), m_from);
    }

    QString hint() const override
    {
        return m_partners.empty() ? tr("No friendly army stands with this one. Split makes one.")
                                  : tr("Choose the army that takes %1. Escape leaves it.").arg(m_name);
    }

    int targets() const override { return Plot::Armies; }
    bool grab(const Pointer&) override { return true; }
    Promise promise() const override { return m_promise.text.isEmpty() ? Promise{m_name} : m_promise; }

    void hover(const Pointer& pointer) override
    {
        const ArmyId to{pointer.thing == m_from.value ? 0 : pointer.thing};
        if (std::exchange(m_to, to) == to)
            return;
        m_promise = {};
        if (!to)
            return;
        try {
            Draft trial = workspace().document().draft();
            hand(trial);
            m_promise = {tr("%1 joins %2").arg(m_name, campaign().nameOf(to))};
        } catch (const Error& error) {
            m_promise = {error.message(), true};
        }
    }

    void act(const Pointer& pointer) override
    {
        hover(pointer);
        canvas().putDown();
        if (m_to)
            workspace().edit([this](Draft& draft) { hand(draft); });
    }

    void paint(QPainter& painter, const Plot& plot, const Pointer&) const override
    {
        for (const ArmyId partner : m_partners)
            drawHalo(painter, plot.rectOf(partner.value), 0.6);
    }

private:
    void hand(Draft& draft) const
    {
        if (const Unit* unit = lookUp(draft, UnitId{m_id}))
            handOver(draft, Draught{unit->id, unit->soldiers}, m_to);
        else
            handOver(draft, LeaderId{m_id}, m_to);
    }

    qint64 m_id;
    QString m_name;
    ArmyId m_from;
    ArmyId m_to;
    std::vector<ArmyId> m_partners;
    Promise m_promise;
};

} // namespace

Tool carryTool(MapCanvas& canvas, qint64 id)
{
    const Campaign& campaign = canvas.workspace().campaign();
    if (campaign.armies.find({id}))
        return marchTool(canvas, {id});
    if (campaign.places.find({id}))
        return std::make_shared<MovePlaceTool>(canvas, PlaceId{id});
    return std::make_shared<HandOverTool>(canvas, id);
}

} // namespace wt
