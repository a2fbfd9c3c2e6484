#include "tests/gui/support/map_hands.h"

#include "core/campaign/heraldry.h"
#include "core/campaign/map/marching.h"
#include "core/dice/generator.h"

#include <QAbstractItemView>

#include <cmath>

namespace wt::test {

MapCanvas* mapOf(Desk& desk)
{
    return desk.find<MapCanvas>("map");
}

QPoint pixelOf(Desk& desk, const QString& name)
{
    const Campaign& campaign = desk.campaign();
    const bool isArmy = std::ranges::count(campaign.armies, name, &Army::name) > 0;
    const QRectF mark =
        mapOf(desk)->plot().rectOf(isArmy ? idOf<Army>(campaign, name).value : idOf<Place>(campaign, name).value);
    if (mark.isNull())
        throw Error(name + " is not on the map");
    return mark.center().toPoint();
}

void clickOnMap(Desk& desk, const QString& name)
{
    desk.click(mapOf(desk), pixelOf(desk, name));
}

void dragOnMap(Desk& desk, const QString& from, const QString& to)
{
    desk.drag(mapOf(desk), pixelOf(desk, from), mapOf(desk), pixelOf(desk, to));
}

void dragFromList(Desk& desk, const QString& list, const QString& line, QPoint to)
{
    const auto* view = desk.find<QAbstractItemView>(list);
    const QModelIndexList found = view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, line);
    if (found.isEmpty())
        throw Error(list + " does not hold " + line);
    desk.drag(view->viewport(), view->visualRect(found.first()).center(), mapOf(desk), to);
}

void addCrowdedMap(Draft& draft, int places, int armies)
{
    Generator dice(7);
    const auto name = [&] {
        static const QStringList starts =
            QString("Ash Bram Cold Dun El Fen Grey Har Ire Kes Lang Mor Nor Oak Ravens Salt Thorn Wick").split(u' ');
        static const QStringList ends =
            QString("ford by mere wick holt gate stead borough moor haven fell ton").split(u' ');
        const QString& start = starts[dice.below(static_cast<int>(starts.size()))];
        return start + ends[dice.below(static_cast<int>(ends.size()))];
    };
    std::vector<FactionId> factions(8);
    std::ranges::generate(factions, [&] { return draft.add(newFaction(draft, name())); });
    const int columns = static_cast<int>(std::ceil(std::sqrt(places / 0.7)));
    const double gap = 10'000.0 / columns;
    std::vector<PlaceId> grid;
    for (int i = 0; i < places; ++i) {
        const int row = i / columns;
        const Point at{(i % columns + 0.2 + dice.below(60) / 100.0) * gap, (row + 0.2 + dice.below(60) / 100.0) * gap};
        const int fort = std::max(0, dice.below(22) - 11);
        const FactionId holder = factions[static_cast<int>(at.x / 2500) + (at.y > 3500 ? 4 : 0)];
        grid.push_back(
            draft.add(Place{.name = name(), .holder = holder, .fortBuilt = fort, .fort = fort, .position = at}));
        if (i % columns > 0)
            draft.add(Route{.from = grid[i - 1], .to = grid[i], .days = 1 + dice.below(4)});
        if (row > 0 && (i % columns == 0 || dice.below(3) > 0))
            draft.add(Route{.from = grid[i - columns],
                            .to = grid[i],
                            .kind = static_cast<RouteKind>(dice.below(5) / 4),
                            .days = 3});
    }
    const Roads roads(draft);
    for (int i = 0; i < armies; ++i) {
        const PlaceId place = grid[dice.below(places)];
        const Unit unit{draft.newId<Unit>(), "Troops", static_cast<Arm>(dice.below(5)), 50 + dice.below(4000)};
        const ArmyId army = draft.add(
            Army{.name = name() + " Host", .faction = draft.places[place].holder, .units = {unit}, .place = place});
        for (int leader = 0; leader < 6; ++leader)
            draft.add(Leader{.name = name(), .faction = draft.places[place].holder, .army = army});
        if (i % 5 != 0)
            follow(draft, army, roads.find(draft, draft.armies[army], {{grid[dice.below(places)]}}), false);
    }
    draft.editSettings().ground.dayLength = gap / 3;
}

} // namespace wt::test
