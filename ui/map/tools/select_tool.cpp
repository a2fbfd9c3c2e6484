#include "core/campaign/map/map_edits.h"
#include "core/campaign/roster.h"
#include "ui/map/map_canvas.h"

#include <QCoreApplication>

namespace wt {
namespace {

class SelectTool : public MapTool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    using MapTool::MapTool;

    QString hint() const override
    {
        if (canvas().isPlayersView())
            return std::ranges::any_of(campaign().factions, &Faction::runByPlayers)
                       ? tr("This is all that the players know. Nothing can be changed here.")
                       : tr("The players run no faction. To show them their own armies, set “Run by” on a faction’s "
                            "page.");
        if (canvas().scene().places.empty())
            return campaign().places.empty()
                       ? tr("Pick Place, and click where your first town stands. Or drop a picture of your own map "
                            "here.")
                       : tr("Drag your places from the tray onto the map. Their armies come with them.");
        if (campaign().routes.empty() && campaign().places.size() > 1)
            return tr("Pick Route, and join two places. Armies march along routes.");
        return campaign().armies.find({canvas().selected()})
                   ? tr("Drag the army to a place to march there, or press Enter.")
                   : QString();
    }

    int targets() const override { return Plot::Anything; }
    bool grab(const Pointer& from) override { return pickUp(from.thing); }
    void visit(const Pointer& pointer) override { canvas().select(pointer.thing); }

    void act(const Pointer& pointer) override
    {
        if (campaign().battles.find({pointer.thing}) && !canvas().isPlayersView())
            workspace().reveal(BattleId{pointer.thing});
        else
            canvas().select(pointer.thing);
    }

    void enter(const Pointer&) override
    {
        if (!pickUp(canvas().selected()))
            act({.thing = canvas().selected()});
    }

    bool press(int key, const Pointer&) override
    {
        if (key != Qt::Key_Delete || canvas().isPlayersView())
            return false;
        const qint64 id = canvas().selected();
        return workspace().edit([id](Draft& draft) {
            if (draft.armies.find({id}))
                remove(draft, ArmyId{id});
            else if (draft.places.find({id}))
                remove(draft, PlaceId{id});
            else if (draft.routes.find({id}))
                remove(draft, RouteId{id});
        });
    }

private:
    bool pickUp(qint64 id)
    {
        if (canvas().isPlayersView() || !(campaign().armies.find({id}) || campaign().places.find({id})))
            return false;
        canvas().select(id);
        canvas().carry(carryTool(canvas(), id));
        return true;
    }
};

} // namespace

Workspace& MapTool::workspace() const
{
    return m_canvas.workspace();
}

Tool selectTool(MapCanvas& canvas)
{
    return std::make_shared<SelectTool>(canvas);
}

} // namespace wt
