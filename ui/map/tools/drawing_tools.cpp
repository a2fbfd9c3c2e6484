#include "core/base/error.h"
#include "core/campaign/map/map_edits.h"
#include "core/campaign/roster.h"
#include "ui/map/map_canvas.h"
#include "ui/map/paint/inks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>
#include <QPainter>

namespace wt {
namespace {

Point fromQt(const QPointF& point)
{
    return {point.x(), point.y()};
}

/// Makes one thing and selects it, ready to be named.
void create(MapCanvas& canvas, const std::function<qint64(Draft&)>& add)
{
    qint64 id = 0;
    if (canvas.workspace().edit([&](Draft& draft) { id = add(draft); })) {
        canvas.select(id);
        emit canvas.created();
    }
}

class PlaceTool : public MapTool {
    Q_DECLARE_TR_FUNCTIONS(PlaceTool)

public:
    using MapTool::MapTool;

    QString hint() const override { return tr("Click where the place stands, and type its name."); }

    void act(const Pointer& pointer) override
    {
        if (const qint64 there = canvas().plot().pick(pointer.pixel, Plot::Anything); campaign().places.find({there})) {
            canvas().select(there);
            return;
        }
        // A realm is usually drawn one town after another.
        const Place* last = campaign().places.find({canvas().selected()});
        create(canvas(), [&](Draft& draft) {
            return addPlaceAt(draft, fromQt(pointer.at), last ? last->holder : FactionId()).value;
        });
    }
};

class ArmyTool : public MapTool {
    Q_DECLARE_TR_FUNCTIONS(ArmyTool)

public:
    using MapTool::MapTool;

    QString hint() const override
    {
        return tr("Click the place where the army is raised. It serves whoever holds that place.");
    }
    int targets() const override { return Plot::Places; }

    void act(const Pointer& pointer) override
    {
        const Place* place = campaign().places.find({pointer.thing});
        if (!place)
            return;
        create(canvas(), [&](Draft& draft) { return addArmy(draft, place->holder, place->id).value; });
        canvas().setMode(MapMode::Select);
    }
};

/// A line from one point to another: two clicks, or one drag.
class LineTool : public MapTool {
public:
    using MapTool::MapTool;

    bool grab(const Pointer& from) override
    {
        if (!m_start && accepts(from))
            m_start = snapped(from);
        return m_start && accepts(from);
    }

    void act(const Pointer& pointer) override
    {
        const std::optional<Pointer> start = std::exchange(m_start, std::nullopt);
        if (!start)
            grab(pointer);
        else if (accepts(pointer) && snapped(pointer).at != start->at)
            join(*start, snapped(pointer));
    }

    bool press(int key, const Pointer&) override
    {
        return key == Qt::Key_Escape && std::exchange(m_start, std::nullopt);
    }

    void paint(QPainter& painter, const Plot& plot, const Pointer& pointer) const override
    {
        if (!m_start)
            return;
        for (const QPen& pen : {QPen(inks::paper, 5, Qt::SolidLine, Qt::RoundCap), QPen(inks::text, 2, Qt::DashLine)}) {
            painter.setPen(pen);
            painter.drawLine(plot.viewport.toScreen(m_start->at), plot.viewport.toScreen(snapped(pointer).at));
        }
    }

protected:
    virtual bool accepts(const Pointer& pointer) const = 0;
    virtual void join(const Pointer& from, const Pointer& to) = 0;
    const std::optional<Pointer>& start() const { return m_start; }

private:
    Pointer snapped(Pointer pointer) const
    {
        const Place* place = campaign().places.find({canvas().plot().pick(pointer.pixel, Plot::Places)});
        if (place && place->position)
            pointer.at = toQt(*place->position);
        return pointer;
    }

    std::optional<Pointer> m_start;
};

class RouteTool : public LineTool {
    Q_DECLARE_TR_FUNCTIONS(RouteTool)

public:
    using LineTool::LineTool;

    QString hint() const override
    {
        return start() ? tr("Now click the place where it ends.")
                       : tr("Click the place where the route begins, or drag from it.");
    }

    int targets() const override { return Plot::Places; }
    void hover(const Pointer& pointer) override { m_end = {pointer.thing}; }

    Promise promise() const override
    {
        const PlaceId from{start() ? start()->thing : 0};
        if (!campaign().places.find(from) || !campaign().places.find(m_end) || from == m_end)
            return {};
        const std::optional<int> days = suggestedDays(campaign(), from, m_end, RouteKind::Road);
        return {days ? tr("%Ln day(s) by road", nullptr, *days) : QString()};
    }

protected:
    bool accepts(const Pointer& pointer) const override { return pointer.thing != 0; }

    void join(const Pointer& from, const Pointer& to) override
    {
        create(canvas(), [&](Draft& draft) { return addRoute(draft, {from.thing}, {to.thing}).value; });
    }

private:
    PlaceId m_end;
};

class ScaleTool : public LineTool {
    Q_DECLARE_TR_FUNCTIONS(ScaleTool)

public:
    using LineTool::LineTool;

    QString hint() const override
    {
        return start() ? tr("Now click the other end.")
                       : tr("Click one end of a distance whose days you know. Routes will then suggest their own.");
    }

protected:
    bool accepts(const Pointer&) const override { return true; }

    void join(const Pointer& from, const Pointer& to) override
    {
        auto* dialog = new FormDialog(tr("Set the scale"), tr("Set"), &canvas());
        dialog->explain(tr("How long is that distance, on foot and by road?"));
        auto* days = named(new NumberField(1, mostRouteDays), "scaleDays", tr("Days"));
        auto* everyRoute =
            named(new QCheckBox(tr("Give the routes already drawn their days by this scale")), "applyScale", {});
        dialog->form()->addRow(days->accessibleName(), days);
        dialog->form()->addRow(everyRoute);
        everyRoute->setVisible(!campaign().routes.empty());
        dialog->onSubmit([=, &canvas = canvas()] {
            if (!days->value())
                throw Error(tr("Give the number of days."));
            canvas.workspace().document().edit([&](Draft& draft) {
                setScale(draft, fromQt(from.at), fromQt(to.at), *days->value());
                if (everyRoute->isChecked())
                    applyScale(draft);
            });
            canvas.setMode(MapMode::Select);
        });
        days->setFocus();
        dialog->open();
    }
};

} // namespace

Tool placeTool(MapCanvas& canvas)
{
    return std::make_shared<PlaceTool>(canvas);
}

Tool routeTool(MapCanvas& canvas)
{
    return std::make_shared<RouteTool>(canvas);
}

Tool armyTool(MapCanvas& canvas)
{
    return std::make_shared<ArmyTool>(canvas);
}

Tool scaleTool(MapCanvas& canvas)
{
    return std::make_shared<ScaleTool>(canvas);
}

} // namespace wt
