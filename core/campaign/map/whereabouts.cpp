#include "core/campaign/map/whereabouts.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QCoreApplication>

#include <cmath>

namespace wt {
namespace {
struct Whereabouts {
    Q_DECLARE_TR_FUNCTIONS(Whereabouts)
};
} // namespace

PlaceId nearestPlace(const Army& army)
{
    return !army.leg ? army.place : army.leg->along > 0.5 ? army.leg->to : army.leg->from;
}

std::optional<Point> positionOf(const Campaign& campaign, const Army& army)
{
    const auto at = [&](PlaceId id) {
        const Place* place = campaign.places.find(id);
        return place ? place->position : std::nullopt;
    };
    if (!army.leg)
        return at(army.place);
    const std::optional<Point> from = at(army.leg->from);
    const std::optional<Point> to = at(army.leg->to);
    if (!from || !to)
        return std::nullopt;
    return Point{std::lerp(from->x, to->x, army.leg->along), std::lerp(from->y, to->y, army.leg->along)};
}

bool standTogether(const Army& one, const Army& other)
{
    if (!one.leg || !other.leg)
        return one.place && one.place == other.place;
    const double along = one.leg->from == other.leg->from ? other.leg->along : 1 - other.leg->along;
    return one.leg->route == other.leg->route && std::abs(one.leg->along - along) < 1e-6;
}

std::vector<const Army*> armiesWith(const Campaign& campaign, const Army& army)
{
    std::vector<const Army*> others;
    for (const Army& other : campaign.armies) {
        if (other.id != army.id && standTogether(army, other))
            others.push_back(&other);
    }
    return others;
}

const Siege* siegeAt(const Campaign& campaign, PlaceId place)
{
    const auto found = std::ranges::find(campaign.sieges, place, &Siege::place);
    return found == campaign.sieges.end() ? nullptr : &*found;
}

const Siege* siegeBy(const Campaign& campaign, const Army& army)
{
    const Siege* siege = siegeAt(campaign, army.place);
    return siege && std::ranges::count(siege->besiegers, army.id) > 0 ? siege : nullptr;
}

bool isShutIn(const Campaign& campaign, const Army& army)
{
    return army.inside && siegeAt(campaign, army.place);
}

std::vector<ArmyId> garrisonOf(const Campaign& campaign, PlaceId place)
{
    std::vector<ArmyId> garrison;
    for (const Army& army : campaign.armies) {
        if (army.inside && army.place == place)
            garrison.push_back(army.id);
    }
    std::ranges::stable_sort(garrison, std::greater(),
                             [&](ArmyId id) { return soldiersOf(campaign.armies[id].units); });
    return garrison;
}

QSet<ArmyId> fightingArmies(const Campaign& campaign)
{
    QSet<ArmyId> fighting;
    for (const Battle& battle : campaign.battles) {
        if (!battle.isOpen())
            continue;
        for (const BattleSide& side : battle.sides)
            fighting.unite({side.armies.begin(), side.armies.end()});
    }
    return fighting;
}

void requireFree(const Campaign& campaign, ArmyId army)
{
    if (const Battle* battle = openBattleOf(campaign, army))
        throw Error(
            Whereabouts::tr("%1 is still in “%2”. Close that battle first.").arg(campaign.nameOf(army), battle->name));
}

QString describeWhereabouts(const Campaign& campaign, const Army& army)
{
    if (!army.way.empty())
        return (army.forced ? Whereabouts::tr("On a forced march to %1") : Whereabouts::tr("Marching to %1"))
            .arg(campaign.nameOf(army.way.back()));
    if (army.leg)
        return Whereabouts::tr("Between %1 and %2").arg(campaign.nameOf(army.leg->from), campaign.nameOf(army.leg->to));
    if (!army.place)
        return Whereabouts::tr("Not on the map");
    return (isShutIn(campaign, army)  ? Whereabouts::tr("Besieged in %1")
            : army.inside             ? Whereabouts::tr("Garrison of %1")
            : siegeBy(campaign, army) ? Whereabouts::tr("Besieging %1")
                                      : Whereabouts::tr("At %1"))
        .arg(campaign.nameOf(army.place));
}

QString namesOf(const Campaign& campaign, const std::vector<ArmyId>& armies)
{
    QStringList names;
    for (const ArmyId army : armies)
        names << campaign.nameOf(army);
    return listed(names);
}

std::vector<qint64> withArmies(std::vector<qint64> first, const std::vector<ArmyId>& armies)
{
    for (const ArmyId army : armies)
        first.push_back(army.value);
    return first;
}

} // namespace wt
