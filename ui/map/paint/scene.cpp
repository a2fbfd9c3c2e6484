#include "ui/map/paint/scene.h"

#include "core/base/text.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/terms.h"
#include "ui/map/paint/terrain.h"
#include "ui/widgets/heraldry.h"

#include <QCoreApplication>

#include <QSet>
#include <cmath>
#include <numbers>

namespace wt {
namespace {

struct MapScene {
    Q_DECLARE_TR_FUNCTIONS(MapScene)
};

constexpr int firstRing = 6;
constexpr QSizeF ringGap(74, 66);

/// The rings around a place hold 6, 12, 18... counters.
QPointF slot(int index)
{
    int ring = 1;
    for (; index >= firstRing * ring; ++ring)
        index -= firstRing * ring;
    const qreal angle = 2 * std::numbers::pi * index / (firstRing * ring);
    return QPointF(std::cos(angle) * ringGap.width(), std::sin(angle) * ringGap.height()) * ring;
}

/// Counters stand clear of the roads if they can, and leave the right to the place's name.
void fanAroundPlace(const QList<ArmyMark*>& marks, const PlaceMark& place)
{
    static const std::array angles = [] {
        std::array<qreal, firstRing> all{};
        for (int i = 0; i < firstRing; ++i)
            all[i] = QLineF({}, slot(i)).angle();
        return all;
    }();
    std::array<std::pair<qreal, int>, firstRing> order;
    for (int i = 0; i < firstRing; ++i) {
        const bool isAbove = i > firstRing / 2;
        order[i] = {crowding(place, angles[i], 50) + (i == 0 ? 0.6 : isAbove ? 0.1 : 0), i};
    }
    std::ranges::sort(order);
    for (int i = 0; i < marks.size(); ++i)
        marks[i]->fan = slot(i < firstRing ? order[i].second : i);
}

/// On a route they stand beside it, on alternate sides.
void fanAlongRoute(const QList<ArmyMark*>& marks, const QLineF& route)
{
    const QLineF across = route.length() > 0 ? route.normalVector().unitVector() : QLineF(0, 0, 1, 0);
    const QPointF side =
        QPointF(across.dx() * ringGap.width(), across.dy() * ringGap.height()) * (across.dy() < 0 ? -1 : 1);
    for (int i = 0; i < marks.size(); ++i) {
        const int rank = i / 2;
        marks[i]->fan = side * (0.56 + rank) * (i % 2 == 0 ? 1 : -1);
    }
}

ArmyMark markOf(const Scene& scene, const Army& army, const QPointF& at)
{
    const Campaign& campaign = scene.campaign;
    const bool isMemory = army.units.empty() && army.knowledge == Knowledge::LastSeen;
    const QString heads = number(soldiersOf(army.units));
    return {
        .army = &army,
        .at = at,
        .colour = colourOf(campaign, army.faction),
        .arm = mainArmOf(army),
        .symbol = sizeSymbol(campaign.settings().sizes, army.units.empty() ? army.sizeSeen : sizeOf(campaign, army)),
        .detail = isMemory
                      ? MapScene::tr("seen %1").arg(campaign.calendar().shortText(army.lastSeen.day, campaign.today()))
                  : army.units.empty() ? campaign.nameOf(army.commander)
                  : army.inside        ? MapScene::tr("%1 in the walls").arg(heads)
                                       : heads,
        .isMemory = isMemory,
        .way = scene.lineThrough(at, army.way)};
}

void fanOut(Scene& scene)
{
    QHash<qint64, QList<ArmyMark*>> together;
    together.reserve(std::ssize(scene.armies));
    for (ArmyMark& mark : scene.armies)
        together[mark.army->leg ? mark.army->leg->route.value : mark.army->place.value] << &mark;
    for (const auto& [route, line] : scene.routes) {
        const auto marks = together.constFind(route->id.value);
        if (marks == together.cend())
            continue;
        fanAlongRoute(*marks, line);
        for (ArmyMark* mark : *marks) {
            const bool isNearStart = QLineF(mark->at, line.p1()).length() < line.length() / 2;
            if (together.contains((isNearStart ? route->from : route->to).value))
                mark->approach = isNearStart ? line : QLineF(line.p2(), line.p1());
        }
    }
    for (const PlaceMark& place : scene.places) {
        if (together.contains(place.place->id.value))
            fanAroundPlace(together[place.place->id.value], place);
    }
}

} // namespace

qreal crowding(const PlaceMark& place, qreal angle, qreal spread)
{
    qreal sum = 0;
    for (const float exit : place.exits) {
        const qreal turns = std::abs(exit - angle) / 360;
        const qreal share = turns - static_cast<int>(turns);
        sum += std::max(0.0, 1 - 360 * std::min(share, 1 - share) / spread);
    }
    return sum;
}

bool Scene::hasLandOf(const Scene& other) const
{
    return campaign.places.isCopyOf(other.campaign.places) && campaign.routes.isCopyOf(other.campaign.routes) &&
           campaign.factions.isCopyOf(other.campaign.factions) && besiegers == other.besiegers;
}

void Scene::markLand()
{
    places.reserve(campaign.places.size());
    routes.reserve(campaign.routes.size());
    QHash<FactionId, QColor> colours;
    for (const Place& place : campaign.places) {
        if (!colours.contains(place.holder))
            colours[place.holder] = colourOf(campaign, place.holder);
        if (place.position)
            places.push_back({&place, toQt(*place.position), colours[place.holder], besiegers.value(place.id)});
    }
    QHash<PlaceId, PlaceMark*> marks;
    marks.reserve(std::ssize(places));
    for (PlaceMark& mark : places)
        marks.insert(mark.place->id, &mark);
    for (const Route& route : campaign.routes) {
        PlaceMark* from = marks.value(route.from);
        PlaceMark* to = marks.value(route.to);
        if (!from || !to)
            continue;
        routes.push_back({&route, {from->at, to->at}});
        from->exits << static_cast<float>(routes.back().line.angle());
        to->exits << from->exits.last() + 180;
    }
    spacing = Survey::of(*this).spacing();
    std::map<std::pair<bool, int>, std::vector<PlaceMark>, std::greater<>> ranks;
    for (PlaceMark& mark : places)
        ranks[{mark.besieger.isValid(), mark.place->fortBuilt}].push_back(std::move(mark));
    places.clear();
    for (auto& [rank, alike] : ranks)
        std::ranges::move(alike, std::back_inserter(places));
}

void Scene::markArmies(const Scene* earlier)
{
    const bool readsAlike = earlier && campaign.all<Settings>().isCopyOf(earlier->campaign.all<Settings>()) &&
                            campaign.factions.isCopyOf(earlier->campaign.factions) &&
                            campaign.leaders.isCopyOf(earlier->campaign.leaders);
    std::span<const ArmyMark> old = readsAlike ? std::span(earlier->armies) : std::span<const ArmyMark>();
    QSet<PlaceId> moved;
    if (readsAlike)
        campaign.places.forEachChangeSince(earlier->campaign.places, [&](PlaceId id, const Place*) { moved << id; });
    const auto hasMoved = [&](PlaceId id) { return moved.contains(id); };

    armies.reserve(campaign.armies.size());
    for (const Army& army : campaign.armies) {
        const std::optional<Point> at = positionOf(campaign, army);
        if (!at)
            continue;
        while (!old.empty() && old.front().army->id < army.id)
            old = old.subspan(1);
        const bool isAsItWas = !old.empty() && old.front().army == &army && old.front().at == toQt(*at) &&
                               (moved.isEmpty() || std::ranges::none_of(army.way, hasMoved));
        armies.push_back(isAsItWas ? old.front() : markOf(*this, army, toQt(*at)));
        armies.back().approach = {};
    }
    fanOut(*this);
}

Scene::Scene(Campaign shown, const Scene* earlier) : campaign(std::move(shown))
{
    for (const Siege& siege : campaign.sieges) {
        const Army* first = siege.besiegers.empty() ? nullptr : campaign.armies.find(siege.besiegers.front());
        besiegers[siege.place] = colourOf(campaign, first ? first->faction : FactionId());
    }
    if (earlier && hasLandOf(*earlier))
        std::tie(places, routes, spacing) = std::tie(earlier->places, earlier->routes, earlier->spacing);
    else
        markLand();
    markArmies(earlier);
    for (const Battle& battle : campaign.battles) {
        if (!battle.isOpen())
            continue;
        const Place* place = campaign.places.find(battle.place);
        const Army* army = battle.sides[0].armies.empty() ? nullptr : campaign.armies.find(battle.sides[0].armies[0]);
        if (const std::optional<Point> at = place ? place->position : army ? positionOf(campaign, *army) : std::nullopt)
            battles.push_back({&battle, toQt(*at)});
    }
}

QPolygonF Scene::lineThrough(const QPointF& start, const std::vector<PlaceId>& stops) const
{
    QPolygonF line;
    line.reserve(std::ssize(stops) + 1);
    line << start;
    for (const PlaceId stop : stops) {
        const Place* place = campaign.places.find(stop);
        if (!place || !place->position)
            break;
        line << toQt(*place->position);
    }
    return line;
}

} // namespace wt
